#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/redact.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "helm/values.hpp"
#include "source/gitops/argo/application.hpp"
#include "source/gitops/argo/application_template.hpp"

namespace belay::source {
namespace {

// Each is a map, and makes one Application.
using ParameterSets = std::vector<Node>;

constexpr std::size_t most_parameter_sets = 10'000;

// The generator is well formed, but needs what belay does not have.
class UnavailableGenerator : public Error {
public:
  using Error::Error;
};

// As Go prints a scalar that it read from JSON, where every number is a float.
std::string go_spelling(const Node& scalar) {
  const auto number = scalar.number();
  if (!number) {
    return scalar.is_null() ? "<nil>" : scalar.spelling();
  }
  if (std::abs(*number) < 1e6) {
    return fmt::format("{}", *number);
  }
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), *number, std::chars_format::scientific).ptr};
}

// `{a: {b: [1]}}` becomes `{a.b.0: "1"}`.
Node flatten_parameters(const Node& node, const std::string& prefix = "", Node flat = Node::map()) {
  const auto add = [&](const std::string& name, const Node& value) {
    flat = value.is_map() || value.is_list() ? flatten_parameters(value, name + ".", flat)
                                             : flat.with(name, go_spelling(value));
  };
  for (const auto& [key, value] : node.entries()) {
    add(prefix + std::string(key.view()), value);
  }
  for (std::size_t index = 0; index < node.items().size(); ++index) {
    add(prefix + std::to_string(index), node.item(index));
  }
  return flat;
}

bool passes_post_selector(const Node& parameters, const Node& selector) {
  const auto labels = flatten_parameters(parameters);
  const auto has_label = [&](const Entry& wanted) { return labels[wanted.key] == Node(wanted.value.spelling()); };
  const auto holds = [&](const Node& expression) {
    const auto& label = labels[expression["key"].text()];
    const auto test = expression["operator"].text();
    if (test == "In" || test == "NotIn") {
      const bool is_in = !label.is_null() && contains(expression["values"].items(), label.spelling(), &Node::spelling);
      return is_in == (test == "In");
    }
    if (test == "Exists" || test == "DoesNotExist") {
      return label.is_null() != (test == "Exists");
    }
    throw Error("a selector's operator is \"{}\"; use In, NotIn, Exists or DoesNotExist", printable(test));
  };
  return std::ranges::all_of(selector["matchLabels"].entries(), has_label) &&
         std::ranges::all_of(selector["matchExpressions"].items(), holds);
}

// As Argo CD makes a DNS name of any text.
std::string normalized_name(std::string_view text) {
  static const RE2 invalid("[^-a-z0-9.]");
  static const RE2 ends("^[-.]+|[-.]+$");
  auto name = lower_case(text);
  RE2::GlobalReplace(&name, invalid, "-");
  name.resize(std::min<std::size_t>(name.size(), 253));
  RE2::GlobalReplace(&name, ends, "");
  return name;
}

// The part of a pattern before its first name with a wildcard.
std::string fixed_part(std::string_view pattern) {
  const auto wildcard = pattern.find_first_of("*?[{");
  return wildcard == std::string_view::npos ? std::string(pattern) : parent_path(pattern.substr(0, wildcard));
}

// A wildcard stays within one name, and hidden folders and links are passed over.
Paths find_generator_directories(const Checkout& checkout, std::string_view pattern) {
  const auto& tree = *checkout.tree;
  Paths found;
  for (const auto& path : tree.find_matching(checkout.top, pattern)) {
    const auto inside = relative_path(path, checkout.top);
    const bool is_linked = tree.resolve(path) != join_path(*tree.resolve(checkout.top), inside);
    // git has no empty folders.
    if (!is_linked && !("/" + inside).contains("/.") && !tree.files_under(path, true).empty()) {
      found.insert(path);
    }
  }
  return found;
}

// By default Argo CD asks `git ls-files`, where `*` also matches a slash.
Paths find_generator_files(const Checkout& checkout, std::string_view written) {
  const auto& tree = *checkout.tree;
  const auto pattern = join_path("", written);
  if (!pattern) {
    throw Error("the git generator's path {} leads out of the repository", printable(written));
  }
  const auto start = *join_path(checkout.top, fixed_part(*pattern));
  if (tree.is_file(start) && fixed_part(*pattern) == *pattern) {
    return {start};
  }
  Paths found;
  for (const auto& file : tree.files_under(start, true)) {
    const auto path = relative_path(file, checkout.top);
    if (fixed_part(*pattern) == *pattern || matches_glob(path, *pattern) ||
        (pattern->find_first_of("[{") != std::string::npos && matches_path_glob(path, *pattern))) {
      found.insert(file);
    }
  }
  return found;
}

