#pragma once

#include <string>
#include <vector>

#include "state/workloads.hpp"

namespace belay::state {

// An image that something pulls.
struct ImageUse {
  std::string image;
  std::string slot;  // tells it from the object's other images, in any state
  Path path;
  bool implied = false;  // the operator supplies it; `path` is where it could be set
};

// The containers of any object with a pod template, and whatever is called an image in a custom resource.
std::vector<ImageUse> images_written_in(const Object& object);

// What a datastore's pods pull, as its profile says.
std::vector<ImageUse> images_of(Evaluator& evaluator, const std::vector<WorkloadInstance>& groups);

// Every image of a state once, sorted. `facts` apply to all its datastores.
std::vector<std::string> all_images(const State& state, const Node& facts = {});

}  // namespace belay::state
