#include "source/cluster/kept_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <random>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "helm/lookup.hpp"
#include "k8s/secret.hpp"
#include "system/digest.hpp"

namespace belay::source {
namespace {

bool is_a_secret(const Object& object) { return object.is("", "Secret"); }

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

void settle_kept_values(std::vector<Object>& rendered, const helm::RenderRequest& installation, const Node& overrides) {
  if (std::ranges::none_of(rendered, [](const Object& each) { return is_a_secret(each) && each.origin().looks_up; })) {
    return;
  }
  const auto deployed = secrets_as_deployed(rendered);
  const auto may_be_derived = [](const Object& each) { return !is_a_secret(each) && !each.origin().unstable.empty(); };
  std::vector<Object> upgraded;
  std::vector<Object> again;
  try {
    upgraded = helm::helm_template_with_lookups(installation, overrides, deployed);
    if (std::ranges::any_of(rendered, may_be_derived)) {
      again = helm::helm_template_with_lookups(installation, overrides, deployed);
    }
  } catch (const Error&) {
    return;  // the chart cannot use a stand-in, as for a certificate, so nothing is known to be kept
  }
  const bool were_lookups_answered = helm::looks_up_only_secrets(*installation.chart.files);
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

}  // namespace belay::source
