#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "base/error.hpp"
#include "base/text.hpp"
#include "helm/values.hpp"
#include "source/source.hpp"

namespace belay::source {
namespace {

// Runs on tests/charts/shop with the Helm that scripts/tools installs.
class ShopChart : public testing::Test {
protected:
  void SetUp() override {
    const auto variable = [](const char* name, const std::filesystem::path& fallback) {
      const char* value = std::getenv(name);
      return value ? value : fallback;
    };
    const auto cache = variable("XDG_CACHE_HOME", variable("HOME", "/") / ".cache");
    const auto helm = variable("BELAY_TOOLS", cache / "belay/tools") / "helm4/bin/helm";
    if (!std::filesystem::exists(helm)) {
      GTEST_SKIP() << "helm is not installed: run scripts/tools helm4";
    }
    ::setenv("HELM_BIN", helm.c_str(), 1);
  }

  static Source open(std::vector<std::string> set_values = {}) {
    return open_source(BELAY_SOURCE_DIR "/tests/charts/shop",
                       {.set_values = std::move(set_values), .ns = "db", .release = "r"});
  }

  static const Object& first_of(const Manifests& manifests, std::string_view kind) {
    return *std::ranges::find(manifests.objects, kind, &Object::kind);
  }
};

TEST_F(ShopChart, TracesFieldsToTheKeysThatSetThem) {
  const auto source = open();
  for (const auto& [field, expected] : {
           std::pair("spec.replicas", "orders.members"),
           {"spec.template.spec.containers[0].image", "global.registry orders.image.repository orders.image.tag"},
           {"spec.template.spec.containers[0].env[0].value", "orders.schemaVersion"},
           {"spec.template.spec.containers[0].resources", "orders.resources"},
           {"spec.template.spec.hostNetwork", "orders.hostNetwork"},
           {"spec.template.spec.priorityClassName", "orders.priorityClassName"},
           {"spec.volumeClaimTemplates[0].spec.resources.requests.storage", "orders.volumes[0].size"},
           {"spec.serviceName", ""},
       }) {
    std::vector<std::string> keys;
    for (const auto& key : source.charts[0]->trace({"apps", "StatefulSet", "db", "r-orders"}, Path::parse(field))) {
      keys.push_back(key.text());
    }
    EXPECT_EQ(join(keys, " "), expected) << field;
  }
}

TEST_F(ShopChart, PutsOverridesOnTopOfAssignments) {
  const auto chart = open({"orders.members=5"}).charts[0];
  EXPECT_EQ(chart->all_values()["archive"]["global"]["registry"].text(), "registry.example");
  const auto pinned = chart->render(helm::with_override(chart->all_values(), {}, Path::parse("orders.members"), 6));
  EXPECT_EQ(first_of(pinned, "StatefulSet")["spec"]["replicas"], Node(6));
}

TEST_F(ShopChart, MarksRandomValuesAndTheCrdsFolder) {
  const auto manifests = open().manifests;
  EXPECT_EQ(first_of(manifests, "Secret").origin().unstable, std::vector{Path::parse("stringData.password")});
  EXPECT_TRUE(first_of(manifests, "StatefulSet").origin().unstable.empty());
  EXPECT_TRUE(first_of(manifests, "CustomResourceDefinition").origin().in_crds_folder);
  EXPECT_FALSE(first_of(manifests, "StatefulSet").origin().in_crds_folder);
}

TEST_F(ShopChart, KnowsWhichSubchartsAreSwitchedOn) {
  for (const auto& [assignments, expected] : {
           std::pair("x=1", "orders"),
           {"tags.extras=true,archive.cache.enabled=true", "orders archive archive.cache"},
           {"orders.enabled=false,orders.cache.enabled=true", ""},
       }) {
    const auto source = open({assignments});
    std::vector<std::string> enabled;
    for (const auto& subchart : source.charts[0]->subcharts()) {
      if (subchart.enabled) {
        enabled.push_back(subchart.path);
      }
    }
    EXPECT_EQ(join(enabled, " "), expected);
    const auto count = [&](std::string_view kind) {
      return static_cast<std::size_t>(std::ranges::count(source.manifests.objects, kind, &Object::kind));
    };
    EXPECT_EQ(count("StatefulSet") + count("ConfigMap"), enabled.size());
  }
}

}  // namespace
}  // namespace belay::source
