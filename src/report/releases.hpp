#pragma once

#include <span>
#include <string>

#include "release/changelog.hpp"
#include "release/cut.hpp"
#include "release/next.hpp"
#include "report/view.hpp"

// The views of `belay release`.
namespace belay::report {

// A line for each component, so that what was inferred of it can be seen.
std::string components_text(std::span<const release::Component* const> components, const View& view);

std::string next_text(std::span<const release::Next> nexts, const View& view);
std::string next_markdown(std::span<const release::Next> nexts, const View& view);
Node next_json(std::span<const release::Next> nexts);

// The whole of CHANGELOG.md.
std::string changelog_markdown(const release::Component& component, std::span<const release::Section> sections);
// One section, with the notes that people wrote for it, which are Markdown already, above its commits.
std::string release_page_markdown(const release::Section& section, std::string_view notes);
Node changelog_json(const release::Component& component, std::span<const release::Section> sections);

std::string cut_text(const release::Cut& cut, const View& view);
Node cut_json(const release::Cut& cut, bool is_done);

}  // namespace belay::report
