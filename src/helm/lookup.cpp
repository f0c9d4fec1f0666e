#include "helm/lookup.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <functional>
#include <random>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "helm/cluster_reads.hpp"
#include "k8s/secret.hpp"
#include "system/digest.hpp"

namespace belay::helm {
namespace {

bool is_a_secret(const Object& object) { return object.is("", "Secret"); }

// `lookup VERSION KIND NAMESPACE NAME` becomes `dig VERSION KIND NAMESPACE NAME (dict) OBJECTS`. A call in any other
// form stays as it is, and finds nothing.
void answer_lookups(std::string& text, const std::string& objects) {
  static const RE2 call = [] {
    constexpr int deepest_nesting = 4;
    const std::string quoted = R"re("(?:[^"\\]|\\.)*")re";
    std::string group = fmt::format(R"re(\((?:{}|[^()"])*\))re", quoted);
    for (int depth = 1; depth < deepest_nesting; ++depth) {
      group = fmt::format(R"re(\((?:{}|{}|[^()"])*\))re", quoted, group);
    }
    return RE2(fmt::format(R"re(([\s({{|])lookup((?:\s+(?:{}|{}[\w.]*|[$.][\w.]*)){{4}}))re", quoted, group));
  }();
  const auto rewritten = fmt::format(R"(\1dig\2 (dict) (fromJson (b64dec "{}")))", encode_base64(objects));
  RE2::GlobalReplace(&text, call, rewritten);
}

// Renders the chart as an upgrade in a cluster that holds just `deployed`. Offline, `lookup` finds nothing, so this
// renders a private copy in which each call of it reads from those objects. Throws an Error if Helm fails.
std::vector<Object> render_with_lookups(RenderRequest installation, const Node& overrides,
                                        const std::vector<Object>& deployed) {
  auto objects = Node::map();
  for (const auto& object : deployed) {
    const auto place = Path().key(object["apiVersion"].text()).key(object.kind());
    objects = with_value(objects, place.key(object.ns().empty() ? installation.ns : object.ns()).key(object.name()),
                         object.root());
  }
  const auto json = to_json(objects);
  auto& chart = installation.chart;
  chart = chart.write_copy(chart.files->with_templates([&](std::string& text) { answer_lookups(text, json); }));
  installation.is_upgrade = true;
  installation.cached = nullptr;
  return helm_template(installation, overrides);
}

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

Object as_settled(const Object& object) {
  auto origin = std::make_shared<Origin>(object.origin());
  origin->unsettled_render.reset();
  return Object(object.root(), std::move(origin));
}

}  // namespace

void settle_kept_values(std::vector<Object>& rendered, const RenderRequest& installation, const Node& overrides) {
  if (std::ranges::none_of(rendered, [](const Object& each) { return is_a_secret(each) && each.origin().looks_up; })) {
    return;
  }
  const auto deployed = secrets_as_deployed(rendered);
  const auto may_be_derived = [](const Object& each) { return !is_a_secret(each) && !each.origin().unstable.empty(); };
  std::vector<Object> upgraded;
  std::vector<Object> again;
  try {
    upgraded = render_with_lookups(installation, overrides, deployed);
    if (std::ranges::any_of(rendered, may_be_derived)) {
      again = render_with_lookups(installation, overrides, deployed);
    }
  } catch (const Error&) {
    return;  // the chart cannot use a stand-in, as for a certificate, so nothing is known to be kept
  }
  const bool were_lookups_answered =
      std::ranges::none_of(installation.chart.files->templates(), looks_up_more_than_secrets);
  for (auto& object : rendered) {
    const auto* written = find_by(upgraded, object.id(), &Object::id);
    const auto* expected = find_by(is_a_secret(object) ? deployed : again, object.id(), &Object::id);
    if (written && expected && !object.origin().unstable.empty()) {
      object = with_kept_values(object, *written, *expected);
    }
    const bool is_answered = were_lookups_answered || (is_a_secret(object) && !object.origin().kept.empty());
    if (written && is_answered && object.origin().unsettled_render && written->root() == object.root()) {
      object = as_settled(object);
    }
  }
}

}  // namespace belay::helm
