#include "profile/engines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::profile {
namespace {

using AllowedKeys = std::initializer_list<std::string_view>;

// Conditions do not take one value for a list of one, so an engine's file must not either.
std::vector<Section> listed(const Section& list) {
  if (list && !list.node().is_list()) {
    list.fail("expected a list");
  }
  return list.items();
}

void check_entries(const Section& list, AllowedKeys required, AllowedKeys optional = {}) {
  for (const auto& entry : listed(list)) {
    entry.allow_only(required, optional);
    for (const auto key : required) {
      entry.required(key);
    }
    for (const auto* key : {"from", "to", "since"}) {
      if (entry[key]) {
        entry[key].version();
      }
    }
    for (const auto* key : {"names", "settings", "unless", "except", "run", "releases"}) {
      listed(entry[key]);
    }
  }
}

void check_oldest_first(const std::vector<Section>& versions) {
  if (const auto stray = std::ranges::is_sorted_until(versions, {}, &Section::version); stray != versions.end()) {
    stray->fail("list the versions from oldest to newest");
  }
}

void check_engine_file(const Section& file) {
  file.require_format(1);
  file.allow_only(
      {"format", "name", "source", "images", "releases", "majorsFrom", "stops", "monthsApart", "downgrade", "floors",
       "conversions", "finalize", "afterwards", "opens"},
      {"envPrefix", "dataSettings", "ownsData", "collates", "removed", "firstStart", "switches", "keptPasswords",
       "rereadPasswords", "majority", "clustering", "leaving", "leader", "failover", "handover", "port", "cache"});
  check_entries(file.required("images"), {"names"},
                {"name", "version", "versionSetting", "renumber", "releases", "data", "dataSince", "refusedMount",
                 "users", "base", "bases", "settings", "needsSetting", "clustered", "converts", "dumps"});
  if (file["releases"]) {
    file.required("name");
    file.required("downgrade").one_of({"never", "within-series", "until-finalized", "allowed", "unknown"});
  }
  check_oldest_first(
      mapped(file["releases"].entries(), [](const auto& entry) { return entry.second.holding(entry.first); }));
  check_entries(file["stops"], {"to", "from"}, {"except"});
  check_oldest_first(mapped(file["stops"].items(), [](const Section& stop) { return stop["to"]; }));
  check_entries(file["floors"], {"from", "to"});
  check_entries(file["conversions"], {"action"}, {"to", "unless", "single", "prepare", "dump", "load"});
  check_entries(file["removed"], {"since", "settings"}, {"fix"});
  check_entries(file["firstStart"], {"settings", "about", "fix"}, {"pattern", "grows", "defaults"});
  check_entries(file["switches"], {"settings", "message", "fix"}, {"unless"});
  check_entries(file["leader"], {"run", "leads", "follows"});
  file["finalize"].allow_only({"fact", "check", "action", "optional"});
  for (const auto* key : {"dataSettings", "keptPasswords", "rereadPasswords", "clustering"}) {
    listed(file[key]);
  }
}

}  // namespace

bool ends_with_glob(std::string_view repository, std::string_view glob) {
  for (auto rest = repository;; rest.remove_prefix(rest.find('/') + 1)) {
    if (matches_glob(rest, glob)) {
      return true;
    }
    if (!rest.contains('/')) {
      return false;
    }
  }
}

Engines::Engines(const std::vector<std::pair<std::string, Section>>& files, const Declarations& declared) {
  for (const auto& [id, file] : files) {
    check_engine_file(file);
    files_ = files_.with(id, file.node());
    for (const auto& entry : file["images"].items()) {
      const auto named = entry.node().with("name", (entry["name"] ? entry : file).required("name").text());
      for (const auto& glob : entry["names"].items()) {
        images_.emplace_back(glob.text(), named);
      }
    }
  }
  std::ranges::stable_sort(images_, std::ranges::greater(), [](const auto& image) { return image.first.size(); });
  for (const auto& [glob, engine] : declared.images.entries()) {
    images_.emplace(images_.begin(), glob, usual_image(engine));
  }
  for (const auto& [name, kind] : declared.datastores.entries()) {
    const bool is_switch = kind.node() == Node(true) || kind.node() == Node(false);
    datastores_ = datastores_.with(name, is_switch ? kind.node() : usual_image(kind));
  }
}

Node Engines::usual_image(const Section& engine) const {
  const auto& file = find(engine.text());
  if (file["name"].is_null()) {
    std::vector<std::string> ids;
    for (const auto& [id, known] : files_.entries()) {
      if (!known["name"].is_null()) {
        ids.emplace_back(id.view());
      }
    }
    engine.fail(fmt::format("there is no engine '{}'; there are {}", engine.text(), join(ids, ", ")));
  }
  return file["images"].item(0).with("name", file["name"]);
}

const Node& Engines::find(std::string_view name) const {
  for (const auto& entry : files_.entries()) {
    if (entry.value["name"].text() == name && !name.empty()) {
      return entry.value;
    }
  }
  return files_[lower_case(name)];
}

Node Engines::image_entry(const Image& image) const {
  const auto tagged = image.repository + ":" + image.tag;
  for (const auto& [glob, entry] : images_) {
    const bool names_a_tag = glob.find(':', glob.rfind('/') + 1) != std::string::npos;
    if (ends_with_glob(names_a_tag ? tagged : image.repository, glob)) {
      return entry;
    }
  }
  return {};
}

const Node& Engines::declared_as(const Object& workload) const {
  const auto& exact = datastores_[workload.display_name()];
  return exact.is_null() ? datastores_[workload.name()] : exact;
}

}  // namespace belay::profile
