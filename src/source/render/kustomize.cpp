#include "source/render/kustomize.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/redact.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "k8s/manifests.hpp"
#include "source/render/kustomize_files.hpp"
#include "system/digest.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::source {
namespace {

constexpr std::string_view origin_annotation = "config.kubernetes.io/origin";

// kubectl has kustomize built in.
std::vector<std::string> kustomize_command() {
  if (system::find_program("kustomize")) {
    return {"kustomize", "build"};
  }
  if (system::find_program("kubectl")) {
    return {"kubectl", "kustomize"};
  }
  throw system::MissingProgram("a kustomization needs kustomize or kubectl, and neither is on PATH");
}

std::string run_kustomize(const std::filesystem::path& top, const std::string& folder, bool allows_exec) {
  // Flux lifts the restriction too. The private copy holds nothing but the inputs.
  auto arguments = kustomize_command();
  append(arguments, {"--load-restrictor=LoadRestrictionsNone", top / folder});
  if (allows_exec) {
    append(arguments, {"--enable-alpha-plugins", "--enable-exec"});
  }
  auto outcome = system::run(
      {.arguments = std::move(arguments), .environment = {{"KUBECONFIG", "/dev/null"}, {"GIT_TERMINAL_PROMPT", "0"}}});
  if (outcome.status != 0) {
    // Further lines, and what is in braces, may quote the object that it stumbled on.
    static const RE2 quoted_object(R"((map\[|\{").*)");
    auto said = outcome.errors.substr(std::min(outcome.errors.find("rror: ") + 6, outcome.errors.size()));
    said = replace_all(said.substr(0, said.find('\n')), top.native() + "/", "");
    RE2::Replace(&said, quoted_object, "...");
    throw Error("kustomize failed: {}", without_passwords(said));
  }
  return std::move(outcome.output);
}

// `resources` is the text of resources.yaml, which the kustomization may list.
std::string run_kustomize_on(const Node& kustomization, std::string_view resources) {
  const system::TemporaryFolder scratch;
  system::write_scratch_file(scratch.path() / "resources.yaml", resources);
  system::write_scratch_file(scratch.path() / "kustomization.yaml", to_yaml(kustomization));
  return run_kustomize(scratch.path(), "", false);
}

Node without_annotation(const Node& root, std::string_view key) {
  const auto rest = root["metadata"]["annotations"].without(key);
  return root.with("metadata", rest.is_empty() ? root["metadata"].without("annotations")
                                               : root["metadata"].with("annotations", rest));
}

std::string yaml_stream(const std::vector<Object>& objects) {
  std::string text;
  for (const auto& object : objects) {
    text += "---\n" + to_yaml(object.root());
  }
  return text;
}

// A resource that names a version or a commit is fetched once, and any other on each run.
std::string fetch_remote_resource(const std::string& url, RenderTools& tools) {
  static const RE2 pinned(R"(\d+\.\d+\.\d+|[0-9a-f]{40})");
  const system::DiskCache cache("resources");
  const bool is_offline = tools.options().fetch.offline;
  if (auto stored = cache.read(url); stored && (is_offline || RE2::PartialMatch(url, pinned))) {
    return std::move(*stored);
  }
  if (is_offline || (!url.starts_with("http") && !url.starts_with("ssh://") && url.contains("://"))) {
    throw Error("{} is not in the cache{}", without_passwords(url), is_offline ? ", and belay is offline" : "");
  }
  auto text = run_kustomize_on(Node::map({{"resources", Node::list({url})}}), "");
  cache.write(url, text);
  return text;
}

