#include "helm/lookup.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <functional>
#include <random>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "document/write.hpp"
#include "helm/cluster_reads.hpp"
#include "k8s/secret.hpp"
#include "system/digest.hpp"

namespace belay::helm {
namespace {

bool is_a_secret(const Object& object) { return object.is("", "Secret"); }

// A template's expression for a map.
std::string as_literal(const Node& map) {
  return fmt::format(R"((fromJson (b64dec "{}")))", encode_base64(to_json(map)));
}

// Replaces each `lookup VERSION KIND NAMESPACE NAME`, given its four arguments. A call in any other form stays.
void replace_lookups(std::string& text, const std::function<std::string(const std::string&)>& replace) {
  static const RE2 next_call = [] {
    constexpr int deepest_nesting = 4;
    const std::string quoted = R"re("(?:[^"\\]|\\.)*")re";
    std::string group = fmt::format(R"re(\((?:{}|[^()"])*\))re", quoted);
    for (int depth = 1; depth < deepest_nesting; ++depth) {
      group = fmt::format(R"re(\((?:{}|{}|[^()"])*\))re", quoted, group);
    }
    return RE2(fmt::format(R"re((\C*?[\s({{|])lookup((?:\s+(?:{}|{}[\w.]*|[$.][\w.]*)){{4}}))re", quoted, group));
  }();
  std::string replaced;
  re2::StringPiece rest(text);
  for (std::string before, arguments; RE2::Consume(&rest, next_call, &before, &arguments);) {
    replaced += before + replace(arguments);
  }
  text = replaced.append(rest.data(), rest.size());
}

// What a lookup may find of something that the chart does not make. It has a value under every key that the chart
// names.
Node foreign_stand_in(const RenderRequest& request) {
  static const RE2 name(R"re("([\w.-]+)"|\.(\w+))re");
  const auto values = to_json(request.chart.files->all_values(request.values.tree()));
  auto texts = request.chart.files->templates();
  texts.emplace_back(values);
  std::set<std::string> keys;
  for (re2::StringPiece text : texts) {
    for (std::string quoted, field; RE2::FindAndConsume(&text, name, &quoted, &field);) {
      keys.insert(quoted + field);
    }
  }
  const Node value = encode_base64("7654321");  // a template may take it for a number
  const auto data = mapped(keys, [&](const std::string& key) { return Entry{key, value}; });
  return Node::map({{"metadata", Node::map({{"name", "stand-in"}})}, {"data", Node::map(data)}});
}

// Renders private copies of a chart, as an upgrade in a cluster that holds the chart's own Secrets.
class UpgradeRenderer {
public:
  UpgradeRenderer(RenderRequest request, Node overrides, const std::vector<Object>& deployed)
      : request_(std::move(request)), overrides_(std::move(overrides)) {
    request_.is_upgrade = true;
    request_.cached = nullptr;
    auto objects = Node::map();
    for (const auto& object : deployed) {
      const auto place = Path().key(object["apiVersion"].text()).key(object.kind());
      objects = with_value(objects, place.key(object.ns().empty() ? request_.ns : object.ns()).key(object.name()),
                           object.root());
    }
    deployed_ = as_literal(objects);
  }

  // Nothing else is in that cluster. A call that asks for anything else fails with its number, which is how it is
  // found, and is let through from then on. Throws an Error if Helm fails otherwise.
  std::vector<Object> render() {
    while (true) {
      try {
        return render_copy(files());
      } catch (const Error& error) {
        int number = 0;
        if (!RE2::PartialMatch(error.what(), R"(belay-lookup-(\d+))", &number) ||
            !foreign_calls_.insert(number).second) {
          throw;
        }
      }
    }
  }

