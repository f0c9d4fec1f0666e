#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "document/read.hpp"
#include "judge/judge.hpp"
#include "profile/lint.hpp"

namespace belay::judge {
namespace {

profile::Profiles ledger_profile(std::string_view rule, std::string_view more = "") {
  auto text = fmt::format(R"(format: 1
title: Ledger
{}
datastores:
  - group: example.com
    kind: Ledger
    engine: LedgerDB
    facts: {{mode: {{about: the mode}}}}
    workloads: [{{name: "{{{{name}}}}", members: {{path: spec.size, default: 3}}, inputs: [spec.image]}}]
    fields: {{live: [spec.format, spec.backup]}}
    settled: {{ready: "status.phase == 'Running'"}}
    rules: [{{message: m, fix: f, {}}}]
)",
                          more, rule);
  return profile::Profiles({{"ledger/profile.yaml", "test", std::move(text)}});
}

std::string ledger(std::string_view ns, std::string_view name, std::string_view spec = "") {
  return fmt::format(
      "{{apiVersion: example.com/v1, kind: Ledger, metadata: {{namespace: {}, name: {}}}, spec: {{{}}}}}", ns, name,
      spec);
}

state::State ledger_state(const profile::Profiles& profiles, const std::vector<std::string>& texts,
                          Origin origin = {}) {
  Manifests manifests;
  const auto shared = std::make_shared<const Origin>(std::move(origin));
  for (const auto& text : texts) {
    const auto root = read_document(text, "test");
    manifests.objects.emplace_back(root, root["kind"].text() == "Secret" ? shared : nullptr);
  }
  return {std::move(manifests), profiles};
}

// The findings that count, as "rule object, rule object".
std::string counted(const Report& report) {
  std::vector<std::string> words;
  for (const auto& finding : report.findings) {
    if (finding.counts()) {
      words.push_back(finding.rule + " " + finding.object);
    }
  }
  return join(words, ", ");
}

TEST(Gaps, ReportsAVersionThatARuleCannotRead) {
  const auto profiles = ledger_profile("rule: engine-downgrade, when: spec.format.below(old(spec.format))");
  const auto moving_to = [&](std::string_view spec) {
    return counted(diff(ledger_state(profiles, {ledger("db", "a", "format: '5.0'")}),
                        ledger_state(profiles, {ledger("db", "a", spec)}), {}));
  };
  EXPECT_EQ(moving_to("format: '6.0'"), "");
  EXPECT_EQ(moving_to("format: '4.0'"), "engine-downgrade db/a");
  EXPECT_EQ(moving_to("format: r4.0"), "cannot-judge db/a");
}

TEST(Variables, OfAProfileMayHideTheNamesThatFormat1DoesNotReserve) {
  auto text = ledger_profile("rule: spec-rejected, when: engineFile == 'ours'").files().begin()->second.text;
  const profile::Profiles profiles({{"ledger/profile.yaml", "test", text + "    let: {engineFile: \"'ours'\"}\n"}});
  EXPECT_EQ(counted(check(ledger_state(profiles, {ledger("db", "a")}), {})), "spec-rejected db/a");
}

TEST(Gaps, AsksForAFactUntilItIsGiven) {
  const auto state = ledger_state(ledger_profile(R"(rule: spec-rejected, when: "fact('mode') == 'old'")"),
                                  {ledger("x", "a"), ledger("xy", "a"), ledger("z", "a")});
  EXPECT_EQ(counted(check(state, {.facts = {{"x/a", "mode", "new"}, {"xy/a", "mode", "old"}}})),
            "spec-rejected xy/a, fact-needed z/a");
}

TEST(Cache, GivesNoDatastoreAnothersVerdict) {
  const auto by_name = ledger_profile(R"x(rule: spec-rejected, when: "name.endsWith('-prod')")x");
  EXPECT_EQ(
      counted(check(ledger_state(by_name, {ledger("db", "aa-test"), ledger("db", "bb-test"), ledger("db", "cc-prod")}),
                    {})),
      "spec-rejected db/cc-prod");
}

const std::string users_secret =
    "{apiVersion: v1, kind: Secret, metadata: {namespace: two, name: users}, stringData: {password: a}}";

TEST(Cache, ComparesTheObjectsThatWereLookedUp) {
  const auto profiles = ledger_profile(R"(rule: spec-rejected, when: "secret('users') == null")");
  EXPECT_EQ(
      counted(check(ledger_state(profiles, {ledger("one", "a"), ledger("two", "a"), ledger("zero", "a"), users_secret}),
                    {})),
      "spec-rejected one/a, spec-rejected zero/a");
}

TEST(RandomSecrets, CountEvenIfFromHadThemToo) {
  const auto profiles = ledger_profile(R"(rule: spec-rejected, when: "secret('users') == null")");
  for (const bool looks_up : {false, true}) {
    const auto state = ledger_state(profiles, {ledger("two", "a"), users_secret},
                                    {.looks_up = looks_up, .unstable = {Path::parse("stringData.password")}});
    EXPECT_EQ(diff(state, state, {}).verdict(), looks_up ? Verdict::unknown : Verdict::blocked);
  }
}

TEST(OwnRules, AreJudgedButMustBeDeclaredToPassLint) {
  const auto undeclared = ledger_profile("rule: no-backup, when: 'true'");
  EXPECT_EQ(check(ledger_state(undeclared, {ledger("db", "a")}), {}).verdict(), Verdict::blocked);
  EXPECT_EQ(profile::lint_profile(*undeclared.find("ledger"), {}).size(), 1);
  const auto declared = ledger_profile("rule: no-backup, when: 'true'", "ownRules: [no-backup]");
  EXPECT_TRUE(profile::lint_profile(*declared.find("ledger"), {}).empty());
}

}  // namespace
}  // namespace belay::judge