ChartRelease inflated_release(const SharedTree& tree, const OutsideEntry& chart, const Node& kustomization) {
  const auto& entry = chart.entry;
  const auto folder = parent_path(chart.kustomization);
  const auto name = entry["name"].spelling();
  const auto repository = entry["repo"].spelling();
  ChartRelease release;
  if (const auto local = find_inflated_chart(*tree, folder, entry)) {
    release.tree = tree;
    release.path = *local;
  } else if (repository.empty()) {
    throw Error("the chart {} is not in {}", printable(name), printable(tree->label(folder)));
  } else {
    release.remote = helm::RemoteChart::in_repository(repository, name, entry["version"].spelling());
  }
  auto& installation = release.installation;
  installation.release = entry["releaseName"].spelling();
  installation.ns = (entry["namespace"].is_empty() ? kustomization : entry)["namespace"].spelling();
  installation.kube_version = entry["kubeVersion"].spelling();
  installation.api_versions = mapped(entry["apiVersions"].items(), &Node::spelling);
  installation.crds =
      entry["includeCRDs"].is_true() ? helm::RenderRequest::Crds::upgraded : helm::RenderRequest::Crds::skipped;

  const auto add_file = [&](const Node& file) {
    const auto path = *join_path(folder, file.spelling());
    installation.values.add_file(tree->read(path), tree->label(path));
  };
  const auto merge = entry["valuesMerge"].text();
  const auto& inline_values = entry["valuesInline"];
  if (!entry["valuesFile"].is_empty() && (merge != "replace" || inline_values.is_empty())) {
    add_file(entry["valuesFile"]);
  }
  if (inline_values.is_map() && merge == "merge") {
    installation.values.add_under(inline_values);
  } else if (inline_values.is_map()) {
    installation.values.add(inline_values);
  }
  std::ranges::for_each(entry["additionalValuesFiles"].items(), add_file);
  return release;
}

// One build, in a private copy. What kustomize would fetch, belay fetches through its cache and lists as a resource.
class KustomizeBuild {
public:
  KustomizeBuild(SharedTree tree, std::string folder, const Node& kustomization, Unit& unit)
      : tree_(std::move(tree)),
        folder_(std::move(folder)),
        files_(follow_kustomization(*tree_, folder_, kustomization, unit.tools().options().allows_exec)),
        unit_(&unit),
        tools_(&unit.tools()) {}

  std::vector<Object> build() {
    unit_->add_inputs(*tree_, files_.all(), folder_);
    std::string kustomizations;
    for (const auto& [path, kustomization] : files_.kustomizations) {
      kustomizations += relative_path(path, folder_) + to_json(kustomization);
    }
    digest_ = system::sha256(kustomizations + tree_->digest(files_.all(), folder_));
    unit_->depends_on(digest_);
    if (!files_.error.empty()) {
      throw Error("{}", files_.error);
    }
    for (const auto& entry : files_.outside) {
      resolve(entry);
    }
    for (const auto& [path, text] : added_) {
      digest_ = system::sha256(digest_ + text);
    }
    const auto render = [&] { return render_copy(); };
    const auto& documents = tools_->options().allows_exec
                                ? tools_->once(digest_ + folder_ + whole_tree_digest(*tree_), render)
                                : tools_->cached(kustomize_command().front(), digest_, render);
    return mapped(objects_in(documents, {.file = tree_->label(folder_), .rendered = true}),
                  [&](const Object& object) { return with_origin(object); });
  }

private:
  // What a patch or a transformer above it does to a part that was left out is not known either.
  std::string digest_of_part(const OutsideEntry& entry) const {
    auto read = entry.files;
    auto described = Node::list({entry.entry});
    for (const auto& [path, kustomization] : files_.kustomizations) {
      auto edits = kustomization;
      for (const auto* adds_objects : {"resources", "bases", "configMapGenerator", "secretGenerator"}) {
        edits = edits.without(adds_objects);
      }
      if (path == entry.kustomization || !is_inside(path, parent_path(entry.kustomization))) {
        described = described.with_item(described.items().size(), edits);
      }
    }
    std::ranges::copy_if(files_.others, std::inserter(read, read.end()), [&](const std::string& file) {
      return !files_.kustomizations.contains(file) && tree_->is_file(file) && tree_->read(file).contains("spec");
    });
    return system::sha256(std::to_string(described.hash()) + tree_->digest(read, folder_));
  }

  void add_as_resource(const OutsideEntry& entry, std::string text) {
    auto& kustomization = files_.kustomizations[entry.kustomization];
    const auto name = fmt::format("belay-resource-{}.yaml", added_.size());
    kustomization = with_items(kustomization, "resources", std::array{Node(name)});
    added_[*join_path(parent_path(entry.kustomization), name)] = std::move(text);
  }

