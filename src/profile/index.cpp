#include "profile/index.hpp"

#include <algorithm>

#include "document/read.hpp"

namespace belay::profile {
namespace {

// A single value where a list is allowed stands for a list of one.
std::span<const Node> one_or_many(const Node& node) {
  return node.is_list() || node.is_null() ? node.items() : std::span(&node, 1);
}

std::vector<std::string> texts_of(const Node& node) {
  std::vector<std::string> texts;
  std::ranges::transform(one_or_many(node), std::back_inserter(texts), &Node::spelling);
  return texts;
}

std::string_view text_until(std::string_view text, std::string_view stops) {
  return text.substr(0, text.find_first_of(stops));
}

}  // namespace

ProfileIndex ProfileIndex::of(const Node& profile) {
  ProfileIndex outline{.images = texts_of(profile["operator"]["images"])};
  for (const auto& model : one_or_many(profile["datastores"])) {
    outline.kinds.push_back(model["kind"].spelling());
  }
  return outline;
}

ProfileIndex ProfileIndex::skim(std::string_view text) {
  constexpr std::string_view kind = "kind: ";
  constexpr std::string_view images = "operator:\n  images: ";
  ProfileIndex outline;
  for (auto at = text.find(kind); at != std::string_view::npos; at = text.find(kind, at + 1)) {
    outline.kinds.emplace_back(text_until(text.substr(at + kind.size()), " ,}\n"));
  }
  if (const auto at = text.find(images); at != std::string_view::npos) {
    outline.images = texts_of(read_document(text_until(text.substr(at + images.size()), "\n"), "images"));
  }
  return outline;
}

std::vector<std::string> chart_names(const Node& catalogue) {
  std::vector<std::string> names;
  for (const auto& chart : one_or_many(catalogue["charts"])) {
    names.push_back(chart["name"].spelling());
  }
  return names;
}

std::vector<std::string> skim_chart_names(std::string_view text) {
  constexpr std::string_view name = "\n  - name: ";
  std::vector<std::string> names;
  for (auto at = text.find(name, text.find("charts:\n")); at != std::string_view::npos; at = text.find(name, at + 1)) {
    names.emplace_back(text_until(text.substr(at + name.size()), " \n"));
  }
  return names;
}

}  // namespace belay::profile
