#include "helm/remote_chart.hpp"

#include <re2/re2.h>

#include "base/redact.hpp"

namespace belay::helm {
namespace {

// What the end of a reference says.
struct ReferenceParts {
  std::string name;
  std::string version;
  std::string digest;
};

ReferenceParts parts_of_reference(const RemoteChart& chart) {
  static const RE2 archive(R"((.+?)-(v?\d+\.\d+\.\d+.*)\.tgz)");
  static const RE2 tagged("(?s)([^:@]*):?([^@]*)@?(.*)");
  const auto last = chart.reference.substr(chart.reference.rfind('/') + 1);
  ReferenceParts parts;
  if (!chart.is_archive() || !RE2::FullMatch(last, archive, &parts.name, &parts.version)) {
    RE2::FullMatch(last, tagged, &parts.name, &parts.version, &parts.digest);
  }
  return parts;
}

}  // namespace

RemoteChart RemoteChart::in_repository(std::string_view url, const std::string& name, const std::string& version) {
  if (url.starts_with("oci://")) {
    return {"", std::string(without_last_slash(url)) + "/" + name, version};
  }
  return {std::string(url), name, version};
}

std::string RemoteChart::name() const { return parts_of_reference(*this).name; }

std::string RemoteChart::wanted_version() const {
  // Helm ignores a version that comes with the URL of an archive.
  return version.empty() || is_archive() ? parts_of_reference(*this).version : version;
}

std::string RemoteChart::digest() const { return parts_of_reference(*this).digest; }

bool RemoteChart::is_pinned() const {
  const bool has_url = !repository.empty() || reference.contains("://");
  return has_url && (digest().starts_with("sha256:") || is_exact_version(wanted_version()));
}

bool RemoteChart::is_archive() const {
  return repository.empty() && reference.contains("://") && !reference.starts_with("oci://");
}

std::string RemoteChart::host() const {
  static const RE2 authority("://(?:[^/]*@)?([^/?]*)");
  std::string found;
  RE2::PartialMatch(without_passwords(repository.empty() ? reference : repository), authority, &found);
  return found;
}

std::string RemoteChart::label() const { return without_passwords(reference + (version.empty() ? "" : "@" + version)); }

bool is_exact_version(std::string_view version) {
  static const RE2 exact(R"(v?\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?)");
  return RE2::FullMatch(std::string(version), exact);
}

std::string_view without_last_slash(std::string_view url) {
  url.remove_suffix(url.ends_with('/') ? 1 : 0);
  return url;
}

}  // namespace belay::helm
