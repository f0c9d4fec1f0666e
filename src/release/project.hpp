#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "release/component.hpp"
#include "release/history.hpp"

namespace belay::release {

// A repository and its components.
class Project {
public:
  // Without a `main_branch`, it is `main`, `master` or `trunk`.
  Project(Git git, std::vector<Declaration> declared, std::string main_branch);
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;
  ~Project() = default;

  const Git& git() const { return history_.git(); }
  const History& history() const { return history_; }
  const std::vector<Component>& components() const { return components_; }
  // Empty if there is none.
  const std::string& main_branch() const { return main_branch_; }

  // Throws an Error that lists the components if none has the name.
  const Component& component(std::string_view name) const;
  // The named ones, or all if none is named.
  std::vector<const Component*> select(const std::vector<std::string>& names) const;

private:
  History history_;
  std::vector<Component> components_;
  std::string main_branch_;
};

// The repository that holds the working folder. A shallow clone is refused: it cannot be judged.
Git open_repository();

}  // namespace belay::release
