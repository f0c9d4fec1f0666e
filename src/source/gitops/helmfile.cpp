#include "source/gitops/helmfile.hpp"

#include "base/error.hpp"
namespace belay {
bool is_default_helmfile(std::string_view path) { return file_name(path).starts_with("helmfile.yaml"); }
bool is_helmfile(const Tree&, const std::string&) { return false; }
Paths helmfile_inputs(const Tree&, const std::string& file) { return {file}; }
std::vector<std::string> helmfile_environments(const Tree&, const std::string&, RenderTools&) { return {"default"}; }
HelmfileState evaluate_helmfile(const Tree&, const std::string&, const std::string&, RenderTools&) {
  throw Error("helmfiles are not read yet");
}
}  // namespace belay
