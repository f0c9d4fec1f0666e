#include "source/repository/unit.hpp"

#include <fmt/format.h>

#include "system/digest.hpp"
#include "system/process.hpp"

namespace belay::source {

void Unit::add_input(const Tree& tree, const std::string& path) {
  inputs.insert(path);
  if (const auto target = tree.resolve(path)) {
    inputs.insert(*target);
  }
}

void Unit::depends_on(std::string_view text) { digest = system::sha256(digest.append(text)); }

void Unit::add_objects(const std::vector<Object>& more) {
  const auto shared_owner = std::make_shared<const Owner>(owner);
  const Text default_namespace = ns;
  const Origin* last = nullptr;
  std::shared_ptr<Origin> origin;
  for (const auto& object : more) {
    if (&object.origin() != last) {
      last = &object.origin();
      origin = std::make_shared<Origin>(object.origin());
      origin->owner = shared_owner;
    }
    objects.push_back(
        Object(object.root(), origin).in_namespace(object.ns().empty() ? default_namespace : Text(object.ns())));
  }
}

Unread& Unit::add_unread(std::string reason, std::string fix, std::string part_digest) {
  return unread.emplace_back(Unread{.owner = owner.id,
                                    .name = owner.name,
                                    .ns = ns,
                                    .file = definition ? definition->origin().file : file,
                                    .line = definition ? definition->line_of({}) : 0,
                                    .reason = std::move(reason),
                                    .fix = std::move(fix),
                                    .digest = std::move(part_digest)});
}

void Unit::fail(const std::exception& error) {
  has_failed = true;
  const bool lacks_program = dynamic_cast<const system::MissingProgram*>(&error) != nullptr;
  add_unread(error.what(), lacks_program ? "Install that program" : "", digest);
}

Unit unit_defined_by(const Object& definition, Owner::Type type) {
  const auto name = fmt::format("{} {}", definition.kind(), definition.display_name());
  return {.owner = {.type = type, .id = name, .name = name}, .definition = definition};
}

}  // namespace belay::source
