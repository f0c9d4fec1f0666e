#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/image.hpp"
#include "profile/profile.hpp"

namespace belay::profile {

// A file of a profiles folder: `NAME/profile.yaml`, `NAME/catalogue.yaml`, `NAME/cases/X.yaml`, `common/X.yaml` or
// `engines/X.yaml`.
struct ProfileFile {
  std::string path;    // inside the folder
  std::string origin;  // how messages name it
  std::string text;
  bool is_built_in = false;
};

// The profiles in use. Each is compiled when an object first calls for it, which is thread-safe, and lasts as long as
// this set or a copy of it. A fault in a profile throws an Error with its file and line.
class Profiles {
public:
  // Of two files with one path the later is used.
  explicit Profiles(std::vector<ProfileFile> files);
  // Those compiled into the binary, with `overlay` on top: file by file, so that a newer catalogue can stand alone.
  static Profiles built_in(std::vector<ProfileFile> overlay = {}, Declarations declared = {});

  std::vector<const Profile*> all() const;
  const Profile* find(std::string_view name) const;
  // Those with a datastore of this kind, a user's before the built-in ones.
  std::vector<const Profile*> for_kind(std::string_view group, std::string_view kind) const;
  // Those whose operator may run this image.
  std::vector<const Profile*> for_operator(const Image& image) const;
  // Those whose catalogue lists a Helm chart of this name.
  std::vector<const Profile*> for_chart(std::string_view name) const;

  // By path.
  const std::map<std::string, ProfileFile, std::less<>>& files() const;
  // Changes whenever what the named profile says does, apart from its `charts`; a saved plan records it.
  std::uint64_t digest(std::string_view name) const;

private:
  struct Store;

  std::shared_ptr<Store> store_;
};

}  // namespace belay::profile