  void add_chart(const OutsideEntry& entry) {
    const auto release = inflated_release(tree_, entry, files_.kustomizations[entry.kustomization]);
    Unit part{.repository = unit_->repository,
              .owner = unit_->owner,
              .file = tree_->label(entry.kustomization),
              .ns = release.installation.ns,
              .releases = {release}};
    render_releases(part, false);
    std::erase_if(part.objects, [&](const Object& object) {
      const auto hook = object.annotation("helm.sh/hook");
      return (entry.entry["skipHooks"].is_true() && !hook.empty()) ||
             (entry.entry["skipTests"].is_true() && hook.starts_with("test"));
    });
    add_as_resource(entry, yaml_stream(part.objects));
    for (auto& unread : part.unread) {
      unread.digest = digest_of_part(entry);
      unit_->unread.push_back(std::move(unread));
    }
    unit_->has_failed = unit_->has_failed || part.has_failed;
  }

  void resolve(const OutsideEntry& entry) {
    using enum OutsideEntry::Type;
    if (entry.type == helm_chart) {
      add_chart(entry);
      return;
    }
    if (entry.type == remote_resource) {
      try {
        const auto url = entry.entry.spelling();
        add_as_resource(entry,
                        tools_->remote_resources().get(url, [&] { return fetch_remote_resource(url, *tools_); }));
      } catch (const Error& error) {
        unit_->has_failed = true;
        unit_->add_unread(fmt::format("a remote resource was left out: {}", error.what()),
                          "Run belay once where it can be fetched", digest_of_part(entry));
      }
      return;
    }
    const auto reason = fmt::format("{} has a plugin or a remote component, which belay does not run",
                                    tree_->label(entry.kustomization));
    unit_->add_unread(reason, "If you trust the change, give --allow-exec",
                      entry.type == generator ? digest_of_part(entry) : digest_);
  }

  std::string render_copy() {
    const system::TemporaryFolder scratch;
    const bool allows_exec = tools_->options().allows_exec;
    tree_->copy(allows_exec ? whole_tree(*tree_) : files_.all(), scratch.path());
    for (const auto& [path, text] : added_) {
      system::write_scratch_file(scratch.path() / path, text);
    }
    for (auto [path, kustomization] : files_.kustomizations) {
      // This also keeps kustomize from refusing one that lists nothing.
      if (parent_path(path) == folder_ || kustomization["resources"].is_empty()) {
        kustomization = with_items(kustomization, "buildMetadata", std::array{Node("originAnnotations")});
      }
      system::write_scratch_file(scratch.path() / path, to_yaml(kustomization));
    }
    return run_kustomize(scratch.path(), folder_, allows_exec);
  }

  // Gives the object the file that it is written in, so that findings can point there.
  Object with_origin(const Object& object) const {
    const auto noted = read_document(object.annotation(origin_annotation), "an origin annotation");
    auto file = join_path(folder_, (noted["path"].is_empty() ? noted["configuredIn"] : noted["path"]).text());
    if (!file || !tree_->is_file(*file)) {
      const auto folder = file && added_.contains(*file) ? parent_path(*file) : folder_;
      file = find_kustomization(*tree_, folder).value_or(folder);
    }
    Origin origin{.file = tree_->label(*file), .written = Node::map()};
    if (files_.resources.contains(*file)) {
      for (const auto& document : tree_->documents(*file)) {
        const Object written(document.root);
        const bool is_candidate = written.kind() == object.kind() && object.name().contains(written.name());
        if (written.kind() == object.kind() && (origin.written.is_empty() || is_candidate)) {
          origin.written = document.root;
        }
        if (is_candidate && written.name() == object.name()) {
          break;
        }
      }
    }
    return Object(without_annotation(object.root(), origin_annotation), std::make_shared<const Origin>(origin));
  }

  SharedTree tree_;
  std::string folder_;
  KustomizeFiles files_;
  std::map<std::string, std::string> added_;  // by path
  std::string digest_;
  Unit* unit_;
  RenderTools* tools_;
};

}  // namespace

std::optional<std::string> find_kustomization(const Tree& tree, const std::string& folder) {
  for (const auto* name : {"kustomization.yaml", "kustomization.yml", "Kustomization"}) {
    if (auto path = child_path(folder, name); tree.is_file(path)) {
      return path;
    }
  }
  return std::nullopt;
}

