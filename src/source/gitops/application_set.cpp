#include "source/gitops/application_set.hpp"
namespace belay {
GeneratedApplications generate_applications(const Node&, const FindCheckout&, RenderTools&) {
  return {.unread = {"generators are not run yet"}};
}
}  // namespace belay
