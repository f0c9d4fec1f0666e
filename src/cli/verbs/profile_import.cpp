#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "profile/import.hpp"
#include "source/vendor_clone.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

struct ImportOperands {
  std::optional<system::Git> clone;
  std::vector<source::VendorFile> files;
};

ImportOperands read_import_operands(std::span<const std::string> operands, const profile::Profile& profile,
                                    const std::optional<profile::Vendor>& vendor) {
  ImportOperands read;
  std::vector<std::filesystem::path> paths;
  for (const auto& operand : operands) {
    const auto clone = vendor && !read.clone ? source::open_clone(operand) : std::nullopt;
    // A folder of the vendor's files may be kept in git too.
    if (clone && (!profile.import || !vendor->releases_among(clone->lines({"tag"})).empty())) {
      read.clone = clone;
    } else if (!profile.import) {
      throw Error("the {} profile imports one clone of its vendor's repository, and {} is not that", profile.name,
                  operand);
    } else if (!std::filesystem::is_directory(operand)) {
      paths.emplace_back(operand);
    } else {
      for (const auto& entry : std::filesystem::directory_iterator(operand)) {
        if (entry.path().extension() == ".json" || entry.path().extension() == ".yaml") {
          paths.push_back(entry.path());
        }
      }
    }
  }
  std::ranges::sort(paths);
  for (const auto& path : paths) {
    read.files.push_back({path.string(), read_document(system::read_file(path), path.string())});
  }
  return read;
}

// Nothing if no file holds a release.
std::optional<Node> with_vendor_files(const profile::Profile& profile, const Node& catalogue,
                                      std::span<const source::VendorFile> files) {
  std::optional<Node> result;
  for (const auto& [origin, content] : files) {
    if (auto merged = profile::import_releases(profile, result.value_or(catalogue), content, origin)) {
      result = std::move(merged);
    }
  }
  return result;
}

Node read_if_present(const std::filesystem::path& file) {
  return std::filesystem::exists(file) ? read_document(system::read_file(file), file.string()) : Node();
}

void write_imported(const std::string& folder, const std::string& name, const Node& content) {
  system::write_file(system::file_inside(folder, name), to_yaml(content));
  tell(fmt::format("Wrote {}; use it with --profiles {}", (std::filesystem::path(folder) / name).string(), folder));
}

void import_vendor_files(const profile::Profile& profile, std::span<const source::VendorFile> files,
                         const std::optional<std::string>& folder) {
  const auto name = profile.name + "/catalogue.yaml";
  const auto existing = folder ? read_if_present(std::filesystem::path(*folder) / name) : Node();
  const bool is_whole = !existing.is_null() && !existing["adds"].is_true();
  const auto merged = with_vendor_files(profile, is_whole ? existing : profile.catalogue.document(), files);
  if (!merged) {
    throw Error("none of these files holds a release that the {} profile imports", profile.name);
  }
  if (!folder) {
    system::write_standard_output(to_yaml(*merged));
  } else if (is_whole) {
    write_imported(*folder, name, *merged);
  } else {
    const auto added = profile::additions_to(profile.catalogue.document(), *merged);
    write_imported(*folder, name, profile::with_additions(existing, added).with("adds", true));
  }
}

void tell_of_release(const Node& entry, const profile::Vendor& vendor) {
  const auto version = entry["version"].spelling();
  const auto like = entry["like"].spelling();
  if (entry["unreviewed"].is_empty()) {
    tell(fmt::format("{} is judged as {}: none of the watched files changed", version, like));
    return;
  }
  tell(fmt::format("{} has unknown restarts. Read what changed in these files from {}{} to {}{}:", version,
                   vendor.tag_prefix, like, vendor.tag_prefix, version));
  for (const auto& path : entry["unreviewed"].items()) {
    tell(fmt::format("  {}", path.text()));
  }
}

