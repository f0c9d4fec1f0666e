#include "profile/registry.hpp"

#include <algorithm>
#include <list>
#include <mutex>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "profile/index.hpp"
#include "profile/load/datastore.hpp"

namespace belay::profile {

std::span<const EmbeddedFile> embedded_profiles();

namespace {

constexpr std::string_view profile_file = "/profile.yaml";
constexpr std::string_view catalogue_file = "/catalogue.yaml";
constexpr std::string_view engines_folder = "engines/";

}  // namespace

struct Profiles::Store {
  struct Slot {
    std::string name;
    std::optional<Profile> compiled;
  };

  Section read(const std::string& path) const {
    const auto found = files.find(path);
    return found == files.end()
               ? Section({}, path)
               : Section(read_document(found->second.text, found->second.origin), found->second.origin);
  }

  Section include(std::string_view name) const { return read(fmt::format("common/{}.yaml", name)); }

  std::shared_ptr<const Engines> load_engines() const {
    std::vector<std::pair<std::string, Section>> found;
    for (const auto& [path, file] : files) {
      if (path.starts_with(engines_folder)) {
        found.emplace_back(path.substr(engines_folder.size(), path.rfind('.') - engines_folder.size()), read(path));
      }
    }
    return std::make_shared<const Engines>(found, declared);
  }

  const Profile* compiled(Slot& slot) {
    const std::scoped_lock lock(compiling);
    if (!engines) {
      engines = load_engines();
    }
    if (!slot.compiled) {
      slot.compiled = load_profile(slot.name, read(slot.name + std::string(profile_file)),
                                   read(slot.name + std::string(catalogue_file)),
                                   [&](std::string_view name) { return include(name); });
      slot.compiled->engines = engines;
    }
    return &*slot.compiled;
  }

  // One list of the index of a profile's file.
  std::span<const Node> indexed(const Slot& slot, std::string_view file, std::string_view list) const {
    return index[slot.name + std::string(file)][list].items();
  }

  template <typename Predicate>
  std::vector<const Profile*> matching(const Predicate& matches) {
    std::vector<const Profile*> profiles;
    for (auto& slot : slots) {
      if (matches(slot)) {
        profiles.push_back(compiled(slot));
      }
    }
    return profiles;
  }

  std::map<std::string, ProfileFile, std::less<>> files;
  Node index;             // by path
  std::list<Slot> slots;  // the last to be added first
  Declarations declared;
  std::shared_ptr<const Engines> engines;  // loaded with the first profile
  std::mutex compiling;
};

Profiles::Profiles(std::vector<ProfileFile> files) : store_(std::make_shared<Store>()) {
  store_->index = read_document(built_in_index(), "the index of the built-in profiles");
  for (auto& file : files) {
    if (!file.is_built_in && (file.path.ends_with(profile_file) || file.path.ends_with(catalogue_file))) {
      store_->index = store_->index.with(file.path, index_of(read_document(file.text, file.origin)));
    }
    if (file.path.ends_with(profile_file)) {
      auto name = file.path.substr(0, file.path.size() - profile_file.size());
      std::erase_if(store_->slots, [&](const Store::Slot& slot) { return slot.name == name; });
      store_->slots.push_front({std::move(name)});
    }
    auto path = file.path;
    store_->files.insert_or_assign(std::move(path), std::move(file));
  }
}

Profiles Profiles::built_in(std::vector<ProfileFile> overlay, Declarations declared) {
  std::vector<ProfileFile> files;
  for (const auto& [path, text] : embedded_profiles()) {
    files.push_back({std::string(path), fmt::format("profiles/{}", path), std::string(text), true});
  }
  files.insert(files.end(), overlay.begin(), overlay.end());
  Profiles profiles(std::move(files));
  profiles.store_->declared = std::move(declared);
  // A user's profile that is too broken to match anything must not go unnoticed.
  for (const auto& file : overlay) {
    const auto name = split(file.path, '/').front();
    if (file.path.starts_with(engines_folder)) {
      if (!profiles.store_->engines) {
        profiles.store_->engines = profiles.store_->load_engines();
      }
    } else if (name != "common" && !profiles.find(name)) {
      throw Error("{}: there is no profile.yaml beside it, and no built-in profile named '{}'", file.origin, name);
    }
  }
  return profiles;
}

std::vector<const Profile*> Profiles::all() const {
  auto profiles = store_->matching([](const Store::Slot&) { return true; });
  std::ranges::sort(profiles, {}, &Profile::name);
  return profiles;
}

const Profile* Profiles::find(std::string_view name) const {
  const auto found = store_->matching([&](const Store::Slot& slot) { return slot.name == name; });
  return found.empty() ? nullptr : found.front();
}

std::vector<const Profile*> Profiles::for_kind(std::string_view group, std::string_view kind) const {
  auto profiles = store_->matching([&](const Store::Slot& slot) {
    return contains(store_->indexed(slot, profile_file, "kinds"), kind, &Node::text);
  });
  std::erase_if(profiles, [&](const Profile* profile) {
    return std::ranges::none_of(
        profile->models, [&](const DatastoreProfile& model) { return model.kind == kind && model.group == group; });
  });
  return profiles;
}

std::vector<const Profile*> Profiles::for_operator(const Image& image) const {
  return store_->matching([&](const Store::Slot& slot) {
    return std::ranges::any_of(store_->indexed(slot, profile_file, "images"),
                               [&](const Node& glob) { return ends_with_glob(image.repository, glob.text()); });
  });
}

std::vector<const Profile*> Profiles::for_chart(std::string_view name) const {
  return store_->matching([&](const Store::Slot& slot) {
    return contains(store_->indexed(slot, catalogue_file, "charts"), name, &Node::text);
  });
}

const std::map<std::string, ProfileFile, std::less<>>& Profiles::files() const { return store_->files; }

std::uint64_t Profiles::digest(std::string_view name) const {
  const auto file = store_->read(fmt::format("{}{}", name, profile_file));
  auto catalogue = store_->read(fmt::format("{}/catalogue.yaml", name)).node();
  // No rung depends on `charts`, so a new chart version must not make a saved plan stale.
  if (catalogue.is_map()) {
    catalogue = catalogue.without("charts");
  }
  std::vector<Node> parts{file.node(), catalogue};
  auto sections = file["datastores"].items();
  sections.push_back(file["operator"]);
  std::vector<std::string> seen;
  for (std::size_t i = 0; i < sections.size(); ++i) {
    for (const auto& included : sections[i]["include"].items()) {
      if (!contains(seen, included.text())) {
        seen.push_back(included.text());
        parts.push_back(sections.emplace_back(store_->include(included.text())).node());
      }
    }
  }
  if (const auto* profile = find(name)) {
    for (const auto& model : profile->models) {
      const auto& engine = model.engine.plain_text();
      parts.push_back(engine.empty() ? profile->engines->files() : profile->engines->find(engine));
    }
  }
  return Node::list(std::move(parts)).hash();
}

}  // namespace belay::profile
