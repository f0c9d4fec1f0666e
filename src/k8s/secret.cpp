#include "k8s/secret.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace belay::inline k8s {

std::map<std::string_view, std::string> secret_values(const Object& secret) {
  std::map<std::string_view, std::string> values;
  for (const auto& [key, value] : secret["data"].entries()) {
    values[key] = decode_base64(value.text()).value_or(value.spelling());
  }
  for (const auto& [key, value] : secret["stringData"].entries()) {
    values[key] = value.spelling();
  }
  return values;
}

Node secret_digests(const Object& secret) {
  const auto values = secret_values(secret);
  std::vector<Entry> digests;
  digests.reserve(values.size());
  for (const auto& [key, value] : values) {
    if (is_encrypted(value)) {
      digests.push_back({key, "secret encrypted"});
    } else {
      digests.push_back({key, value.empty() ? "" : fmt::format("secret {:016x}", Text(value).hash())});
    }
  }
  return Node::take_map(digests);
}

std::vector<std::string> reencrypted_keys(const Object& before, const Object& after) {
  std::vector<std::string> keys;
  for (const auto* field : {"data", "stringData"}) {
    for (const auto& [key, value] : after[field].entries()) {
      const auto& was = before[field][key];
      if (!was.is_null() && was != value && is_encrypted(value.text()) && is_encrypted(was.text())) {
        keys.emplace_back(key.view());
      }
    }
  }
  return keys;
}

bool is_random(const Object& secret, std::string_view key) {
  return std::ranges::any_of(secret.origin().unstable, [&](const Path& path) {
    return path.covers(Path().key("data").key(key)) || path.covers(Path().key("stringData").key(key));
  });
}

}  // namespace belay::inline k8s
