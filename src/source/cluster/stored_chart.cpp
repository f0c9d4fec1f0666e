#include "source/cluster/stored_chart.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "source/chart.hpp"
#include "source/cluster/cluster.hpp"
#include "system/descriptor.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

struct RecordTooLarge {};

std::string gunzip_record(std::string compressed) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(compressed.data());
  stream.avail_in = static_cast<uInt>(compressed.size());
  int result = inflateInit2(&stream, MAX_WBITS + 16);
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
  std::string bytes;
  std::array<char, system::read_block> buffer{};
  bytes.reserve(buffer.size());
  while (result == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    result = inflate(&stream, Z_NO_FLUSH);
    if (stream.total_out > limits::source_bytes) {
      throw RecordTooLarge{};
    }
    bytes.append(buffer.data(), buffer.size() - stream.avail_out);
  }
  if (result != Z_STREAM_END) {
    throw Error("Helm's record of the release is broken");
  }
  return bytes;
}

// No helm command prints the chart, so it is read from Helm's Secret: gzipped JSON under two layers of base64.
Node read_chart_record(kube::Client& client, const Node& release) {
  const auto name = fmt::format("sh.helm.release.v1.{}.v{}", release["name"].text(), release["version"].spelling());
  const auto secret = client.get({"", "v1", "Secret", "secrets"}, release["namespace"].text(), name);
  if (!secret) {
    return {};
  }
  const auto encoded = decode_base64((*secret)["data"]["release"].text());
  return read_document(gunzip_record(decode_base64(encoded.value_or("")).value_or("")), name)["chart"];
}

bool had_subcharts(const Node& chart, const Node& release) {
  return !chart["metadata"]["dependencies"].is_empty() ||
         release["manifest"].text().contains(fmt::format("# Source: {}/charts/", chart["metadata"]["name"].text()));
}

void write_stored_chart(const Node& chart, const std::filesystem::path& folder) {
  const auto write = [&](const std::filesystem::path& name, std::string_view content) {
    if (name.is_absolute() || std::ranges::find(name, "..") != name.end()) {
      throw Error("its file {} lies outside the chart", printable(name.string()));
    }
    system::write_scratch_file(folder / name, content);
  };
  for (const auto* part : {"templates", "files"}) {
    for (const Node& file : chart[part].items()) {
      write(file["name"].text(), decode_base64(file["data"].text()).value_or(""));
    }
  }
  write("Chart.yaml", to_yaml(chart["metadata"]));
  write("values.yaml", to_yaml(chart["values"]));
  if (!chart["schema"].is_empty()) {
    write("values.schema.json", decode_base64(chart["schema"].text()).value_or(""));
  }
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
    const auto folder = std::make_shared<system::TemporaryFolder>();
    write_stored_chart(chart, folder->path());
    helm::RenderRequest installation{
        .chart = helm::LocalChart::open(folder->path(), fmt::format("release:{}", release["name"].text()), folder),
        .release = release["name"].spelling(),
        .ns = release["namespace"].spelling(),
        .kube_version = client.server_version(),
        .is_upgrade = true,
        .cluster = helm_access(options),
        .revision = deployed.latest_revision()};
    read_api_versions(installation, options);
    installation.values.add(release["config"].is_map() ? release["config"] : Node::map());
    return open_chart(std::move(installation)).charts.at(0);
  } catch (const RecordTooLarge&) {
    throw Error("Helm's record of the release passes the limit of {} MiB for a source", limits::source_bytes >> 20U);
  } catch (const Error& error) {
    // The manifest is usable without the chart. Only the first line is shown, since later ones may quote the release's
    // values.
    system::write_standard_error(fmt::format("belay: the deployed chart cannot be rendered again: {}\n",
                                             printable(split(error.what(), '\n').front())));
    return nullptr;
  }
}

}  // namespace belay::source