// What a release certifies comes from the vendor's files alone where the profile has an `import` for them.
Node additions_with_matrix(const profile::Profile& profile, const std::vector<Node>& entries,
                           std::span<const source::VendorFile> files) {
  const auto matrix = with_vendor_files(profile, {}, files).value_or(Node());
  std::vector<Node> confirmed;
  for (const auto& entry : entries) {
    const auto* listed =
        find_by(matrix["releases"].items(), entry["version"], [](const Node& each) { return each["version"]; });
    if (listed != nullptr) {
      confirmed.push_back(entry.with("certifies", (*listed)["certifies"]));
    } else {
      tell(fmt::format("{} is left out: none of the vendor's files says what it certifies", entry["version"].text()));
    }
  }
  return profile::additions_to(profile.catalogue.document(), matrix).with("releases", Node::list(confirmed));
}

void import_clone(const profile::Profile& profile, const profile::Vendor& vendor, const ImportOperands& operands,
                  const std::optional<std::string>& folder) {
  const auto name = profile.name + "/imported.yaml";
  const auto existing = folder ? read_if_present(std::filesystem::path(*folder) / name) : Node();
  const auto known = profile::with_additions(profile.catalogue.document(), existing);
  const auto entries =
      source::read_new_releases(*operands.clone, vendor, profile::Catalogue(profile::Section(known, name)));
  auto added = profile.import ? additions_with_matrix(profile, entries, operands.files)
                              : Node::map({{"releases", Node::list(entries)},
                                           {"builds", profile::operator_builds_for(profile.catalogue, entries)}});
  if (added["releases"].is_empty()) {
    tell(fmt::format("There is no release to add to the {} catalogue", profile.name));
    return;
  }
  added = added.with("date", source::read_clone_date(*operands.clone));
  const profile::Catalogue checked(profile::Section(profile::with_additions(existing, added), name));
  for (const auto& entry : added["releases"].items()) {
    tell_of_release(entry, vendor);
  }
  if (folder) {
    write_imported(*folder, name, checked.document());
  } else {
    system::write_standard_output(to_yaml(checked.document()));
  }
}

int run_profile_import(const Arguments& arguments) {
  const Settings settings(arguments);
  auto name = *arguments.value("PROFILE");
  std::vector<profile::ProfileFile> overlay;
  for (const auto& folder : settings.profile_folders()) {
    append(overlay, read_profile_folder(folder));
  }
  // A clone is often named as its profile is, and is no folder of profiles.
  if (std::filesystem::is_directory(name) && !source::open_clone(name)) {
    append(overlay, read_profile_folder(name));
    name = overlay.back().path.substr(0, overlay.back().path.find('/'));
  }
  const auto profiles = profile::Profiles::built_in(std::move(overlay));
  const auto* found = profiles.find(name);
  if (found == nullptr) {
    throw Error("'{}' is neither a profile nor a directory; 'belay profile list' names the profiles", name);
  }
  const auto vendor = profile::vendor_of(profiles, name);
  if (!vendor && !found->import) {
    throw Error("name one profile that has a vendor.yaml or an 'import' expression");
  }
  auto operands = read_import_operands(arguments.all("FILE"), *found, vendor);
  const system::TemporaryFolder download;
  if (vendor && !arguments.has("FILE")) {
    operands.clone = source::download_clone(vendor->repository, download.path());
    if (!vendor->matrix_repository.empty()) {
      operands.files = source::download_matrix(*vendor);
    }
  }
  if (operands.clone) {
    import_clone(*found, *vendor, operands, arguments.value("--out"));
  } else {
    import_vendor_files(*found, operands.files, arguments.value("--out"));
  }
  return 0;
}

}  // namespace

const Verb profile_import_verb{
    "profile import",
    "Add releases to a catalogue from the vendor's own files",
    {{"PROFILE", "The profile's name"},
     {"FILE", "A clone of the vendor's repository, its files, or directories of them; with none, belay clones it",
      Operand::Count::any}},
    {{{"--out", "DIR", "Write the result under DIR/PROFILE, for --profiles DIR, instead of printing it"}},
     profile_flags()},
    {"belay profile import NAME --out my-profiles", "belay profile import NAME ./clone --out my-profiles",
     "belay profile import NAME operator.1.24.0.json --out my-profiles"},
    run_profile_import,
};

}  // namespace belay::cli
