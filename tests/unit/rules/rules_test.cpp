#include <fmt/core.h>
#include <gtest/gtest.h>

#include "document/read.hpp"
#include "rules/acceptance.hpp"
#include "rules/facts.hpp"
#include "rules/rule_table.hpp"

namespace belay {
namespace {

Finding restart_for(std::string_view values, std::string path = "spec.size") {
  return {.rule = "restart",
          .severity = Severity::disruptive,
          .kind = "Ledger",
          .object = "db/books",
          .path = std::move(path),
          .values = read_document(values, "test")};
}

TEST(RuleTable, GivesSeveritiesAndTraits) {
  EXPECT_EQ(usual_severity("manual-step"), Severity::advice);
  EXPECT_EQ(usual_severity("collation-changed"), Severity::disruptive);
  EXPECT_EQ(usual_severity("oneway"), Severity::blocked);
  EXPECT_TRUE(has_trait("one-way", RuleTrait::one_way));
  EXPECT_FALSE(has_trait("oneway", RuleTrait::one_way));
  EXPECT_TRUE(has_trait("engine-skip", RuleTrait::about_versions));
  EXPECT_FALSE(has_trait("restart", RuleTrait::loses_data));
}

TEST(Facts, PrefersTheMostSpecificAndThenTheLatest) {
  const std::vector<Fact> given{{"db/a", "fcv", "3"}, {"a", "fcv", "2"}, {"", "fcv", "0"}, {"", "fcv", "1"}};
  const Facts facts(given);
  EXPECT_EQ(facts.of("db/a")["fcv"].text(), "3");
  EXPECT_EQ(facts.of("other/a")["fcv"].text(), "2");
  EXPECT_EQ(facts.of("db/b")["fcv"].text(), "1");
}

TEST(Facts, PrefersADatabasesAnswerHoweverTheDatastoreIsNamed) {
  for (const auto* typed : {"", "a", "db/a"}) {
    for (const auto* probed : {"", "a", "db/a"}) {
      std::vector<Fact> facts{{typed, "fcv", "7.0"}, {typed, "topology", "sharded"}};
      add_probed_facts(facts, std::vector<Fact>{{probed, "fcv", "6.0"}});
      EXPECT_EQ(Facts(facts).of("db/a"), read_document("{fcv: '6.0', topology: sharded}", "test")) << typed << probed;
    }
  }
}

// Users have committed such ids. These are from before change ids had their own hash.
TEST(ChangeId, KeepsItsValue) {
  EXPECT_EQ(restart_for("[1, 3.0, 2.5, -7, true, false, null, '', {}, []]").change_id(), "915e7505233d");
  auto finding = restart_for("{secretName: users, env: [{name: LOG_LEVEL, value: more than eight bytes}], '': é}");
  EXPECT_EQ(finding.change_id(), "8e45265d344a");
  finding.cluster = "prod";
  EXPECT_EQ(finding.change_id(), "9daad096c4de");
}

TEST(ChangeId, DoesNotDependOnASecret) {
  for (const auto* form : {"{{name: DB_PASSWORD, value: a{}}}", "{{API_TOKEN: a{}}}",
                           "{{users: secret 0123456789abcde{}}}", "{{name: URL, value: 'postgres://app:a{}@db'}}"}) {
    const auto id = [&](int before, int after) {
      const auto sides =
          fmt::format("[{}, {}]", fmt::format(fmt::runtime(form), before), fmt::format(fmt::runtime(form), after));
      return restart_for(sides).change_id();
    };
    EXPECT_EQ(id(1, 2), id(3, 4)) << form;
    EXPECT_NE(id(1, 2), id(1, 1)) << form;
  }
  EXPECT_EQ(restart_for("[a, b]", "spec.password").change_id(), restart_for("[c, d]", "spec.password").change_id());
}

TEST(ChangeId, TellsWhichSecretChanged) {
  EXPECT_NE(restart_for("[{A_TOKEN: a, B_TOKEN: b}, {A_TOKEN: c, B_TOKEN: b}]").change_id(),
            restart_for("[{A_TOKEN: a, B_TOKEN: b}, {A_TOKEN: a, B_TOKEN: c}]").change_id());
}

TEST(Acceptances, MatchRuleObjectAndChange) {
  auto finding = restart_for("[1, 2]");
  finding.cluster = "prod";
  const auto accepts = [&](const Acceptance& acceptance) {
    std::vector findings{finding};
    apply_acceptances(findings, {&acceptance, 1});
    return findings[0].status == FindingStatus::accepted;
  };
  for (const auto* object : {"", "books", "db/books", "ledger/db/books"}) {
    EXPECT_TRUE(accepts({"restart", object})) << object;
  }
  EXPECT_TRUE(accepts({"restart", "", finding.change_id()}));
  EXPECT_TRUE(accepts({"restart", "", finding.change_id_in_any_cluster()}));
  EXPECT_FALSE(accepts({"outage"}));
  EXPECT_FALSE(accepts({"restart", "other/books"}));
  EXPECT_FALSE(accepts({"restart", "", restart_for("[1, 3]").change_id()}));
}

}  // namespace
}  // namespace belay