  // The calls that `render` let through find a stand-in. Nothing if the chart cannot use that.
  std::optional<std::vector<Object>> render_with_stand_ins() const {
    try {
      return render_copy(files(as_literal(foreign_stand_in(request_))));
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  bool has_foreign_calls() const { return !foreign_calls_.empty(); }

  // Only the calls that were let through are still a `lookup`, unless they are to find `stand_in`.
  ChartFiles files(const std::string& stand_in = "") const {
    int calls = 0;
    const auto answer = [&](const std::string& arguments) {
      const auto own = fmt::format(R"((dig{} "" {}))", arguments, deployed_);
      if (!foreign_calls_.contains(++calls)) {
        return fmt::format(R"(required "belay-lookup-{}" {})", calls, own);
      }
      return fmt::format("default {} {}", stand_in.empty() ? "(lookup" + arguments + ")" : stand_in, own);
    };
    return request_.chart.files->with_templates([&](std::string& text) { replace_lookups(text, answer); });
  }

private:
  std::vector<Object> render_copy(ChartFiles edited) const {
    auto copy = request_;
    copy.chart = copy.chart.write_copy(std::move(edited));
    return helm_template(copy, overrides_);
  }

  RenderRequest request_;
  Node overrides_;
  std::string deployed_;
  std::set<int> foreign_calls_;
};

// The same on both sides of a change, and as hard to guess as the chart's own value, since a saved plan holds it.
std::string stand_in_for(const Object& secret, std::string_view key) {
  static const auto seed = [] {
    std::random_device random;
    return fmt::format("{} {} {} {}", random(), random(), random(), random());
  }();
  constexpr std::size_t length = 32;
  return system::sha256(fmt::format("{} {} {}", seed, secret.name(), key)).substr(0, length);
}

// The Secrets of a render as an API server would hold them, with a stand-in for each random value. A value that
// contains another, as a URL does its password, contains that one's stand-in.
std::vector<Object> secrets_as_deployed(const std::vector<Object>& rendered) {
  auto secrets = rendered;
  std::erase_if(secrets, std::not_fn(is_a_secret));
  std::vector<std::pair<std::string, std::string>> stand_ins;
  for (const auto& secret : secrets) {
    for (const auto& [key, value] : secret_values(secret)) {
      if (is_random(secret, key) && !value.empty()) {
        stand_ins.emplace_back(value, stand_in_for(secret, key));
      }
    }
  }
  std::ranges::stable_sort(stand_ins, {}, [](const auto& each) { return each.first.size(); });
  std::vector<Object> deployed;
  for (const auto& secret : secrets) {
    auto data = Node::map();
    for (auto [key, value] : secret_values(secret)) {
      for (const auto& [random, stand_in] : stand_ins) {
        value = is_random(secret, key) ? replace_all(value, random, stand_in) : value;
      }
      data = data.with(key, encode_base64(value));
    }
    deployed.push_back(secret.with_root(secret.root().without("stringData").with("data", data)));
  }
  return deployed;
}

// A Secret's value is kept if an upgrade writes the deployed one again. `expected` is then the deployed Secret. Of any
// other object it is a second render of the upgrade, which differs where a value is still random.
Object with_kept_values(const Object& object, const Object& upgraded, const Object& expected) {
  const auto value_in = [](const Object& side, const Path& path) {
    return is_a_secret(side) && path.size() == 2 ? secret_digests(side)[path.steps()[1].key] : get(side.root(), path);
  };
  auto origin = std::make_shared<Origin>(object.origin());
  auto root = object.root();
  for (const auto& path : object.origin().unstable) {
    if (const auto& value = get(upgraded.root(), path);
        !value.is_empty() && value_in(upgraded, path) == value_in(expected, path)) {
      root = with_value(root, path, value);
      origin->kept.push_back(path);
    }
  }
  return Object(std::move(root), std::move(origin));
}

// Tells which objects of an upgrade depend on what the chart does not make.
class ForeignLookups {
public:
  ForeignLookups(const UpgradeRenderer& renderer, const std::vector<Object>& upgraded)
      : files_(renderer.files()), found_(renderer.has_foreign_calls() ? renderer.render_with_stand_ins() : upgraded) {
    if (!found_) {
      return;
    }
    for (const auto& [one, other] : {std::pair(&upgraded, &std::as_const(*found_)), {&*found_, &upgraded}}) {
      for (const auto& object : *one) {
        if (!contains(*other, object.id(), &Object::id)) {
          switching_templates_.insert(object.origin().file);
        }
      }
    }
  }

  // `object` is from the first render, and `upgraded` is the same one in the upgrade.
  Object mark(const Object& object, const Object& upgraded, std::size_t render_hash) const {
    const auto& path = upgraded.origin().file;
    auto origin = std::make_shared<Origin>(object.origin());
    const bool is_untried = compares_lookup(files_, path) || (!found_ && files_.calls_lookup(path));
    // A stand-in that switches no object may not be what the template's condition waits for.
    const bool may_switch =
        switching_templates_.contains(path) ? looks_up_other_kinds(files_, path) : depends_on_lookup(files_, path);
    const bool is_kept = is_a_secret(object) && !origin->kept.empty();
    const auto* twin = found_ ? find_by(*found_, object.id(), &Object::id) : &upgraded;
    const auto differs_under = [&](std::string_view key) { return twin && differs(upgraded, *twin, *origin, key); };

    if (!twin || differs_under("spec") || (is_untried && !is_a_secret(object))) {
      origin->unsettled_render = render_hash;
    } else if (upgraded.root() == object.root() && (is_kept || !may_switch)) {
      origin->unsettled_render.reset();
    }
    origin->has_unseen_data = differs_under("data") || differs_under("stringData") || is_untried;
    return Object(object.root(), std::move(origin));
  }

private:
  // Apart from the values that are random anyway.
  static bool differs(const Object& one, const Object& other, const Origin& origin, std::string_view key) {
    return std::ranges::any_of(differences(one[key], other[key]), [&](const Path& inner) {
      const auto field = Path().key(key) / inner;
      return std::ranges::none_of(
          origin.unstable, [&](const Path& random) { return random.covers(field) && !contains(origin.kept, random); });
    });
  }

  ChartFiles files_;
  std::optional<std::vector<Object>> found_;
  std::set<std::string> switching_templates_;  // those that gain or lose an object by a stand-in
};

}  // namespace

void settle_lookups(std::vector<Object>& rendered, const RenderRequest& request, const Node& overrides,
                    std::optional<std::size_t> render_hash) {
  const bool may_keep =
      std::ranges::any_of(rendered, [](const Object& each) { return is_a_secret(each) && each.origin().looks_up; });
  if (!may_keep && !render_hash) {
    return;
  }
  const auto deployed = secrets_as_deployed(rendered);
  const auto may_be_derived = [](const Object& each) { return !is_a_secret(each) && !each.origin().unstable.empty(); };
  UpgradeRenderer renderer(request, overrides, deployed);
  std::vector<Object> upgraded;
  std::vector<Object> again;
  try {
    upgraded = renderer.render();
    if (may_keep && std::ranges::any_of(rendered, may_be_derived)) {
      again = renderer.render();
    }
  } catch (const Error&) {
    return;  // the chart cannot use a stand-in, as for a certificate, so nothing is known to be kept
  }
  const auto foreign = render_hash ? std::optional(ForeignLookups(renderer, upgraded)) : std::nullopt;
  for (auto& object : rendered) {
    const auto* written = find_by(upgraded, object.id(), &Object::id);
    const auto* expected = find_by(is_a_secret(object) ? deployed : again, object.id(), &Object::id);
    if (written && expected && !object.origin().unstable.empty()) {
      object = with_kept_values(object, *written, *expected);
    }
    if (written && foreign) {
      object = foreign->mark(object, *written, *render_hash);
    }
  }
}

}  // namespace belay::helm
