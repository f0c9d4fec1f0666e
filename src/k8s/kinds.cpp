#include "k8s/kinds.hpp"

#include "base/embedded.hpp"
#include "document/read.hpp"

namespace belay::inline k8s {

std::span<const EmbeddedFile> embedded_kubernetes();

const Node& api_server_table(std::string_view name) {
  static const auto file = read_document(embedded_kubernetes().front().text, "kubernetes.yaml");
  return file[name];
}

}  // namespace belay::inline k8s
