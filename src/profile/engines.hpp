#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/image.hpp"
#include "k8s/object.hpp"
#include "profile/section.hpp"

namespace belay::profile {

// What belay.yaml says of the user's own images and workloads.
struct Declarations {
  Section images{{}, {}};      // from a glob for the end of a repository to an engine
  Section datastores{{}, {}};  // from `[NAMESPACE/]NAME` to an engine, true or false
};

// The files of engines/, checked. Conditions read them as they are written; docs/engines.md describes them.
class Engines {
public:
  // Each file comes with its id, which is its name without `.yaml`.
  Engines(const std::vector<std::pair<std::string, Section>>& files, const Declarations& declared);

  // By id.
  const Node& files() const { return files_; }
  // The file with this id or `name`, in any case; null if there is none.
  const Node& find(std::string_view name) const;
  // The entry of `images` that matches best, with its engine's `name` filled in; null if none does.
  Node image_entry(const Image& image) const;

  bool declares_datastores() const { return !datastores_.is_empty(); }
  // What belay.yaml calls a workload: true, false, or an entry of its engine's `images`. Null if it says nothing.
  const Node& declared_as(const Object& workload) const;

private:
  Node usual_image(const Section& engine) const;

  Node files_ = Node::map();
  Node datastores_;
  std::vector<std::pair<std::string, Node>> images_;  // by glob; the first that matches counts
};

// Whether a glob matches the last parts of an image's repository.
bool ends_with_glob(std::string_view repository, std::string_view glob);

}  // namespace belay::profile