Node read_kustomization(const Tree& tree, const std::string& folder) {
  const auto file = find_kustomization(tree, folder);
  return file && !tree.documents(*file).empty() ? tree.first_document(*file) : Node::map();
}

Node with_items(const Node& kustomization, std::string_view key, std::span<const Node> more) {
  std::vector<Node> items(kustomization[key].items().begin(), kustomization[key].items().end());
  items.insert(items.end(), more.begin(), more.end());
  return more.empty() ? kustomization : kustomization.with(key, Node::list(std::move(items)));
}

Node with_deployer_options(Node kustomization, const Node& options) {
  for (const auto* key : {"namespace", "namePrefix", "nameSuffix"}) {
    if (!options[key].is_empty()) {
      kustomization = kustomization.with(key, options[key]);
    }
  }
  for (const auto* key : {"patches", "components"}) {
    kustomization = with_items(kustomization, key, options[key].items());
  }
  for (const auto& image : options["images"].items()) {
    const auto all = kustomization["images"];
    const auto same = std::ranges::find(all.items(), image["name"], [](const Node& item) { return item["name"]; });
    kustomization =
        kustomization.with("images", all.with_item(static_cast<std::size_t>(same - all.items().begin()), image));
  }
  return kustomization;
}

Paths kustomization_inputs(const Tree& tree, const std::string& folder) {
  try {
    return follow_kustomization(tree, folder, read_kustomization(tree, folder), false).all();
  } catch (const Error&) {
    return tree.file_set(folder);
  }
}

void add_kustomization(const SharedTree& tree, const std::string& folder, Unit& unit,
                       const std::function<Node(Node)>& edit) {
  if (const auto file = find_kustomization(*tree, folder)) {
    unit.read_input(*tree, *file);
  }
  const auto kustomization = edit(read_kustomization(*tree, folder));
  unit.add_objects(KustomizeBuild(tree, tree->resolve(folder).value_or(folder), kustomization, unit).build());
}

void add_folder(const std::string& folder, Unit& unit) {
  const auto& tree = unit.repository->tree();
  if (find_kustomization(*tree, folder)) {
    add_kustomization(tree, folder, unit);
    return;
  }
  for (const auto& file : find_manifest_files(*tree, folder)) {
    unit.add_manifest(*tree, file);
  }
}

std::vector<Object> kustomize_objects(const std::vector<Object>& objects, const Node& kustomization,
                                      RenderTools& tools) {
  constexpr std::string_view index_annotation = "belay/index";
  std::vector<Object> result;
  std::vector<Object> marked;
  for (std::size_t i = 0; i < objects.size(); ++i) {
    // Helm gives a post-renderer neither of these.
    if (objects[i].origin().in_crds_folder || !objects[i].annotation("helm.sh/hook").empty()) {
      result.push_back(objects[i]);
      continue;
    }
    const auto mark = Path::parse("metadata.annotations").key(index_annotation);
    marked.emplace_back(with_value(objects[i].root(), mark, std::to_string(i)));
  }
  if (std::ranges::any_of(kustomization["patches"].items(),
                          [](const Node& item) { return !item["path"].is_empty(); })) {
    throw Error("a post-renderer's patch must be written inline");
  }
  auto edits = Node::map({{"resources", Node::list({"resources.yaml"})}});
  for (const auto* key : {"patches", "images"}) {
    edits = with_items(edits, key, kustomization[key].items());
  }
  const auto input = yaml_stream(marked);
  const auto& documents =
      tools.cached(kustomize_command().front(), to_json(edits) + input, [&] { return run_kustomize_on(edits, input); });
  for (const auto& document : documents) {
    // A patch that replaces all annotations takes the mark along.
    const Object patched(document.root);
    const auto index = static_cast<std::size_t>(parse_integer(patched.annotation(index_annotation)).value_or(0));
    const auto& source = objects.at(index < objects.size() ? index : 0);
    result.emplace_back(without_annotation(document.root, index_annotation),
                        std::make_shared<const Origin>(source.origin()));
  }
  return result;
}

}  // namespace belay::source
