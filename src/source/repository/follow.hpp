#pragma once

#include <vector>

#include "source/repository/entry_point.hpp"

namespace belay::source {

// Adds a unit for each Kustomization, HelmRelease, Application and ApplicationSet among the entry point's objects, then
// for each among theirs, and so on. `more` are definitions to start with besides.
void follow_definitions(EntryPoint& entry, const Repository& repository, std::vector<Object> more = {});

// Renders the charts that the unit has yet to render. See render_release for `twice`.
void render_releases(Unit& unit, RenderTools& tools, bool twice);

// Looks among the files of the repository, for the one nearest to `holder`. Adds the file to `read`.
std::optional<Object> find_in_files(std::string_view kind, std::string_view ns, std::string_view name,
                                    const Object& holder, const Repository& repository, Paths& read);

}  // namespace belay::source
