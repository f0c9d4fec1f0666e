#include "k8s/object.hpp"

#include <fmt/core.h>

namespace belay::inline k8s {

Object::Object(Node root, std::shared_ptr<const Origin> origin) : root_(std::move(root)), origin_(std::move(origin)) {
  static const auto no_origin = std::make_shared<const Origin>();
  if (!origin_) {
    origin_ = no_origin;
  }
  const auto api_version = root_["apiVersion"].text();
  const auto& metadata = root_["metadata"];
  id_ = {.group = api_version.contains('/') ? api_version.substr(0, api_version.find('/')) : std::string_view{},
         .kind = root_["kind"].text(),
         .ns = metadata["namespace"].text(),
         .name = metadata["name"].text()};
}

std::string_view Object::version() const {
  const auto api_version = root_["apiVersion"].text();
  return api_version.substr(api_version.find('/') + 1);
}

bool Object::is_live() const {
  const auto& metadata = root_["metadata"];
  return origin_->from_cluster || !metadata["uid"].is_empty() || !metadata["resourceVersion"].is_empty();
}

std::uint32_t Object::line_of(const Path& field) const {
  if (origin_->rendered || origin_->from_cluster) {
    return 0;
  }
  return locate(origin_->written.is_null() ? root_ : origin_->written, field).line;
}

std::string Object::display_name() const {
  return ns().empty() ? std::string(name()) : fmt::format("{}/{}", ns(), name());
}

Object Object::in_namespace(Text ns) const {
  auto placed = *this;
  placed.resolved_namespace_ = std::move(ns);
  placed.id_.ns = placed.resolved_namespace_;
  return placed;
}

Object Object::with_root(Node root) const {
  const Object edited(std::move(root), origin_);
  return edited.ns().empty() || ns().empty() ? edited.in_namespace(ns()) : edited;
}

bool defines_unit(const Object& object) {
  return object.is("kustomize.toolkit.fluxcd.io", "Kustomization") ||
         object.is("helm.toolkit.fluxcd.io", "HelmRelease") || object.is("argoproj.io", "Application") ||
         object.is("argoproj.io", "ApplicationSet");
}

}  // namespace belay::inline k8s
