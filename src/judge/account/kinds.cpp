#include "judge/account/kinds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <span>
#include <string>

#include "base/embedded.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"

namespace belay::judge {

std::span<const EmbeddedFile> embedded_kinds();

namespace {

const Node& kinds_section(std::string_view name) {
  static const auto file = read_document(embedded_kinds().front().text, "kinds.yaml");
  return file[name];
}

bool is_listed_under(std::string_view section, std::string_view text) {
  return std::ranges::any_of(kinds_section(section).items(),
                             [&](const Node& glob) { return matches_glob(text, glob.text()); });
}

Node entry_under(std::string_view section, std::string_view kind) {
  for (const auto& [glob, value] : kinds_section(section).entries()) {
    if (matches_glob(kind, glob)) {
      return value;
    }
  }
  return {};
}

std::optional<Path> path_under(std::string_view section, std::string_view kind) {
  const auto entry = entry_under(section, kind);
  return entry.is_null() ? std::nullopt : std::optional(Path::parse(entry.text()));
}

KindTraits look_up_traits(std::string_view group, std::string_view kind) {
  const auto fields = entry_under("harmlessFields", kind);
  return {.is_judged = is_listed_under("judged", kind),
          .is_harmless = is_listed_under("harmless", kind),
          .is_harmless_when_added = is_listed_under("harmlessWhenAdded", kind),
          .is_restore = is_listed_under("restores", kind),
          .holds_data = is_listed_under("dataGroups", group),
          .harmless_fields = mapped(fields.items(), [](const Node& field) { return Path::parse(field.text()); }),
          .secret_name = path_under("makeSecrets", kind),
          .package_name = path_under("installers", kind)};
}

}  // namespace

const KindTraits& traits_of_kind(std::string_view group, std::string_view kind) {
  static std::mutex mutex;
  static std::map<std::string, KindTraits> known;
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = known.try_emplace(group.empty() ? std::string(kind) : fmt::format("{}.{}", kind, group));
  if (is_new) {
    entry->second = look_up_traits(group, entry->first);
  }
  return entry->second;
}

bool is_data_operator(const Image& image) {
  const auto repository = "/" + image.repository;
  return std::ranges::any_of(kinds_section("dataOperators").items(), [&](const Node& glob) {
    return matches_glob(repository, fmt::format("*/{}", glob.text()));
  });
}

bool is_data_package(std::string_view name) { return is_listed_under("dataPackages", name); }

}  // namespace belay::judge
