#include "state/evaluator.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "k8s/secret.hpp"

namespace belay::state {
namespace {

cel::Value release_entry(const profile::Catalogue& catalogue, const Node& version) {
  const auto parsed = Version::parse(version.text());
  const auto* release = parsed ? catalogue.release(*parsed) : nullptr;
  return release ? cel::Value(release->entry) : cel::Value::unknown(cel::UnknownReason::version, version.spelling());
}

// Facts arrive as text, and conditions want switches as booleans.
Node typed_fact(const Node& given) {
  const auto word = lower_case(given.text());
  const bool is_on = word == "true" || word == "yes";
  return is_on || word == "false" || word == "no" ? Node(is_on) : given;
}

}  // namespace

Evaluator::Evaluator(const Datastore& datastore, EvaluationContext context)
    : datastore_(datastore),
      context_(std::move(context)),
      document_(context_.crd ? context_.crd->with_defaults(object()) : object().root()),
      scope_(*this, model().block),
      knobs_(model().knobs.size()),
      parts_(model().parts.size()) {}

Evaluator::Evaluator(const Operator& running, EvaluationContext context)
    : datastore_{running.profile, nullptr, running.object, &running},
      context_(std::move(context)),
      document_(object().root()),
      scope_(*this, profile().operator_model->block) {
  context_.facts = {};  // they are of datastores
}

void Evaluator::set_previous(Evaluator& earlier) {
  earlier_ = &earlier;
  scope_.set_previous(&earlier.scope_);
}

bool Evaluator::borrows_operator() const {
  return run_by() != nullptr && context_.inventory->find(run_by()->object->id()) != run_by()->object;
}

void Evaluator::note(const cel::Value& unknown) {
  if (!contains(gaps_, unknown)) {
    gaps_.push_back(unknown);
  }
}

cel::Value Evaluator::supplied(std::size_t slot) {
  if (slot < profile::built_in_names.size()) {
    return built_in(static_cast<profile::BuiltIn>(slot));
  }
  if (const auto knob = std::ranges::find(model().knobs, slot, &profile::Knob::slot); knob != model().knobs.end()) {
    return resolve(*knob, knobs_[static_cast<std::size_t>(knob - model().knobs.begin())]);
  }
  if (const auto part = std::ranges::find(model().parts, slot, &profile::Part::slot); part != model().parts.end()) {
    return Node::list(mapped(objects_of(*part), &Object::root));
  }
  const auto definition = std::ranges::find(model().facts, slot, &profile::FactDefinition::slot);
  return definition == model().facts.end()
             ? cel::Value::unknown(cel::UnknownReason::error, "'members' is used before it is known")
             : settled_fact(*definition);
}

cel::Value Evaluator::built_in(profile::BuiltIn variable) {
  static const auto no_operator = cel::Value::unknown(cel::UnknownReason::context, "operator");
  const auto* crd = context_.crd;
  switch (variable) {
    case profile::BuiltIn::name:
      return document_["metadata"]["name"];
    case profile::BuiltIn::ns:
      depends_on_namespace_ = true;
      return Node(object().ns());
    case profile::BuiltIn::metadata:
      return document_["metadata"].without("namespace");
    case profile::BuiltIn::spec:
      return document_["spec"];
    case profile::BuiltIn::status:
      return document_["status"];
    case profile::BuiltIn::live:
      return Node(object().is_live());
    case profile::BuiltIn::has_operator:
      return Node(run_by() != nullptr);
    case profile::BuiltIn::own_operator:
      return run_by() ? cel::Value(run_by()->variable) : no_operator;
    case profile::BuiltIn::release:
      return run_by() ? release_entry(profile().catalogue, run_by()->variable["version"]) : no_operator;
    case profile::BuiltIn::catalogue:
      return profile().catalogue.document();
    case profile::BuiltIn::crd:
      return crd ? Node::map({{"metadata", crd->definition()["metadata"]}, {"schema", crd->schema(object().version())}})
                 : Node{};
    case profile::BuiltIn::engine_file:
      return datastore_.model ? profile().engines->find(model().engine.render(scope_)) : Node{};
    case profile::BuiltIn::engine_files:
      return profile().engines->files();
    case profile::BuiltIn::engine_knob: {
      const auto* knob = datastore_.model ? model().knob(profile::Knob::Role::engine) : nullptr;
      return knob ? scope_.variable(knob->slot) : cel::Value(Node{});
    }
    case profile::BuiltIn::declared_as:
      depends_on_namespace_ = depends_on_namespace_ || profile().engines->declares_datastores();
      return profile().engines->declared_as(object());
    case profile::BuiltIn::count:
      break;
  }
  return {};
}

cel::Value Evaluator::call(profile::HostFunction function, std::span<const Node> arguments) {
  switch (function) {
    case profile::HostFunction::fact:
      return fact(arguments[0].text());
    case profile::HostFunction::secret:
      return secret(arguments[0].text());
    case profile::HostFunction::release_of:
      return release_entry(profile().catalogue, arguments[0]);
    case profile::HostFunction::engine_image:
      return profile().engines->image_entry(Image::parse(arguments[0].text()));
    case profile::HostFunction::lookup:
      break;
  }
  const auto kind = arguments[0].text();
  if (kind == "Secret") {
    return cel::Value::unknown(cel::UnknownReason::error, "a Secret is read with secret(NAME)");
  }
  const auto dot = kind.find('.');
  const auto* found =
      find(dot == std::string_view::npos ? "" : kind.substr(dot + 1), kind.substr(0, dot), arguments[1].text());
  return found ? found->root() : Node{};
}

Node Evaluator::engine_file() {
  return scope_.known(scope_.variable(static_cast<std::size_t>(profile::BuiltIn::engine_file)));
}

cel::Value Evaluator::fact(std::string_view name) {
  const auto* definition = datastore_.model ? model().fact(name) : nullptr;
  return definition
             ? scope_.variable(definition->slot)
             : cel::Value::unknown(cel::UnknownReason::error, fmt::format("the profile declares no fact '{}'", name));
}

cel::Value Evaluator::settled_fact(const profile::FactDefinition& definition) {
  auto settled = definition.value ? definition.value->evaluate(scope_) : cel::Value{};
  const bool is_settled = settled.is_known() && !settled.node().is_null();
  // What is given describes the deployed state, so a value that the change writes overrides it.
  const bool is_newly_settled =
      is_settled && earlier_ != nullptr && definition.value->evaluate(earlier_->scope_) != settled;
  if (const auto& given = context_.facts[definition.name]; !given.is_null() && !is_newly_settled) {
    return typed_fact(given);
  }
  if (is_settled) {
    return settled;
  }
  return earlier_ ? earlier_->fact(definition.name) : cel::Value::unknown(cel::UnknownReason::fact, definition.name);
}

const Object* Evaluator::neighbour(std::string_view group, std::string_view kind, std::string_view name) const {
  const auto slash = name.find('/');  // NAMESPACE/NAME
  const auto in = [&](std::string_view ns) -> const Object* {
    const ObjectId id{group, kind, ns, slash == std::string_view::npos ? name : name.substr(slash + 1)};
    if (const auto* own = context_.inventory->find(id); own != nullptr || !context_.survives) {
      return own;
    }
    const auto* left = context_.other->find(id);
    return left != nullptr && context_.survives(*left) ? left : nullptr;
  };
  if (slash != std::string_view::npos) {
    return in(name.substr(0, slash));
  }
  const auto* found = in(object().ns());
  return found != nullptr || kind == "Secret" || kind == "ConfigMap" ? found : in({});
}

const Object* Evaluator::find(std::string_view group, std::string_view kind, std::string_view name) {
  for (auto [at, end] = consulted_by_name_.equal_range(name); at != end; ++at) {
    if (const auto& [query, answer] = consulted_[at->second];
        query.item(1).text() == kind && query.item(0).text() == group) {
      return answer;
    }
  }
  std::array<Node, 3> query{group, kind, name};
  consulted_by_name_.emplace(query[2].text(), consulted_.size());
  return consulted_.emplace_back(Node::take_list(query), neighbour(group, kind, name)).second;
}

// A value that a chart makes up anew at every render compares as unchanged here; judge/datastore/random_secrets reports
// it.
Node Evaluator::secret(std::string_view name) {
  const auto* found = find("", "Secret", name);
  if (!found) {
    return {};
  }
  const auto* counterpart = context_.other ? context_.other->find(found->id()) : nullptr;
  const auto digests = secret_digests(*found);
  auto shown = digests;
  for (const auto& [key, digest] : digests.entries()) {
    if (is_random(*found, key) || (counterpart && is_random(*counterpart, key))) {
      shown = shown.with(key, "secret, random");
    }
  }
  return shown;
}

std::span<const Object* const> Evaluator::objects_of(const profile::Part& part) {
  auto& objects = parts_[static_cast<std::size_t>(&part - model().parts.data())];
  if (objects) {
    return *objects;
  }
  depends_on_namespace_ = true;
  std::vector<const Object*> candidates;
  if (part.names) {
    const auto names = scope_.known(part.names);
    for (const auto& name : names.items()) {
      if (const auto* found = neighbour(part.group, part.kind, name.text())) {
        add_once(candidates, found);
      }
    }
    std::ranges::sort(candidates, {}, &Object::id);
    return objects.emplace(std::move(candidates));
  }
  for (const auto ns : {object().ns(), std::string_view{}}) {
    std::ranges::copy(context_.inventory->all(part.group, part.kind, ns), std::back_inserter(candidates));
    if (context_.survives) {
      std::ranges::copy_if(
          context_.other->all(part.group, part.kind, ns), std::back_inserter(candidates),
          [&](const Object* left) { return !context_.inventory->find(left->id()) && context_.survives(*left); });
    }
  }
  std::erase_if(candidates, [&](const Object* candidate) {
    return part.when && !EvaluationScope(*this, part.block, &scope_, {candidate->root()}).holds(part.when);
  });
  std::ranges::sort(candidates, {}, &Object::id);
  return objects.emplace(std::move(candidates));
}

const Node& Evaluator::document_for(const Path& path) {
  if (parts_.empty() || path.empty() || !contains(model().parts, path.steps()[0].key, &profile::Part::name)) {
    return document_;
  }
  if (document_with_parts_.is_null()) {
    auto whole = document_;
    for (const auto& part : model().parts) {
      whole = whole.with(part.name, scope_.known(scope_.variable(part.slot)));
    }
    document_with_parts_ = whole;
  }
  return document_with_parts_;
}

std::pair<const Object*, Path> Evaluator::owner_of(const Path& path) {
  if (!parts_.empty() && path.size() >= 2) {
    const auto part = std::ranges::find(model().parts, path.steps()[0].key, &profile::Part::name);
    if (part != model().parts.end() && path.steps()[1].index < objects_of(*part).size()) {
      return {objects_of(*part)[path.steps()[1].index], path.after(2)};
    }
  }
  return {&object(), path};
}

}  // namespace belay::state
