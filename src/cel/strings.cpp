#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "cel/builtin.hpp"

namespace belay::cel {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::size_t next_character(std::string_view text, std::size_t at) {
  do {
    ++at;
  } while (at < text.size() && !starts_character(text[at]));
  return at;
}

// CEL counts characters, not bytes.
std::size_t byte_offset(std::string_view text, std::int64_t characters) {
  std::size_t at = 0;
  for (; characters > 0 && at < text.size(); --characters) {
    at = next_character(text, at);
  }
  if (characters != 0) {
    fail("index out of range");
  }
  return at;
}

Value substring(const Call& call) {
  const auto text = call.text(0);
  const auto start = byte_offset(text, call.integer(1));
  const auto end = call.size() > 2 ? byte_offset(text, call.integer(2)) : text.size();
  return start <= end ? Node(text.substr(start, end - start))
                      : Value::unknown(UnknownReason::error, "invalid substring range");
}

Value character_at(const Call& call) {
  const auto rest = call.text(0).substr(byte_offset(call.text(0), call.integer(1)));
  return Node(rest.substr(0, next_character(rest, 0)));
}

// The text and the substring to find. Charges the cost of the worst-case search.
std::pair<std::string_view, std::string_view> search_in(const Call& call) {
  call.run.spend(call[0].text().size() * call[1].text().size() / 1024);
  return {call.text(0), call.text(1)};
}

template <bool is_last>
Value index_of(const Call& call) {
  if (call[0].is_list()) {
    const auto items = call.items(0);
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (const auto at = is_last ? items.size() - 1 - i : i; are_equal(items[at], call[1], call.run)) {
        return Node(at);
      }
    }
    return Node(-1);
  }
  if (call[0].is_null() && call.run.lenient) {
    return Node(-1);
  }
  const auto [text, sought] = search_in(call);
  auto from = is_last ? nowhere : 0;
  if (call.size() > 2) {
    if (!call.run.lenient && std::cmp_greater_equal(call.integer(2), count_characters(text))) {
      unsupported("a search from the end of a string");  // releases of Kubernetes differ
    }
    from = byte_offset(text, call.integer(2));
  }
  const auto at = is_last ? text.rfind(sought, from) : text.find(sought, from);
  return at == nowhere ? Node(-1) : Node(count_characters(text.substr(0, at)));
}

// At most `most` parts, unless that is negative. An empty separator cuts between characters.
std::vector<std::string_view> cut(std::string_view text, std::string_view separator, std::int64_t most) {
  std::vector<std::string_view> parts;
  if (most == 0 || (text.empty() && separator.empty())) {
    return parts;
  }
  while (std::cmp_not_equal(parts.size() + 1, most)) {
    const auto at = separator.empty() ? next_character(text, 0) : text.find(separator);
    if (at >= text.size()) {
      break;
    }
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + separator.size());
  }
  parts.push_back(text);
  return parts;
}

Node join_parts(const std::vector<std::string_view>& parts, std::string_view separator, Run& run) {
  run.spend(parts.size() * (1 + separator.size() / 4));
  return join(parts, separator);
}

Value split_text(const Call& call) {
  const auto [text, separator] = search_in(call);
  call.run.spend(text.size());
  return Node::list_of(cut(text, separator, call.size() > 2 ? call.integer(2) : -1));
}

Value join_texts(const Call& call) {
  const auto parts = mapped(call.items(0), [&](const Node& item) { return call.text_of(item); });
  return join_parts(parts, call.size() > 1 ? call.text(1) : "", call.run);
}

Value replace_text(const Call& call) {
  const auto [text, sought] = search_in(call);
  if (sought.empty()) {
    unsupported("replacing the empty string");
  }
  call.run.spend(text.size());
  const auto most = call.size() > 3 ? std::min(call.integer(3), std::ssize(text)) : -1;
  return join_parts(cut(text, sought, most < 0 ? -1 : most + 1), call.text(2), call.run);
}

Value trim_text(const Call& call) {
  static const RE2 padded(R"((?s)[\s\v\x{85}\p{Z}]*(.*?)[\s\v\x{85}\p{Z}]*)");
  std::string core;
  return RE2::FullMatch(call.text(0), padded, &core) ? Node(core) : Node(trim(call.text(0)));
}

