"""rules/rules.yaml is the one list of rule ids. `profile lint` holds the profiles to it."""

import re
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
RULES = [rule for section in yaml.safe_load((ROOT / "rules/rules.yaml").read_text()) for rule in section["rules"]]
# Hyphenated strings that stand in the same files as findings, and are neither rules nor flags.
OTHER_WORDS = {
    "applied-by-belay",
    "belay-guard",
    "belay-probe",
    "certificate-expires",
    "certificate-names",
    "change-stream",
    "config-change",
    "controller-revision-hash",
    "date-time",
    "diff-tree",
    "grow-only",
    "leader-last",
    "ls-files",
    "many-namespaces",
    "merge-base",
    "next-minor",
    "orphan-claims",
    "raise-fcv",
    "release-name",
    "replica-set",
    "rev-parse",
    "scale-down",
    "scale-up",
    "stuck-rollout",
    "timeout-ms",
    "validation-ratcheting",
    "verify-full",
    "volume-growth",
    "x-kubernetes-list-map-keys",
    "x-kubernetes-preserve-unknown-fields",
    "x-kubernetes-validations",
}


def texts(folder, pattern):
    return [file.read_text() for file in (ROOT / folder).rglob(pattern) if file.is_file()]


def test_the_rules_page_is_current(belay):
    is_current = belay("__rules").out == (ROOT / "docs/rules.md").read_text("utf-8")
    assert is_current, "run: build/belay __rules > docs/rules.md"


def test_every_id_in_the_code_and_the_profiles_is_in_the_table(belay):
    code = "".join(text for text in texts("src", "*.?pp") if "Severity" in text or ".rule" in text)
    flags = set(re.findall(r"--([a-z-]+)", (ROOT / "docs/commands.md").read_text()))
    words = set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', code)) - flags - OTHER_WORDS
    words |= set(re.findall(r'refuse" \(list \S+ "([a-z-]+)"', "".join(texts("templates", "*"))))
    assert words - set(RULES) == set()
    assert belay("profile", "lint").status == 0


def test_every_rule_is_listed_once_and_can_be_found_by_its_id():
    code = "".join(texts("src", "*.?pp") + texts("templates", "*"))
    in_profiles = set(re.findall(r"\brule: ([a-z-]+)", "".join(texts("profiles", "*.yaml"))))
    assert len(RULES) == len(set(RULES))
    assert in_profiles - set(RULES) == set()
    assert [rule for rule in RULES if f'"{rule}"' not in code and rule not in in_profiles] == []
