#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/version.hpp"
#include "document/path.hpp"

namespace belay::profile {

// A part of a profile's file. Asking it for the wrong thing throws an Error that names the file and the line.
class Section {
public:
  Section(Node node, Text file, Text key = {}, std::uint32_t parent_line = 1);

  const Node& node() const { return node_; }
  explicit operator bool() const { return !node_.is_null(); }
  Section operator[](std::string_view key) const;
  Section required(std::string_view key) const;
  // The same place with other content.
  Section holding(Node node) const { return {std::move(node), file_, key_, line_}; }

  void allow_only(std::initializer_list<std::string_view> keys,
                  std::initializer_list<std::string_view> more = {}) const;
  void require_format(int newest) const;

  // A value that is not a list is a list of one.
  std::vector<Section> items() const;
  std::vector<std::pair<std::string, Section>> entries() const;
  // Any scalar as written, so that an unquoted 1.20 stays 1.20.
  std::string text() const;
  bool flag(bool otherwise = false) const;
  Version version() const;
  Path path() const;
  // The index of its text among `choices`; 0 if it is absent.
  std::size_t one_of(std::initializer_list<std::string_view> choices) const;

  [[noreturn]] void fail(std::string_view problem) const;

private:
  Node node_;
  Text file_;
  Text key_;
  std::uint32_t line_;
};

// Runs a step whose Error does not know the file and line.
template <typename Step>
auto within(const Section& section, const Step& step) {
  try {
    return step();
  } catch (const Error& error) {
    section.fail(error.what());
  }
}

}  // namespace belay::profile