Value upper_ascii(const Call& call) {
  std::string text(call.text(0));
  for (auto& c : text) {
    c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return Node(text);
}

// The first `most` matches of the second argument in the first, or all of them if that is negative.
std::vector<std::string_view> find_matches(const Call& call, std::int64_t most) {
  auto pattern = call.term.pattern;
  if (!pattern) {
    call.run.spend(1000);
    pattern = compile_pattern(call.text(1));
  }
  if (!pattern) {
    fail("not a regular expression");
  }
  const auto text = call.text(0).empty() ? std::string_view("") : call.text(0);
  std::vector<std::string_view> matches;
  re2::StringPiece match;
  for (std::size_t at = 0; at <= text.size() && std::cmp_not_equal(matches.size(), most);) {
    call.run.spend(1 + (text.size() - at) * static_cast<std::size_t>(pattern->ProgramSize()) / 512);
    if (!pattern->Match(text, at, text.size(), RE2::UNANCHORED, &match, 1)) {
      break;
    }
    if (!match.empty() || matches.empty() || matches.back().end() != match.data()) {
      matches.emplace_back(match.data(), match.size());
    }
    const auto end = static_cast<std::size_t>(match.data() - text.data()) + match.size();
    at = match.empty() ? next_character(text, end) : end;
  }
  return matches;
}

Value find_first(const Call& call) {
  const auto matches = find_matches(call, 1);
  return Node(matches.empty() ? "" : matches[0]);
}

Value find_every(const Call& call) { return Node::list_of(find_matches(call, call.size() > 2 ? call.integer(2) : -1)); }

Value contains_part(const Call& call) {
  if (call.run.lenient && (call[0].is_list() || (call[0].is_null() && !call[1].is_string()))) {
    return Node(is_among(call[1], call.items(0), call.run));
  }
  const auto [text, sought] = search_in(call);
  return Node(text.contains(sought));
}

// Go's url.ParseRequestURI, for the texts on which its answer is plain.
Value is_url(const Call& call) {
  static const RE2 plain(R"(([a-zA-Z][a-zA-Z0-9+.-]*://[\w.-]*(:\d*)?([/?][!"$&-~]*)?)|/[!"$&-~]*)");
  static const RE2 possible(R"(^([a-zA-Z][a-zA-Z0-9+.-]*:|/|\*$))");
  const bool is_plain = RE2::FullMatch(call.text(0), plain);
  if (!is_plain && RE2::PartialMatch(call.text(0), possible)) {
    unsupported("an unusual URL");
  }
  return Node(is_plain);
}

constexpr auto string_table = std::to_array<Builtin>({
    {"contains", 2, 2, contains_part},
    {"startsWith", 2, 2, [](const Call& call) -> Value { return Node(call.text(0).starts_with(call.text(1))); }},
    {"endsWith", 2, 2, [](const Call& call) -> Value { return Node(call.text(0).ends_with(call.text(1))); }},
    {"matches", 2, 2, [](const Call& call) -> Value { return Node(!find_matches(call, 1).empty()); }, Builtin::In::both,
     Builtin::Second::pattern},
    {"find", 2, 2, find_first, Builtin::In::both, Builtin::Second::pattern},
    {"findAll", 2, 3, find_every, Builtin::In::both, Builtin::Second::pattern},
    {"split", 2, 3, split_text},
    {"join", 1, 2, join_texts},
    {"trim", 1, 1, trim_text},
    {"lowerAscii", 1, 1, [](const Call& call) -> Value { return Node(lower_case(call.text(0))); }},
    {"upperAscii", 1, 1, upper_ascii},
    {"replace", 3, 4, replace_text},
    {"substring", 2, 3, substring},
    {"charAt", 2, 2, character_at},
    {"indexOf", 2, 3, index_of<false>},
    {"lastIndexOf", 2, 3, index_of<true>},
    {"isURL", 1, 1, is_url},
    {"shell", 1, 1, [](const Call& call) -> Value { return Node(shell_quote(call.text(0))); }, Builtin::In::profile},
});

}  // namespace

std::span<const Builtin> string_builtins() { return string_table; }

// A profile may take its patterns from data, and then matches the same few for every datastore.
std::shared_ptr<const RE2> compile_pattern(std::string_view pattern) {
  constexpr std::size_t capacity = 256;
  thread_local std::map<std::string, std::shared_ptr<const RE2>> known;
  if (known.size() > capacity) {
    known.clear();
  }
  auto& compiled = known[std::string(pattern)];
  if (!compiled) {
    compiled = std::make_shared<const RE2>(pattern, RE2::Quiet);
  }
  return compiled->ok() ? compiled : nullptr;
}

}  // namespace belay::cel
