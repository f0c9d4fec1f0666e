
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "k8s/secret.hpp"
#include "source/gitops/flux/flux.hpp"
#include "system/digest.hpp"

namespace belay::source {
namespace {

constexpr std::size_t revision_size = 12;

std::string flux_release_name(const Object& definition) {
  constexpr std::size_t longest = 53;
  constexpr std::size_t hash_size = 12;
  const auto& spec = definition["spec"];
  auto name = spec["releaseName"].spelling();
  if (name.empty()) {
    const auto target = spec["targetNamespace"].spelling();
    name = fmt::format("{}{}{}", target, target.empty() ? "" : "-", definition.name());
  }
  if (name.size() > longest) {
    return fmt::format("{}-{}", name.substr(0, longest - hash_size - 1), system::sha256(name).substr(0, hash_size));
  }
  return name;
}

// Flux merges the inline values before each single value and again at the end. They win that last time, unless the
// single value was written into one of their own maps, which happens where nothing earlier had that map.
bool beats_inline_values(const Node& earlier, const Node& inline_values, std::string_view target_path) {
  const auto target = helm::dotted_path(target_path);
  for (std::size_t size = 1; size < target.size(); ++size) {
    if (get(inline_values, target.first(size)).is_map() && !get(earlier, target.first(size)).is_map()) {
      return true;
    }
  }
  return false;
}

class FluxReleaseReader {
public:
  FluxReleaseReader(Unit& unit, const FindObject& find)
      : unit_(&unit), definition_(*unit.definition), spec_(definition_["spec"]), find_(&find) {}

  void add_to_unit() {
    find_chart();
    auto& installation = release_.installation;
    installation.release = flux_release_name(definition_);
    installation.ns = unit_->ns;
    installation.values_field = helm::ValuesField{definition_, Path().key("spec")};
    installation.validates_values = !spec_["upgrade"]["disableSchemaValidation"].is_true();
    if (spec_["upgrade"]["crds"].text() == "CreateReplace") {
      installation.crds = helm::RenderRequest::Crds::upgraded;
    } else if (spec_["install"]["crds"].text() == "Skip" || spec_["install"]["skipCRDs"].is_true()) {
      installation.crds = helm::RenderRequest::Crds::skipped;
    }
    for (const auto& renderer : spec_["postRenderers"].items()) {
      release_.post_renderers.push_back(renderer["kustomize"].with("patches", flux_patches(renderer["kustomize"])));
    }
    const auto first_unread = unit_->unread.size();
    gather_values(installation.values);
    add_release(*unit_, std::move(release_));
    // Values that are not known may switch anything on, so they matter to every change of the release.
    for (auto& unread : std::span(unit_->unread).subspan(first_unread)) {
      if (!unread.is_only_values) {
        unread.digest = unit_->digest;
      }
    }
  }

private:
  // The owner gets the chart's name even if the chart cannot be had.
  void find_chart() {
    if (!spec_["chartRef"].is_map()) {
      find_described_chart(spec_["chart"]["spec"], definition_);
      return;
    }
    const auto source = require(spec_["chartRef"], definition_);
    if (source.kind() == "HelmChart") {
      find_described_chart(source["spec"], source);
      return;
    }
    if (source.kind() != "OCIRepository") {
      throw Error("belay cannot fetch a chart from a {}", printable(source.kind()));
    }
    const auto& ref = source["spec"]["ref"];
    release_.remote.reference = source["spec"]["url"].spelling();
    if (ref["digest"].is_empty()) {
      release_.remote.version = (ref["semver"].is_empty() ? ref["tag"] : ref["semver"]).spelling();
    } else {
      release_.remote.reference += "@" + ref["digest"].spelling();
      release_.revision = split(ref["digest"].text(), ':').back().substr(0, revision_size);
    }
    unit_->owner.chart = release_.remote.name();
  }

  Object require(const Node& reference, const Object& holder) const {
    auto found = find_flux_source(reference, holder, *find_, *unit_);
    if (!found) {
      throw Error("its {} {} is neither beside it nor in its repository", printable(reference["kind"].text()),
                  printable(reference["name"].text()));
    }
    return *found;
  }

  void find_described_chart(const Node& described, const Object& holder) {
    const auto name = described["chart"].spelling();
    unit_->owner.chart = file_name(join_path("", name).value_or(name));
    unit_->depends_on(to_json(described.without("interval")));
    if (name.empty()) {
      throw Error("it names no chart");
    }
    auto files = mapped(described["valuesFiles"].items(), &Node::spelling);
    if (!described["valuesFile"].is_empty()) {
      files.insert(files.begin(), described["valuesFile"].spelling());
    }
    const bool are_optional = described["ignoreMissingValuesFiles"].is_true();
    const auto& reference = described["sourceRef"];
    if (reference["kind"].text() != "HelmRepository") {
      find_chart_in_repository(reference, holder, name, files, are_optional);
      // Every commit is then a new version of the chart. A digest of the files stands for its id.
      if (described["reconcileStrategy"].text() == "Revision") {
        release_.revision = system::sha256(whole_tree_digest(*release_.tree)).substr(0, revision_size);
      }
      return;
    }
    // An operator is known by its chart's name and version alone.
    release_.remote = {.reference = name, .version = described["version"].spelling()};
    const auto url = require(reference, holder)["spec"]["url"].spelling();
    release_.remote = helm::RemoteChart::in_repository(url, name, release_.remote.version);
    for (const auto& file : files) {
      release_.values_in_chart.push_back({file, are_optional});
    }
  }

