#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "helm/cli.hpp"
#include "k8s/manifests.hpp"
#include "source/cluster.hpp"
#include "source/cluster_reader.hpp"
#include "source/drift.hpp"
#include "source/stored_chart.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::source {
namespace {

// Runs the real helm on one release.
struct ReleaseReader {
  std::string name;
  std::string ns;
  const SourceOptions& options;

  Node run_helm(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), helm::helm_program());
    arguments.insert(arguments.end(), {"--output=json", "--namespace=" + ns});
    append(arguments, kubeconfig_flags(options, "--kube-context"));
    arguments.insert(arguments.end(), {"--", name});
    try {
      return read_document(system::output_of({std::move(arguments)}), "helm's output");
    } catch (const Error& error) {
      throw Error("cannot read the release {} in namespace {}: {}", name, ns, error.what());
    }
  }

  // The revision that the next `helm upgrade` starts from: after a failed one, the last that was deployed.
  Node read_deployed() const {
    Node latest = run_helm({"status"});
    const auto status = latest["info"]["status"].text();
    if (status == "deployed") {
      return latest;
    }
    if (status == "uninstalled") {
      throw Error("the release {} in namespace {} is uninstalled", name, ns);
    }
    Node revision = latest["version"];
    const Node history = run_helm({"history"});
    for (const Node& entry : history.items()) {
      if (entry["status"].text() == "deployed") {
        revision = entry["revision"];
      }
    }
    system::write_standard_error(
        fmt::format("belay: revision {} of {} is {}, so the cluster may differ from revision {}, which "
                    "is read; cluster:{} shows what runs\n",
                    latest["version"].spelling(), name, printable(status), revision.spelling(), ns));
    return run_helm({"status", "--revision=" + revision.spelling()});
  }
};

std::vector<Object> objects_of_release(const Node& release, const std::string& source_name) {
  auto documents = read_documents(release["manifest"].text(), source_name);
  for (const Node& hook : release["hooks"].items()) {
    for (const Document& document : read_documents(hook["manifest"].text(), source_name)) {
      documents.push_back({document.root, hook["path"].spelling()});
    }
  }
  return objects_in(documents, {.file = source_name, .release = release["name"].spelling(), .rendered = true});
}

// The CRDs of the groups that the release has objects of or, as an operator does, rights in.
std::vector<Object> read_crds_in_use(ClusterReader& reader) {
  std::set<std::string_view> groups;
  std::set<ObjectId> deployed;
  for (const Object& object : reader.manifests().objects) {
    groups.insert(object.group());
    deployed.insert(object.id());
    for (const Node& rule : object["rules"].items()) {
      for (const Node& group : rule["apiGroups"].items()) {
        groups.insert(group.text());
      }
    }
  }
  auto crds = reader.read_crds();
  std::erase_if(crds, [&](const Object& crd) {
    return !groups.contains(crd["spec"]["group"].text()) || deployed.contains(crd.id());
  });
  return crds;
}

}  // namespace

Source open_release(std::string_view name, const SourceOptions& options) {
  if (name.empty()) {
    throw Error("release: needs the name of a Helm release, as in release:events");
  }
  kube::Client client(target_of(options));
  ClusterReader reader(client, fmt::format("release:{}", name));
  Manifests& manifests = reader.manifests();
  const Node release = ReleaseReader{std::string(name), client.ns(), options}.read_deployed();
  manifests.default_namespace = client.ns();
  manifests.deployer = "helm";
  const auto profiles = options.profiles ? *options.profiles : profile::Profiles::built_in();
  reader.keep(read_drift(objects_of_release(release, manifests.name), client, reader, profiles));
  reader.keep(read_crds_in_use(reader));

  Source source{std::move(manifests)};
  if (auto chart = read_stored_chart(client, release, source.manifests.kube_version)) {
    source.charts.push_back(std::move(chart));
  }
  return source;
}

}  // namespace belay::source
