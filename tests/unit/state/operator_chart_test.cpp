#include "state/operator_chart.hpp"

#include <gmock/gmock.h>

#include <future>

#include "base/error.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "profile/import.hpp"
#include "state/state.hpp"

namespace belay::state {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const profile::Profiles& shipped() {
  static const auto profiles = profile::Profiles::built_in();
  return profiles;
}

std::vector<Node> manifests_of(std::string_view chart, std::string_view version, std::string_view values = "{}",
                               const profile::Profiles& profiles = shipped()) {
  return operator_manifests(profiles, chart, version, "ops", read_document(values, "values"));
}

struct Installed {
  std::string profile;
  std::string version;
  std::vector<std::string> watched;
  Node variable;
};

// The operator that a State finds in the stand-ins.
Installed install(std::string_view chart, std::string_view version, std::string_view values = "{}") {
  Manifests manifests;
  for (const auto& node : manifests_of(chart, version, values)) {
    manifests.objects.emplace_back(node);
  }
  const State state(std::move(manifests), shipped());
  if (state.operators().size() != 1) {
    return {};
  }
  const auto& found = state.operators().front();
  return {found.profile->name, found.version ? found.version->text() : "", found.watched, found.variable};
}

profile::Profiles with_catalogue(std::string text) {
  return profile::Profiles::built_in({{"zookeeper/catalogue.yaml", "mine.yaml", std::move(text)}});
}

TEST(OperatorChart, EveryListedVersionGivesItsOperator) {
  for (const auto* profile : shipped().all()) {
    EXPECT_EQ(!profile->charts.empty(), profile->operator_model.has_value()) << profile->name;
    for (const auto& chart : profile->charts) {
      for (const auto& listed : chart.versions) {
        const auto version = listed.of_chart.highest->text();
        const auto found = install(chart.name, version);
        EXPECT_EQ(found.profile, profile->name) << chart.name << " " << version;
        EXPECT_EQ(found.version, listed.of_operator.text()) << chart.name << " " << version;
      }
    }
  }
}

TEST(OperatorChart, OnlyAnExactListedVersionIsKnown) {
  EXPECT_EQ(install("cloudnative-pg", "v0.23.2").version, "1.25.1");
  for (const auto* version : {"", "*", "0.23", "0.23.x", "^0.23.0", ">=0.23.0", "0.23.0 - 0.24.0", "0.23.0-rc1"}) {
    EXPECT_THAT(manifests_of("cloudnative-pg", version), IsEmpty()) << version;
  }
  EXPECT_THAT(manifests_of("cloudnative-pg", "9.0.0", "image: {tag: 1.25.1}"), IsEmpty());
  EXPECT_THAT(manifests_of("podinfo", "0.23.2"), IsEmpty());
}

TEST(OperatorChart, ValuesOverrideTheImage) {
  const auto found = install("psmdb-operator", "1.21.2", "image: {repository: mirror.example.com/any, tag: 1.20.1}");
  EXPECT_EQ(found.profile, "percona-mongodb");
  EXPECT_EQ(found.variable["image"].text(), "mirror.example.com/any:1.20.1");
  EXPECT_EQ(found.version, "1.20.1");
}

TEST(OperatorChart, ValuesDecideWhatIsWatched) {
  EXPECT_THAT(install("pxc-operator", "1.18.0").watched, ElementsAre("ops"));
  EXPECT_THAT(install("pxc-operator", "1.18.0", "watchAllNamespaces: true").watched, IsEmpty());
  EXPECT_THAT(install("strimzi-kafka-operator", "0.45.0", "watchNamespaces: [a]").watched, ElementsAre("a", "ops"));
  EXPECT_THAT(install("eck-operator", "2.16.1", "managedNamespaces: [a, b]").watched, ElementsAre("a", "b"));
  EXPECT_THAT(install("cloudnative-pg", "0.24.0", "config: {clusterWide: false}").watched, ElementsAre("ops"));
  // This chart is older than the key.
  EXPECT_THAT(install("cloudnative-pg", "0.22.1", "config: {clusterWide: false}").watched, IsEmpty());
}

TEST(OperatorChart, SettingsComeThroughAConfigMap) {
  const auto found =
      install("cloudnative-pg", "0.26.0", "config: {data: {ENABLE_INSTANCE_MANAGER_INPLACE_UPDATES: true}}");
  EXPECT_EQ(found.variable["settings"]["ENABLE_INSTANCE_MANAGER_INPLACE_UPDATES"].text(), "true");
  EXPECT_EQ(manifests_of("cloudnative-pg", "0.26.0", "config: {create: false}").size(), 1);
}

TEST(OperatorChart, ValuesCanMoveOrStopTheOperator) {
  const auto manifests = manifests_of("psmdb-operator", "1.22.0", "{namespaceOverride: other, replicaCount: 0}");
  ASSERT_EQ(manifests.size(), 1);
  EXPECT_EQ(Object(manifests[0]).name(), "psmdb-operator");
  EXPECT_EQ(Object(manifests[0]).ns(), "other");
  EXPECT_EQ(manifests[0]["spec"]["replicas"].integer(), 0);
}

TEST(OperatorChart, ValuesThatNeedHelmOrDoNotFitGiveNothing) {
  EXPECT_THAT(manifests_of("cloudnative-pg", "0.26.0", "additionalEnv: [{name: A, value: '{{ .Release.Name }}'}]"),
              IsEmpty());
  EXPECT_THAT(manifests_of("psmdb-operator", "1.22.0", "image: {repository: [a]}"), IsEmpty());
}

TEST(OperatorChart, AUsersCatalogueCanListCharts) {
  const auto profiles = with_catalogue(R"(
format: 1
charts:
- {name: ours, versions: {2.0.0..2.1.3: {operator: 0.2.15, suffix: -fips}}, image: "'zk:' + version + chart.suffix"}
)");
  const auto manifests = manifests_of("ours", "2.1.0", "{}", profiles);
  ASSERT_EQ(manifests.size(), 1);
  EXPECT_EQ(manifests[0]["spec"]["template"]["spec"]["containers"].item(0)["image"].text(), "zk:0.2.15-fips");
  EXPECT_THAT(manifests_of("ours", "2.1.4", "{}", profiles), IsEmpty());
}

TEST(OperatorChart, AFaultyEntryNamesItsLine) {
  EXPECT_THAT([] { with_catalogue("format: 1\ncharts:\n- name: a\n  versions: 1.0.0\n  image: spec.image\n"); },
              testing::ThrowsMessage<Error>(HasSubstr("mine.yaml:5: image")));
}

TEST(OperatorChart, ChartsDoNotMakeASavedPlanStale) {
  const auto plain = with_catalogue("{format: 1}").digest("zookeeper");
  EXPECT_EQ(with_catalogue("{format: 1, charts: [{name: a, versions: 1.0.0, image: version}]}").digest("zookeeper"),
            plain);
  EXPECT_NE(with_catalogue("{format: 1, releases: [1.0.0]}").digest("zookeeper"), plain);
}

TEST(OperatorChart, AnImportKeepsTheCharts) {
  auto profile = *shipped().find("percona-mongodb");
  profile.import = cel::Expression::constant(read_document("[{version: 9.0.0}]", "releases"));
  const auto imported = profile::import_releases(profile, profile.catalogue.document(), {}, "file");
  ASSERT_TRUE(imported);
  const auto profiles =
      profile::Profiles::built_in({{"percona-mongodb/catalogue.yaml", "imported", to_yaml(*imported)}});
  EXPECT_THAT(manifests_of("psmdb-operator", "1.21.2", "{}", profiles),
              ElementsAre(manifests_of("psmdb-operator", "1.21.2").at(0)));
}

TEST(OperatorChart, ThreadsMayAskAtOnce) {
  const auto profiles = profile::Profiles::built_in();
  std::vector<std::future<std::vector<Node>>> answers;
  answers.reserve(8);
  for (int i = 0; i < 8; ++i) {
    answers.push_back(
        std::async(std::launch::async, [&] { return manifests_of("eck-operator", "3.0.0", "{}", profiles); }));
  }
  for (auto& answer : answers) {
    EXPECT_EQ(answer.get(), manifests_of("eck-operator", "3.0.0"));
  }
}

}  // namespace
}  // namespace belay::state
