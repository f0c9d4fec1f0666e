#include "base/text.hpp"
#include "document/write.hpp"
#include "source/cluster/cluster.hpp"
#include "source/cluster/deployed_release.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

// No helm command prints the chart, so it is read from Helm's Secret: gzipped JSON under two layers of base64.
Node read_chart_record(kube::Client& client, const Node& release) {
  const auto name = fmt::format("sh.helm.release.v1.{}.v{}", release["name"].text(), release["version"].spelling());
  const auto secret = client.get({"", "v1", "Secret", "secrets"}, release["namespace"].text(), name);
  if (!secret) {
    return {};
  }
  const auto encoded = decode_base64((*secret)["data"]["release"].text());
  const auto packed = decode_base64(encoded.value_or("")).value_or("");
  return read_document(system::gunzip(packed, "Helm's record of the release"), name)["chart"];
}

bool had_subcharts(const Node& chart, const Node& release) {
  return !chart["metadata"]["dependencies"].is_empty() ||
         release["manifest"].text().contains(fmt::format("# Source: {}/charts/", chart["metadata"]["name"].text()));
}

helm::LocalChart write_stored_chart(const Node& chart, const std::string& label) {
  std::map<std::string, std::string> files;
  for (const auto* part : {"templates", "files"}) {
    for (const Node& file : chart[part].items()) {
      files[file["name"].spelling()] = decode_base64(file["data"].text()).value_or("");
    }
  }
  files["Chart.yaml"] = to_yaml(chart["metadata"]);
  files["values.yaml"] = to_yaml(chart["values"]);
  if (!chart["schema"].is_empty()) {
    files["values.schema.json"] = decode_base64(chart["schema"].text()).value_or("");
  }
  return helm::LocalChart::write_folder(std::move(files), label);
}

}  // namespace

std::shared_ptr<const helm::Chart> read_stored_chart(kube::Client& client, const DeployedRelease& deployed,
                                                     const SourceOptions& options) {
  const Node& release = deployed.record();
  try {
    const Node chart = read_chart_record(client, release);
    if (chart.is_null() || had_subcharts(chart, release)) {
      return nullptr;
    }
    helm::RenderRequest installation{.chart = write_stored_chart(chart, "release:" + release["name"].spelling()),
                                     .release = release["name"].spelling(),
                                     .ns = release["namespace"].spelling(),
                                     .kube_version = client.server_version(),
                                     .is_upgrade = true,
                                     .cluster = helm_access(options),
                                     .revision = deployed.latest_revision()};
    read_api_versions(installation, options);
    installation.values.add(release["config"].is_map() ? release["config"] : Node::map());
    auto stored = std::make_shared<const helm::Chart>(std::move(installation));
    stored->render({});
    return stored;
  } catch (const system::SourceTooLarge&) {
    throw;
  } catch (const Error& error) {
    // The manifest is usable without the chart. Only the first line is shown, since later ones may quote the release's
    // values.
    system::write_warning(
        fmt::format("the deployed chart cannot be rendered again: {}", split(error.what(), '\n').front()));
    return nullptr;
  }
}

}  // namespace belay::source