// A map, or a list of maps.
ParameterSets parameter_sets_in(const Node& node, std::string_view label) {
  auto sets = node.is_list() ? ParameterSets(node.items().begin(), node.items().end()) : ParameterSets{node};
  for (auto& parameters : sets) {
    if (parameters.is_null()) {
      parameters = Node::map();
    } else if (!parameters.is_map()) {
      throw Error("{} holds {} where a map of parameters belongs", printable(label), describe(parameters.kind()));
    }
  }
  return sets;
}

// The type of a generator, such as `list`, with its settings.
const Entry& generator_entry(const Node& generator) {
  const Entry* found = nullptr;
  for (const auto& entry : generator.entries()) {
    if (entry.key.view() == "selector" || entry.value.is_null()) {
      continue;
    }
    if (found) {
      throw Error("one item of generators holds both {} and {}; give each its own", printable(found->key),
                  printable(entry.key));
    }
    found = &entry;
  }
  if (!found) {
    throw Error("an item of generators names no generator");
  }
  return *found;
}

class Generators {
public:
  explicit Generators(Unit& unit)
      : unit_(unit), spec_((*unit.definition)["spec"]), uses_go_(spec_["goTemplate"].is_true()) {}

  ParameterSets run(const Node& generator) {
    const auto& [type, settings] = generator_entry(generator);
    auto sets = run_type(type, settings);
    if (const auto& selector = generator["selector"]; selector.is_map()) {
      std::erase_if(sets, [&](const Node& parameters) { return !passes_post_selector(parameters, selector); });
    }
    return sets;
  }

private:
  ParameterSets run_type(std::string_view type, const Node& settings) {
    if (type == "list") {
      return run_list(settings);
    }
    if (type == "git") {
      return run_git(settings);
    }
    if (type == "matrix") {
      return run_matrix(settings["generators"].items());
    }
    if (type == "merge") {
      return run_merge(settings["generators"].items(), settings["mergeKeys"].items());
    }
    if (const auto& need = tools_table("generatorNeeds")[type]; need.is_string()) {
      throw UnavailableGenerator("the {} generator needs {}", type, need.text());
    }
    throw UnavailableGenerator("belay does not know the {} generator", printable(type));
  }

  ParameterSets run_list(const Node& list) const {
    ParameterSets sets;
    if (!list["elements"].is_null()) {
      for (const auto& element : parameter_sets_in(list["elements"], "the list generator")) {
        sets.push_back(uses_go_ ? element : flatten_parameters(element));
      }
    }
    if (const auto more = read_document(list["elementsYaml"].text(), "elementsYaml"); !more.is_null()) {
      append(sets, parameter_sets_in(more, "elementsYaml"));
    }
    return sets;
  }

  ParameterSets run_git(const Node& git) {
    const bool lists_directories = !git["directories"].items().empty();
    const auto items = git[lists_directories ? "directories" : "files"].items();
    if (items.empty()) {
      throw Error("the git generator has neither directories nor files");
    }
    Checkout checkout;
    try {
      checkout = unit_.repository->checkout(git["repoURL"].text(), git["revision"].spelling(),
                                            fixed_part(items[0]["path"].text()));
    } catch (const Error& error) {
      // One generator's repository may be missing while the others' is there.
      throw UnavailableGenerator("the git generator cannot run: {}", error.what());
    }
    const auto find = lists_directories ? find_generator_directories : find_generator_files;
    Paths included;
    Paths excluded;
    for (const auto& item : items) {
      (item["exclude"].is_true() ? excluded : included).merge(find(checkout, item["path"].text()));
    }
    std::erase_if(included, [&](const std::string& path) { return excluded.contains(path); });

    ParameterSets sets;
    const auto prefix = git["pathParamPrefix"].text();
    for (const auto& found : included) {
      const auto path = relative_path(found, checkout.top);
      if (lists_directories) {
        sets.push_back(with_path(Node::map(), prefix, path, ""));
        continue;
      }
      unit_.inputs.insert(found);  // not into the digest, where it would make an unread generator look changed
      const auto content = checkout.tree->first_document(found);
      const auto folder = path.contains('/') ? parent_path(path) : ".";
      for (const auto& parameters : parameter_sets_in(content, checkout.tree->label(found))) {
        sets.push_back(
            with_path(uses_go_ ? parameters : flatten_parameters(parameters), prefix, folder, file_name(path)));
      }
    }
    return git["values"].is_empty() ? sets : with_values(std::move(sets), git["values"]);
  }

