#include "k8s/live.hpp"

#include <gtest/gtest.h>

#include "document/read.hpp"
#include "k8s/pod.hpp"

namespace belay {
namespace {

TEST(Live, OnlyQuantitiesMayBeRespelled) {
  const auto holds = [](const char* live, const char* wanted) {
    return satisfies(read_document(live, "live"), read_document(wanted, "wanted"));
  };
  EXPECT_TRUE(holds("{memory: 1Gi, extra: 1}", "{memory: 1024Mi, paused: false}"));
  EXPECT_FALSE(holds("{version: '17.1'}", "{version: '17.10'}"));
  EXPECT_FALSE(holds("{args: [a, b]}", "{args: [a]}"));
}

TEST(Pod, IsStuckUnlessItIsStartingNormally) {
  const auto waiting_for = [](const std::string& reason) {
    return Object(
        read_document("{spec: {initContainers: [{name: setup, image: 'tools:1'}]}, status: "
                      "{initContainerStatuses: [{name: setup, state: {waiting: {reason: " +
                          reason + "}}}]}}",
                      "pod"));
  };
  EXPECT_FALSE(stuck_container(waiting_for("PodInitializing")));
  const auto pod = waiting_for("ErrImagePull");
  const auto stuck = stuck_container(pod).value_or(StuckContainer{});
  EXPECT_EQ(stuck.image, "tools:1");
  EXPECT_TRUE(stuck.is_init);
  EXPECT_FALSE(is_pod_ready(pod));
}

}  // namespace
}  // namespace belay
