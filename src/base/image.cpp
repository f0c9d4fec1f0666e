#include "base/image.hpp"

#include <re2/re2.h>

#include "base/text.hpp"

namespace belay::inline base {
namespace {

// The host that a repository starts with, or nothing.
std::string_view host_of(std::string_view repository) {
  const auto first = repository.substr(0, repository.find('/'));
  const bool is_host = first.size() < repository.size() && (first.find_first_of(".:") != std::string_view::npos ||
                                                            first == "localhost" || first != lower_case(first));
  return is_host ? first : std::string_view{};
}

std::string_view canonical_registry(std::string_view host) {
  const auto name = lower_case(host);
  const bool is_hub =
      name.empty() || name == "docker.io" || name == "index.docker.io" || name == "registry-1.docker.io";
  return is_hub ? "docker.io" : host;
}

}  // namespace

Image Image::parse(std::string_view reference) {
  Image image{.is_cut_short = reference.ends_with(':') || reference.ends_with('@') || reference.contains(":@")};
  if (const auto at = reference.find('@'); at != std::string_view::npos) {
    image.digest = reference.substr(at + 1);
    reference = reference.substr(0, at);
  }
  if (const auto colon = reference.find_last_of(":/"); colon != std::string_view::npos && reference[colon] == ':') {
    image.tag = reference.substr(colon + 1);
    reference = reference.substr(0, colon);
  }
  image.repository = reference;
  return image;
}

bool Image::is_valid() const {
  static const RE2 grammar(R"(((\[[0-9a-fA-F:]+\]|[a-zA-Z0-9][a-zA-Z0-9.-]*)(:\d+)?/)?)"
                           R"([a-z0-9]+(([./_]|__|-+)[a-z0-9]+)*(:\w[\w.-]*)?(@[a-z][a-z0-9+._-]*:[0-9a-fA-F]{32,})?)");
  return !is_cut_short && tag.size() <= 128 && RE2::FullMatch(text(), grammar);
}

std::string_view Image::registry() const { return canonical_registry(host_of(repository)); }

std::string Image::full_repository() const {
  const auto host = host_of(repository);
  const auto path = std::string_view(repository).substr(host.empty() ? 0 : host.size() + 1);
  const bool is_official = registry() == "docker.io" && !path.contains('/');
  return lower_case(registry()).append(is_official ? "/library/" : "/").append(path);
}

std::string_view Image::name() const { return std::string_view(repository).substr(repository.rfind('/') + 1); }

bool Image::comes_from(std::string_view place) const {
  place.remove_suffix(place.ends_with('/') ? 1 : 0);
  const auto host = place.substr(0, place.find('/'));
  const auto prefix = lower_case(canonical_registry(host)).append(place.substr(host.size())).append("/");
  return full_repository().append("/").starts_with(prefix);
}

std::string Image::text() const {
  return repository + (tag.empty() ? "" : ":") + tag + (digest.empty() ? "" : "@") + digest;
}

}  // namespace belay::inline base