  Node with_path(Node parameters, std::string_view prefix, const std::string& folder, std::string_view file) const {
    auto names =
        Node::map({{"basename", file_name(folder)}, {"basenameNormalized", normalized_name(file_name(folder))}});
    if (!file.empty()) {
      names = names.with("filename", file).with("filenameNormalized", normalized_name(file));
    }
    const auto segments = split(folder, '/');
    if (uses_go_) {
      const auto path = names.with("path", folder).with("segments", Node::list_of(segments));
      return prefix.empty() ? parameters.with("path", path) : parameters.with(prefix, Node::map().with("path", path));
    }
    const auto name = prefix.empty() ? "path" : fmt::format("{}.path", prefix);
    for (std::size_t index = 0; index < segments.size(); ++index) {
      parameters = parameters.with(fmt::format("{}[{}]", name, index), segments[index]);
    }
    return flatten_parameters(names, name + ".", parameters.with(name, folder));
  }

  ParameterSets with_values(ParameterSets sets, const Node& values) const {
    const auto filled = fill_template(values, sets, spec_, unit_.tools());
    for (std::size_t index = 0; index < sets.size(); ++index) {
      sets[index] = uses_go_ ? sets[index].with("values", filled.at(index))
                             : flatten_parameters(filled.at(index), "values.", sets[index]);
    }
    return sets;
  }

  // The second generator is a template for the parameters of the first, which win where both give one.
  ParameterSets run_matrix(std::span<const Node> generators) {
    if (generators.size() != 2) {
      throw Error("a matrix generator takes two generators, not {}", generators.size());
    }
    const auto firsts = run(generators[0]);
    const auto second_generators = fill_template(generators[1], firsts, spec_, unit_.tools());
    ParameterSets sets;
    for (std::size_t index = 0; index < firsts.size(); ++index) {
      for (const auto& second : run(second_generators.at(index))) {
        if (!uses_go_) {
          require_agreement(firsts[index], second);
        }
        sets.push_back(helm::merge_values(second, firsts[index]));
      }
      if (sets.size() > most_parameter_sets) {
        throw Error("a matrix generator passes the limit of {} combinations", most_parameter_sets);
      }
    }
    return sets;
  }

  static void require_agreement(const Node& first, const Node& second) {
    for (const auto& [key, value] : first.entries()) {
      if (second.find(key) && second[key] != value) {
        throw Error("the two generators of a matrix give different values for {}", printable(key));
      }
    }
  }

  // Later generators override those parameter sets of the first that have the same merge keys, and add none.
  ParameterSets run_merge(std::span<const Node> generators, std::span<const Node> merge_keys) {
    if (generators.size() < 2 || merge_keys.empty()) {
      throw Error("a merge generator takes mergeKeys and at least two generators");
    }
    std::map<std::string, Node> merged;
    for (const auto& generator : generators) {
      std::set<std::string> seen;
      for (const auto& parameters : run(generator)) {
        const auto key =
            to_json(Node::list(mapped(merge_keys, [&](const Node& name) { return parameters[name.text()]; })));
        if (!seen.insert(key).second) {
          throw Error("a generator in a merge gives the mergeKeys {} twice", without_passwords(key));
        }
        if (&generator == &generators.front()) {
          merged[key] = parameters;
        } else if (merged.contains(key)) {
          merged[key] = helm::merge_values(merged[key], parameters);
        }
      }
    }
    return mapped(merged, [](const auto& entry) { return entry.second; });
  }

  Unit& unit_;
  const Node& spec_;
  bool uses_go_;
};

// A field of a generator or template whose parameters are not known: each tag may stand for anything.
std::string with_wildcards(const Node& field) {
  static const RE2 tag(R"((?s)\{\{.*?\}\})");
  auto text = field.spelling();
  RE2::GlobalReplace(&text, tag, "*");
  return text;
}

// Notes the files that Applications which cannot be generated may be made from.
class PossibleInputs {
public:
  explicit PossibleInputs(Unit& unit) : unit_(unit) {}

  // What the git generators in it find, at any depth.
  void add_generator(const Node& generator) {
    for (const auto& [type, settings] : generator.entries()) {
      for (const auto& nested : settings["generators"].items()) {
        add_generator(nested);
      }
      for (const auto& item : settings["directories"].items()) {
        add_found(settings, with_wildcards(item["path"]));
      }
      for (const auto& item : settings["files"].items()) {
        add_found(settings, with_wildcards(item["path"]));
        found_folders_.push_back(parent_path(with_wildcards(item["path"])));
      }
      has_git_ = has_git_ || type.view() == "git";
    }
  }

