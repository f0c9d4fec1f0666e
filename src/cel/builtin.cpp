#include "cel/builtin.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::cel {

void fail(std::string_view message) { throw EvaluationError{Value::unknown(UnknownReason::error, message)}; }

void unsupported(std::string_view what) { throw EvaluationError{Value::unknown(UnknownReason::context, what)}; }

std::string_view Call::text_of(const Node& node) const {
  if (!node.is_string() && !(run.lenient && node.is_null())) {
    mismatch();
  }
  run.spend(node.text().size() / 8);
  return node.text();
}

std::int64_t Call::integer(std::size_t index) const {
  const auto value = (*this)[index].integer();
  if (!value) {
    mismatch();
  }
  return *value;
}

std::span<const Node> Call::items(std::size_t index) const {
  const auto& node = (*this)[index];
  if (!node.is_list() && !(run.lenient && node.is_null())) {
    mismatch();
  }
  run.spend(node.items().size());
  return node.items();
}

std::span<const Entry> Call::entries(std::size_t index) const {
  const auto& node = (*this)[index];
  if (!node.is_map() && !(run.lenient && node.is_null())) {
    mismatch();
  }
  run.spend(node.entries().size());
  return node.entries();
}

void Call::mismatch() const {
  const auto kinds = mapped(arguments, [](const Node* argument) { return describe(argument->kind()); });
  fail(fmt::format("`{}` does not take {}", term.builtin->name, join(kinds, " and ")));
}

const Builtin* find_builtin(std::string_view name, Dialect dialect) {
  const auto other = dialect == Dialect::profile ? Builtin::In::kubernetes : Builtin::In::profile;
  for (const auto family : {operator_builtins(), conversion_builtins(), string_builtins(), list_builtins(),
                            map_builtins(), version_builtins(), unit_builtins()}) {
    for (const auto& builtin : family) {
      if (builtin.name == name && builtin.in != other) {
        return &builtin;
      }
    }
  }
  return nullptr;
}

}  // namespace belay::cel
