#include <gtest/gtest.h>

#include "kube/credentials.hpp"
#include "kube/resource.hpp"
#include "system/files.hpp"

namespace belay::kube {
namespace {

TEST(Config, APodUsesItsServiceAccountAndFollowsItsToken) {
  const system::TemporaryFolder mount;
  system::write_file(mount.path() / "namespace", "db\n");
  system::write_file(mount.path() / "ca.crt", "authority");
  system::write_file(mount.path() / "token", "first\n");
  const Config config = in_cluster_config("fd00::1", "443", mount.path());
  EXPECT_EQ(config.server + " " + config.ns + " " + config.authority, "https://[fd00::1]:443 db authority");

  Credentials credentials(config);
  const auto first = credentials.current();
  EXPECT_FALSE(credentials.replace(*first));
  system::write_file(mount.path() / "token", "second");
  EXPECT_TRUE(credentials.replace(*credentials.current()));
  EXPECT_EQ(credentials.current()->headers.at(0), "Authorization: Bearer second");
}

TEST(Time, ReadsFractionsAndZones) {
  for (const auto* text : {"2026-01-02T03:04:05Z", "2026-01-02T03:04:05.678Z", "2026-01-02T05:34:05+02:30"}) {
    EXPECT_EQ(format_time(parse_time(text).value_or(Time{})), "2026-01-02T03:04:05.000000Z") << text;
  }
  EXPECT_FALSE(parse_time("2026-01-02T03:04:05") || parse_time("soon"));
}

TEST(Request, NamesStayInTheirPlace) {
  Request request = request_for("get", {"apps", "v1", "StatefulSet", "statefulsets"}, ApiPath{"a/b", "c?d"});
  request.add_query("labelSelector", "x=y&z");
  EXPECT_EQ(request.path, "/apis/apps/v1/namespaces/a%2Fb/statefulsets/c%3Fd?labelSelector=x%3Dy%26z");
}

TEST(Request, AComplaintAboutASecretIsWithheld) {
  const Request request = request_for("patch", {"", "v1", "Secret", "secrets"}, ApiPath{"db", "users"}, Node::map());
  EXPECT_FALSE(std::string_view(ApiError(request, {422, R"({"message": "bad: hunter2"})"}).what()).contains("hunter2"));
}

}  // namespace
}  // namespace belay::kube
