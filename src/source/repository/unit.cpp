#include "source/repository/unit.hpp"

#include <fmt/format.h>

#include "base/lists.hpp"
#include "system/digest.hpp"
#include "system/process.hpp"

namespace belay::source {

void Unit::add_inputs(const Tree& tree, const Paths& files, std::string_view folder) {
  if (&tree == repository->tree().get()) {
    for (const auto& path : files) {
      inputs.insert({path, tree.resolve(path).value_or(path)});
    }
  }
  depends_on(tree.digest(files, folder));
}

const std::string& Unit::read_input(const Tree& tree, const std::string& path) {
  add_inputs(tree, {path}, path);
  return tree.read(path);
}

void Unit::add_manifest(const Tree& tree, const std::string& path) {
  read_input(tree, path);
  add_objects(read_manifest(tree, path));
}

void Unit::depends_on(std::string_view text) { digest = system::sha256(digest.append(text)); }

void Unit::add_objects(const std::vector<Object>& more, std::string_view own_ns) {
  const auto shared_owner = std::make_shared<const Owner>(owner);
  const Text default_namespace = own_ns.empty() ? ns : own_ns;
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

std::unordered_set<ObjectId> ids_of(const std::vector<Object>& objects) {
  const auto ids = mapped(objects, &Object::id);
  return {ids.begin(), ids.end()};
}

Unit unit_defined_by(const Object& definition, Owner::Type type, const Repository& repository) {
  const auto name = fmt::format("{} {}", definition.kind(), definition.display_name());
  return {.repository = &repository, .owner = {.type = type, .id = name, .name = name}, .definition = definition};
}

}  // namespace belay::source
