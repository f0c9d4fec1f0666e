#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "base/text.hpp"
#include "judge/account/kinds.hpp"
#include "judge/families.hpp"
#include "k8s/crd/validate.hpp"
#include "k8s/ownership.hpp"

namespace belay::judge {
namespace {

constexpr std::string_view crd_manual =
    "https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/";

// What of a resource its schema can speak of. Leaving the rest out lets a fleet's equal specs be validated once.
Node validated_part(const Object& resource, const Schema& schema, bool has_status) {
  const bool reads_name = !schema.rules.empty() || !schema.source["properties"]["metadata"]["properties"].is_empty();
  auto part = resource.root().with("metadata", reads_name ? Node::map({{"name", resource.name()}}) : Node::map());
  return has_status && schema.rules.empty() ? part.without("status") : part;
}

Node identity_of(const Violation& violation) {
  return Node::list({static_cast<int>(violation.kind), violation.path.text(), violation.message, violation.value});
}

class SchemaJudge {
public:
  SchemaJudge(const Change& change, std::vector<Finding>& findings)
      : change_(&change),
        findings_(&findings),
        ratchets_(!change.options().kube_version || change.options().kube_version->series() >= Version::parse("1.30")) {
  }

  void judge_applied(const Object& resource) {
    const auto* old = change_->from() ? change_->from()->find(resource.id()) : nullptr;
    const auto* crd = change_->crd_after(resource.group(), resource.kind());
    if (!crd) {
      note_missing_crd(resource, old);
    } else if (crd->serves(resource.version())) {
      // An export that is judged alone has been admitted, so what it holds is its own stored value.
      const auto* stored = !change_->from() && resource.is_live() ? &resource : old;
      report(resource, old, *crd, violations_of(resource, stored, *crd), false);
    }
  }

  void judge_staying(const Object& resource) {
    const auto* before = change_->crd_before(resource.group(), resource.kind());
    const auto* after = change_->crd_after(resource.group(), resource.kind());
    if (after && (!before || before->definition()["spec"].hash() != after->definition()["spec"].hash())) {
      report(resource, &resource, *after, violations_of(resource, &resource, *after), true);
    }
  }

private:
  const std::vector<Violation>& validate_in(const Crd::ApiVersion* version, const Object& resource, const Object* old) {
    static const std::vector<Violation> none;
    const auto* schema = version && version->compiled ? version->compiled->get() : nullptr;
    if (!schema) {
      return none;
    }
    const bool has_status = version->has_status || resource.is_live();
    const auto parts = Node::list({validated_part(resource, *schema, has_status),
                                   old ? validated_part(*old, *schema, has_status) : Node(), has_status});
    const auto [slot, is_new] = validated_[version].try_emplace(parts);
    if (is_new) {
      slot->second = validate_resource(parts.item(0), old ? &parts.item(1) : nullptr, *schema, has_status);
    }
    return slot->second;
  }

  std::vector<Violation> violations_of(const Object& resource, const Object* old, const Crd& crd) {
    const auto* version = crd.find(resource.version());
    const auto* storage = crd.converts_as_is() ? crd.find(crd.storage_version()) : nullptr;
    old = old && (crd.converts_as_is() || old->version() == resource.version()) ? old : nullptr;
    auto violations = validate_in(version ? version : storage, resource, old);
    check_metadata(resource["metadata"], metadata_, violations);
    // Without a webhook, what is stored is the same document pruned by the storage version's schema.
    if (version && storage && version->schema.hash() != storage->schema.hash()) {
      for (auto lost : validate_in(storage, resource, old)) {
        if (lost.kind == Violation::Kind::unknown_field &&
            std::ranges::none_of(violations, [&](const auto& known) { return known.path.covers(lost.path); })) {
          lost.message = fmt::format("is not in the schema of the storage version, {},", storage->name);
          violations.push_back(std::move(lost));
        }
      }
    }
    if (!crd.prunes()) {
      std::erase_if(violations, [](const auto& each) { return each.kind == Violation::Kind::unknown_field; });
    }
    return violations;
  }

  void report(const Object& resource, const Object* old, const Crd& crd, const std::vector<Violation>& violations,
              bool is_staying) {
    const auto* before = old && !violations.empty() ? change_->crd_before(old->group(), old->kind()) : nullptr;
    std::unordered_set<Node> earlier;
    if (before) {
      for (const auto& violation : violations_of(*old, old, *before)) {
        earlier.insert(identity_of(violation));
      }
    }
    std::vector<const Violation*> nulls;
    for (const auto& violation : violations) {
      const auto identity = identity_of(violation);
      const bool is_old = earlier.contains(identity);
      if (is_staying && (is_old || violation.kind == Violation::Kind::null_field)) {
        continue;
      }
      if (violation.kind == Violation::Kind::null_field) {
        nulls.push_back(&violation);
        continue;
      }
      auto finding = finding_for(violation, crd).at(resource, violation.path);
      finding.status = is_old ? FindingStatus::preexisting : FindingStatus::counts;
      finding.values = is_sensitive(violation.path) ? Node(violation.message) : identity;
      if (is_staying && is_expendable(violation, resource, before)) {
        finding.severity = Severity::advice;
      }
      findings_->push_back(std::move(finding));
    }
    if (!nulls.empty()) {
      report_nulls(resource, nulls,
                   std::ranges::all_of(nulls, [&](auto* each) { return earlier.contains(identity_of(*each)); }));
    }
  }

