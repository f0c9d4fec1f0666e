// Finding::change_id. Users commit these ids in belay.yaml, so the hash here must never change.
//
// An id is public, and must not help anyone guess a password. A Secret's value or a password therefore counts only by
// its name and by whether it changed.

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <bit>
#include <map>
#include <vector>

#include "base/lists.hpp"
#include "base/redact.hpp"
#include "k8s/secret.hpp"
#include "rules/finding.hpp"

namespace belay::inline rules {
namespace {

std::uint64_t mix_words(std::uint64_t a, std::uint64_t b) {
  auto x = (a ^ std::rotl(b, 29)) * 0x9e3779b97f4a7c15ULL + b;
  x = (x ^ (x >> 32U)) * 0xd6e8feb86659fd93ULL;
  return x ^ (x >> 29U);
}

// Whole words are read as little-endian, and the bytes left over as big-endian.
std::uint64_t hash_bytes(std::string_view text) {
  std::uint64_t hash = text.size();
  for (; text.size() >= 8; text.remove_prefix(8)) {
    std::uint64_t word = 0;
    for (std::size_t i = 8; i-- > 0;) {
      word = (word << 8U) | static_cast<unsigned char>(text[i]);
    }
    hash = mix_words(hash, word);
  }
  std::uint64_t tail = 0;
  for (const char c : text) {
    tail = (tail << 8U) | static_cast<unsigned char>(c);
  }
  return mix_words(hash, tail);
}

// `name` is the key, path or environment variable that the value stands under. Most fields with "secret" or "key" in
// their name only refer to a Secret, and must still count, so is_secret_key is asked only about a variable.
bool is_secret_value(std::string_view name, const Node& value) {
  static const RE2 variable(R"((?:^|\.)([A-Z0-9]+|\w*_\w*)(?:\.value)?$)");
  static const RE2 password_field(R"((?i)pass(word|wd|phrase)(\.value)?$)");
  static const RE2 digest_or_password(R"(secret [0-9a-f]{16}|://[^/@\s]*:[^@\s]+@|(?i:password)\s*[=:]\s*\S)");
  const auto text = value.spelling();
  if (text.empty() || is_encrypted(text)) {
    return false;
  }
  std::string variable_name;
  return (RE2::PartialMatch(name, variable, &variable_name) && is_secret_key(variable_name)) ||
         RE2::PartialMatch(name, password_field) || RE2::PartialMatch(text, digest_or_password);
}

class ChangeHasher {
public:
  std::uint64_t hash(const Node& node, std::string_view name) {
    if (node.is_list()) {
      std::uint64_t all = 5;
      for (const auto& item : node.items()) {
        all = mix_words(all, hash(item, name));
      }
      return all;
    }
    if (node.is_map()) {
      return hash_map(node);
    }
    if (is_secret_value(name, node)) {
      // The first value under a name counts as 0, the next different one as 1, and so on.
      auto& seen = secrets_[name];
      add_once(seen, node);
      return mix_words(7, static_cast<std::uint64_t>(std::ranges::find(seen, node) - seen.begin()));
    }
    if (node.is_string()) {
      return node.text().empty() ? 5 : hash_bytes(node.text());
    }
    if (const auto real = node.number()) {
      const auto whole = node.integer();
      return mix_words(3, whole ? static_cast<std::uint64_t>(*whole) : std::bit_cast<std::uint64_t>(*real));
    }
    return node.is_null() ? 0 : 1 + static_cast<std::uint64_t>(node.is_true());
  }

private:
  // In sorted order, so that secrets get the same numbers however the keys were written.
  std::uint64_t hash_map(const Node& map) {
    auto entries = mapped(map.entries(), [](const Entry& entry) { return &entry; });
    std::ranges::sort(entries, {}, [](const Entry* entry) { return entry->key.view(); });
    std::uint64_t all = 6;
    for (const auto* entry : entries) {
      const auto key = entry->key.view();
      all +=
          mix_words(key.empty() ? 0 : hash_bytes(key), hash(entry->value, key == "value" ? map["name"].text() : key));
    }
    return all;
  }

  std::map<std::string_view, std::vector<Node>> secrets_;
};

std::string twelve_digits(const Node& parts) { return fmt::format("{:012x}", ChangeHasher().hash(parts, "") >> 16U); }

}  // namespace

std::string Finding::change_id() const {
  const auto anywhere = change_id_in_any_cluster();
  return cluster.empty() ? anywhere : twelve_digits(Node::list({cluster, anywhere}));
}

std::string Finding::change_id_in_any_cluster() const {
  const auto& field = path_in_id ? *path_in_id : path;
  return twelve_digits(Node::list({rule, kind, object, field, ChangeHasher().hash(values, field)}));
}

}  // namespace belay::inline rules