  void find_chart_in_repository(const Node& reference, const Object& holder, const std::string& name,
                                const std::vector<std::string>& files, bool are_optional) {
    const auto source = find_flux_source(reference, holder, *find_, *unit_);
    const auto [tree, top, path] = checkout_flux_source(reference, source, name, *unit_->repository);
    if (!path || !tree->exists(*path)) {
      throw Error("there is no chart {}", printable(name));
    }
    release_.tree = tree;
    release_.path = *tree->resolve(*path);
    if (const auto file = child_path(*path, "Chart.yaml"); tree->is_file(file)) {
      unit_->owner.chart = read_document(unit_->read_input(*tree, file), tree->label(file))["name"].spelling();
    }
    for (const auto& file : files) {
      const auto found = join_path(top, file);
      if (found && tree->is_file(*found)) {
        release_.installation.values.add_file(unit_->read_input(*tree, *found), tree->label(*found));
      } else if (!are_optional) {
        throw Error("the file {} is not in the source", printable(file));
      }
    }
  }

  // Nothing if the values are not at hand, which is noted unless they are optional.
  std::optional<std::string> read_referred_values(const Node& reference) {
    const auto object = find_referred(reference, definition_, *find_);
    const auto key = reference["valuesKey"].is_empty() ? "values.yaml" : reference["valuesKey"].text();
    const auto text = object ? readable_data(*object)[key] : Node();
    unit_->depends_on(text.text());
    if (text.is_string() && !is_encrypted(text.text())) {
      return std::string(text.text());
    }
    if (text.is_null() && reference["optional"].is_true()) {
      return std::nullopt;
    }
    auto& unread =
        unit_->add_unread(fmt::format("the values of the {} {} are {}", reference["kind"].text(),
                                      reference["name"].text(), text.is_null() ? "not in the source" : "encrypted"),
                          "Judge this release apart, as app:FILE with -f for those values",
                          system::sha256(to_json(reference) + text.spelling()));
    unread.is_only_values = !reference["targetPath"].is_empty();
    unread.lacks_values = true;
    return std::nullopt;
  }

  void gather_values(helm::Values& values) {
    const auto inline_values = spec_["values"].is_map() ? spec_["values"] : Node::map();
    helm::Values winners;
    for (const auto& reference : spec_["valuesFrom"].items()) {
      const auto text = read_referred_values(reference);
      const auto target = reference["targetPath"].text();
      if (text && target.empty()) {
        add_referred_file(values, *text, reference);
      } else if (text) {
        const bool wins = beats_inline_values(values.tree(), inline_values, target);
        values.add(inline_values);
        add_single_value(values, reference, *text);
        if (wins) {
          add_single_value(winners, reference, *text);
        }
      }
    }
    values.add(helm::merge_values(inline_values, winners.tree()));
  }

  static void add_single_value(helm::Values& values, const Node& reference, const std::string& text) {
    const auto key = reference["targetPath"].spelling();
    const bool is_quoted = text.size() > 1 && text.front() == text.back() && text.find_first_of("'\"") == 0;
    if (reference["literal"].is_true()) {
      values.add_assignment(key, text, true);
    } else if (text.starts_with('{') && text.ends_with('}')) {
      values.add_assignments(key + "=" + text);
    } else {
      values.add_assignment(key, is_quoted ? text.substr(1, text.size() - 2) : text, is_quoted);
    }
  }

  static void add_referred_file(helm::Values& values, const std::string& text, const Node& reference) {
    try {
      values.add_file(text, fmt::format("{} {}", reference["kind"].text(), reference["name"].text()));
    } catch (const Error& error) {
      // The first line has the place and the cause; those after it quote the text.
      throw Error("{}", split(error.what(), '\n').front());
    }
  }

  Unit* unit_;
  Object definition_;
  Node spec_;
  const FindObject* find_;
  ChartRelease release_;
};

}  // namespace

Unit read_helm_release(const Object& definition, const Repository& repository, const FindObject& find) {
  const auto& spec = definition["spec"];
  auto unit = unit_defined_by(definition, Owner::Type::helm_release, repository);
  auto& owner = unit.owner;
  owner.is_suspended = spec["suspend"].is_true();
  owner.cascades = !owner.is_suspended;
  unit.destination = flux_destination(definition);
  unit.ns = spec["targetNamespace"].is_empty() ? definition.ns() : spec["targetNamespace"].text();
  const auto storage = spec["storageNamespace"].is_empty() ? definition.ns() : spec["storageNamespace"].text();
  // Flux uninstalls the release when any of these changes.
  owner.id += fmt::format(" as {}/{} in {}", unit.ns, flux_release_name(definition), storage);
  owner.upgrades_other_charts = spec["upgrade"]["chartNameChangeStrategy"].text() == "InPlaceUpdate";

  try {
    FluxReleaseReader(unit, find).add_to_unit();
  } catch (const Error& error) {
    unit.depends_on(std::to_string(Node::list({spec["values"], spec["valuesFrom"], spec["chartRef"]}).hash()));
    unit.fail(error);
  }
  return unit;
}

}  // namespace belay::source