  // Call it after add_generator.
  void add_template(const Node& pattern) {
    add_source(pattern["spec"]["source"]);
    for (const auto& source : pattern["spec"]["sources"].items()) {
      add_source(source);
    }
  }

private:
  void add_source(const Node& source) {
    const auto path = with_wildcards(source["path"]);
    // A path that starts with a parameter could be anywhere. Beside a git generator, it is a folder which that finds.
    if (has_git_ && path.starts_with('*')) {
      for (const auto& folder : found_folders_) {
        add_found(source, folder);
      }
    } else if (!path.empty()) {
      add_found(source, path);
    }
    for (const auto& item : source["helm"]["valueFiles"].items()) {
      if (const auto file = with_wildcards(item); file.starts_with('$') || file.starts_with('/')) {
        add_found(Node(), file.substr(file.find('/') + 1));
      } else if (!path.empty()) {
        add_found(source, fmt::format("{}/{}", path, file));
      }
    }
  }

  // The files that match, and those in folders that match, in the repository that `source` names.
  void add_found(const Node& source, const std::string& pattern) {
    const auto known = [](const Node& field) { return field.text().contains("{{") ? "" : field.spelling(); };
    const auto& revision = source[source.find("revision") ? "revision" : "targetRevision"];
    Checkout checkout;
    try {
      checkout = unit_.repository->checkout(known(source["repoURL"]), known(revision), fixed_part(pattern));
    } catch (const Error&) {
      return;  // another repository, which a change to this one leaves as it is
    }
    if (const auto inside = join_path("", pattern)) {
      auto files = find_generator_files(checkout, *inside);
      files.merge(find_generator_files(checkout, *join_path(*inside, "*")));
      unit_.add_inputs(*checkout.tree, files, checkout.top);
    }
  }

  Unit& unit_;
  bool has_git_ = false;
  std::vector<std::string> found_folders_;  // patterns for the folders of the files that git generators read
};

void require_application_names(std::span<const Node> applications) {
  std::set<std::string_view> names;
  for (const auto& application : applications) {
    const auto name = application["metadata"]["name"].text();
    if (name.empty()) {
      throw Error("the template gives an Application no name");
    }
    if (name.contains("{{") || name.contains("<no value>")) {
      throw Error("the Application name {} uses a parameter that no generator gives", printable(name));
    }
    if (!names.insert(name).second) {
      throw Error("two Applications get the name {}", printable(name));
    }
  }
}

// Runs the generators, and fills in the template. Throws an Error if the set is malformed.
void add_generated_applications(const Object& set, Unit& unit) {
  const auto& spec = set["spec"];
  if (!spec["generators"].is_list() || !spec["template"].is_map()) {
    throw Error("an ApplicationSet needs a list in spec.generators and a map in spec.template");
  }
  std::vector<Node> applications;
  std::vector<std::string> unread;
  for (const auto& generator : spec["generators"].items()) {
    const auto& own_template = generator_entry(generator).value["template"];
    try {
      append(applications, fill_applications(set.root(), own_template, Generators(unit).run(generator), unit.tools()));
    } catch (const UnavailableGenerator& reason) {
      add_once(unread, reason.what());
      PossibleInputs possible(unit);
      possible.add_generator(generator);
      possible.add_template(own_template);
      possible.add_template(spec["template"]);
    }
  }
  require_application_names(applications);
  const auto& written = set.origin().written;
  const auto origin = std::make_shared<const Origin>(
      Origin{.file = set.origin().file, .written = written.is_null() ? set.root() : written});
  unit.add_objects(mapped(applications, [&](const Node& root) { return Object(root, origin); }));
  for (const auto& reason : unread) {
    unit.add_unread(reason, "Give its Applications with --render, from `argocd appset generate`", unit.digest);
  }
  unit.depends_on(to_json(Node::list(applications)));
}

}  // namespace

Unit read_application_set(const Object& definition, const Repository& repository) {
  auto unit = unit_defined_by(definition, Owner::Type::application_set, repository);
  const auto policy = definition["spec"]["syncPolicy"]["applicationsSync"].text();
  unit.owner.prunes = policy != "create-only" && policy != "create-update";
  unit.ns = definition.ns();
  unit.depends_on(std::to_string(definition["spec"].hash()));
  try {
    add_generated_applications(definition, unit);
  } catch (const Error& error) {
    unit.fail(error);
  }
  return unit;
}

}  // namespace belay::source
