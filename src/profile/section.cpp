#include "profile/section.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::profile {

Section::Section(Node node, Text file, Text key, std::uint32_t parent_line)
    : node_(std::move(node)),
      file_(std::move(file)),
      key_(std::move(key)),
      line_(node_.position().line == 0 ? parent_line : node_.position().line) {}

Section Section::operator[](std::string_view key) const {
  for (const auto& entry : node_.entries()) {
    if (entry.key.view() == key) {
      return {entry.value, file_, entry.key, line_};
    }
  }
  return {{}, file_, {}, line_};
}

Section Section::required(std::string_view key) const {
  auto section = (*this)[key];
  if (!section) {
    fail(fmt::format("'{}' is missing", key));
  }
  return section;
}

void Section::allow_only(std::initializer_list<std::string_view> keys,
                         std::initializer_list<std::string_view> more) const {
  for (const auto& [key, value] : entries()) {
    if (!contains(keys, key) && !contains(more, key)) {
      value.fail(fmt::format("no such key here; there are {}{}{}", join(keys, ", "), more.size() == 0 ? "" : ", ",
                             join(more, ", ")));
    }
  }
}

void Section::require_format(int newest) const {
  const auto format = required("format");
  if (const auto number = parse_integer(format.text()); !number || *number < 1 || *number > newest) {
    format.fail(fmt::format("this belay reads formats up to {}, not {}", newest, format.text()));
  }
}

std::vector<Section> Section::items() const {
  return mapped(node_.one_or_many(), [&](const Node& item) { return holding(item); });
}

std::vector<std::pair<std::string, Section>> Section::entries() const {
  if (*this && !node_.is_map()) {
    fail(fmt::format("expected a map, found {}", describe(node_.kind())));
  }
  std::vector<std::pair<std::string, Section>> sections;
  for (const auto& [key, value] : node_.entries()) {
    sections.emplace_back(key.view(), Section(value, file_, key, line_));
  }
  return sections;
}

std::string Section::text() const {
  if (node_.is_map() || node_.is_list()) {
    fail(fmt::format("expected text, found {}; quote a value that starts with '{{' or '[', or holds ': '",
                     describe(node_.kind())));
  }
  return node_.spelling();
}

bool Section::flag(bool otherwise) const {
  if (*this && !node_.boolean()) {
    fail("expected true or false");
  }
  return node_.boolean().value_or(otherwise);
}

Version Section::version() const {
  const auto parsed = Version::parse(text());
  if (!parsed) {
    fail(fmt::format("'{}' is not a version", text()));
  }
  return *parsed;
}

Path Section::path() const {
  return within(*this, [source = text()] { return Path::parse(source); });
}

std::size_t Section::one_of(std::initializer_list<std::string_view> choices) const {
  const auto* found = *this ? std::ranges::find(choices, text()) : choices.begin();
  if (found == choices.end()) {
    fail(fmt::format("'{}' is not one of {}", text(), join(choices, ", ")));
  }
  return static_cast<std::size_t>(found - choices.begin());
}

void Section::fail(std::string_view problem) const {
  throw Error("{}:{}: {}{}{}", file_.view(), line_, key_.view(), key_.view().empty() ? "" : ": ", problem);
}

}  // namespace belay::profile
