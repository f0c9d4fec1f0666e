#include "doctor/doctor.hpp"

#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "doctor/kubectl_commands.hpp"
#include "document/read.hpp"
#include "k8s/manifests.hpp"

namespace belay::doctor {
namespace {

TEST(Times, NoScheduleWaitsLongerThanItsLongestGap) {
  const std::vector<std::pair<std::string_view, std::optional<Seconds>>> cases{
      {"*/5 * * * *", hour},     {"0 */6 * * *", 6 * hour}, {"0 2 * * *", day},      {"CRON_TZ=UTC 0  2 * * ?", day},
      {"0 2 * * 1-5", 7 * day},  {"0 2 */3 * *", 3 * day},  {"0 2 1 * *", 31 * day}, {"0 2 31 * *", 62 * day},
      {"0 2 1 1 *", 366 * day},  {"0 */0 * * *", hour},     {"0 */99 * * *", day},   {" @daily ", day},
      {"0 2 * *", std::nullopt}, {"nightly", std::nullopt}, {"", std::nullopt}};
  for (const auto& [schedule, gap] : cases) {
    EXPECT_TRUE(longest_gap(schedule) == gap) << schedule;
  }
}

TEST(Times, WhatIsUndatedIsNeverOld) {
  EXPECT_EQ(since("1970-01-02T00:00:00Z", 3 * day), 2 * day);
  for (const auto& never : {Node(), Node("0001-01-01T00:00:00Z"), Node("yesterday"), Node(12)}) {
    EXPECT_EQ(since(never, 3 * day), 0);
  }
}

TEST(Times, SpansAreInTheirLargestUsefulUnit) {
  for (const auto& [span, words] :
       {std::pair{-hour, "0 minutes"}, {minute, "1 minute"}, {47 * hour, "47 hours"}, {49 * hour, "2 days"}}) {
    EXPECT_EQ(duration_text(span), words);
  }
}

TEST(Times, NowInAnExportIsNotATimeThatLiesAhead) {
  const Object certificate(
      read_document(R"({kind: Certificate, metadata: {name: a, creationTimestamp: "1970-01-02T00:00:00Z"},
      status: {renewalTime: "1980-01-01T00:00:00Z", conditions: [{lastTransitionTime: "1970-01-03T00:00:00Z"}]}})",
                    "test"));
  EXPECT_TRUE(newest_timestamp(Inventory({.objects = {certificate}})) == 2 * day);
}

TEST(Words, NamesStayOneWordOfACommand) {
  const Object odd(
      read_document("{apiVersion: example.org/v1, kind: Widget, metadata: {name: a;b, namespace: db}}", "test"));
  EXPECT_EQ(kubectl("delete", odd), "kubectl -n db delete widget.example.org 'a;b'");
}

TEST(Words, OnlyAFinalNumberIsAnOrdinal) {
  EXPECT_EQ(NumberedName("data-0-bus-12").stem, "data-0-bus");
  EXPECT_TRUE(NumberedName("data-0-bus-12").ordinal == 12);
  EXPECT_FALSE(NumberedName("data-0-bus").ordinal);
}

TEST(Orphans, AResourceOfAnXK8sGroupMayOwnAClaim) {
  const auto has_orphan = [](const std::string& more) {
    const std::string claim = R"({apiVersion: v1, kind: PersistentVolumeClaim,
        metadata: {name: data-shop-0, namespace: db, uid: a, resourceVersion: "1", labels: {app: shop}}})";
    const state::State state({.objects = objects_in(read_documents("---\n" + claim + "\n---\n" + more, "test"), {})},
                             profile::Profiles::built_in());
    return contains(diagnose(state, {}, 0).report.findings, "orphan-claim", &Finding::rule);
  };
  EXPECT_TRUE(has_orphan(""));
  EXPECT_FALSE(has_orphan("{apiVersion: agents.x-k8s.io/v1, kind: Sandbox, metadata: {name: shop, namespace: db}}"));
}

}  // namespace
}  // namespace belay::doctor
