#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// RELEASE_NOTES.md, which people write: notes gather under `## Unreleased` until a release takes them.
namespace belay::release {

struct Notes {
  std::string text;        // empty if there is nothing under the heading but comments and empty subheadings
  std::uint32_t line = 0;  // of the heading
};

// The section headed by exactly this tag, with or without a date after it.
Notes notes_under(std::string_view file, std::string_view tag);
Notes unreleased_notes(std::string_view file);

// The file with its unreleased notes under `## TAG - DATE`, below a fresh `## Unreleased`. The same file if there are
// no such notes or the tag already has a section.
std::string promote_notes(std::string_view file, std::string_view tag, std::string_view date);

}  // namespace belay::release