  // Nobody loses a setting with a field that a controller wrote, that is empty, or that only holds the old default.
  static bool is_expendable(const Violation& violation, const Object& resource, const Crd* before) {
    if (violation.kind != Violation::Kind::unknown_field) {
      return false;
    }
    const auto unset = resource.with_root(erase(resource.root(), violation.path));
    return is_controlled(resource) || violation.value.is_empty() ||
           (before != nullptr && get(before->with_defaults(unset), violation.path) == violation.value);
  }

  Finding finding_for(const Violation& violation, const Crd& crd) const {
    const auto field = violation.path.empty() ? std::string("the resource") : violation.path.text();
    const auto name = crd.definition().name();
    const auto fix_or = [&](std::string_view general) {
      return violation.fix.empty() ? std::string(general) : violation.fix;
    };
    if (violation.kind == Violation::Kind::unchecked) {
      return {.rule = "check-skipped",
              .message = fmt::format("belay cannot evaluate the CRD's rule `{}` on {}", violation.message, field),
              .fix = "`kubectl apply --dry-run=server` runs it."};
    }
    if (violation.kind == Violation::Kind::unknown_field) {
      const auto* shipped = change_->to().find(crd.definition().id());
      return {
          .rule = "field-pruned",
          .message = fmt::format(
              "{} {} of the CRD in force, {}: the API server drops it, or refuses the resource under strict validation",
              field, violation.message, name),
          .fix = fix_or(
              shipped && change_->is_left_behind(*shipped)
                  ? "Helm does not upgrade crds/: apply the chart's CRDs first, with `kubectl apply --server-side`."
                  : "Remove or rename the field, or first apply a CRD that has it."),
          .source = fmt::format("{}#field-pruning", crd_manual)};
    }
    const bool passes = violation.is_ratcheted && ratchets_;
    return {.rule = "spec-rejected",
            .severity = passes ? Severity::advice : Severity::blocked,
            .message = fmt::format("{} {}; {}", field, violation.message,
                                   passes ? "the API server lets that pass only while the value stays as it is"
                                          : "the API server refuses the resource"),
            .fix = fix_or(fmt::format("Change it to fit the CRD {}.", name)),
            .source = fmt::format("{}#{}", crd_manual, passes ? "validation-ratcheting" : "validation")};
  }

  void report_nulls(const Object& resource, const std::vector<const Violation*>& nulls, bool are_old) {
    const auto& first = nulls.front()->path;
    findings_->push_back(
        Finding{.rule = "null-field",
                .message = fmt::format(
                    "{}{} null, which counts as absent, but server-side apply may refuse it", first.text(),
                    nulls.size() == 1 ? " is" : fmt::format(" and {} are", count_of(nulls.size() - 1, "more field"))),
                .fix = "Leave out what has no value.",
                .source = fmt::format("{}#defaulting-and-nullable", crd_manual),
                .status = are_old ? FindingStatus::preexisting : FindingStatus::counts}
            .at(resource, first));
  }

  void note_missing_crd(const Object& resource, const Object* old) {
    if (is_custom_group(resource.group()) && !traits_of_kind(resource.group(), resource.kind()).is_harmless &&
        (old == nullptr || (*old)["spec"] != resource["spec"]) &&
        undefined_.emplace(resource.group(), resource.kind()).second) {
      findings_->push_back(
          Finding{.rule = "check-skipped",
                  .message = fmt::format("no {} is checked against its schema: the CRD in force is not in the sources",
                                         resource.kind()),
                  .fix = "Join the CRD to the source, as in `crds.yaml,release.yaml`, or compare with `cluster:`."}
              .at(resource));
    }
  }

  const Change* change_;
  std::vector<Finding>* findings_;
  bool ratchets_;
  Path metadata_ = Path().key("metadata");
  std::unordered_map<const Crd::ApiVersion*, std::unordered_map<Node, std::vector<Violation>>> validated_;
  std::set<std::pair<std::string_view, std::string_view>> undefined_;
};

}  // namespace

void judge_schemas(const Change& change, Report& report) {
  SchemaJudge judge(change, report.findings);
  for (const auto& object : change.to().objects()) {
    judge.judge_applied(object);
  }
  for (const auto& removed : change.removed_objects()) {
    if (removed.is_kept()) {
      judge.judge_staying(*removed.object);
    }
  }
}

}  // namespace belay::judge
