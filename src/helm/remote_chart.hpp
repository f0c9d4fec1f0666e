#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace belay::helm {

struct FetchOptions {
  bool offline = false;              // --offline
  std::vector<std::string> mirrors;  // --chart-mirror
};

// A chart in a Helm repository or an OCI registry.
struct RemoteChart {
  std::string repository;  // the URL of a Helm repository, if `reference` is a bare name
  std::string reference;   // that name, `REPO/NAME`, `oci://HOST/PATH/NAME[@DIGEST]` or the URL of an archive
  std::string version;     // or a range; empty for the newest

  // `url` is that of a Helm repository, or `oci://HOST/PATH`.
  static RemoteChart in_repository(std::string_view url, const std::string& name, const std::string& version);

  // The chart's own name, as far as the reference tells it.
  std::string name() const;
  // The version or range, be it in `version`, in a tag or in the name of an archive.
  std::string wanted_version() const;
  // `sha256:...`, or empty.
  std::string digest() const;
  // Whether it names one exact version or digest, and so means the same chart tomorrow.
  bool is_pinned() const;
  bool is_archive() const;
  // With its port.
  std::string host() const;
  // For messages: it holds no password.
  std::string label() const;
};

// `1.2.3` or `v1.2.3-rc.1`, but not `1.2`, which Helm takes for a range.
bool is_exact_version(std::string_view version);

std::string_view without_last_slash(std::string_view url);

}  // namespace belay::helm
