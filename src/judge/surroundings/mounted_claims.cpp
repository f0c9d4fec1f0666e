#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/lists.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_template.hpp"

namespace belay::judge {
namespace {

constexpr std::string_view claims_page = "https://kubernetes.io/docs/concepts/storage/persistent-volumes/";

using ClaimNames = std::set<std::pair<std::string_view, std::string>>;  // namespace and name

// Whether the claim `next` is made as a clone of `previous`, or is bound to the same volume.
bool carries_data_over(std::string_view previous, std::string_view next, std::string_view ns, const Change& change) {
  const auto* was = change.from()->find({"", "PersistentVolumeClaim", ns, previous});
  const auto* is = change.after({"", "PersistentVolumeClaim", ns, next});
  if (!is) {
    return false;
  }
  const auto& spec = (*is)["spec"];
  return spec["dataSource"]["name"].text() == previous || spec["dataSourceRef"]["name"].text() == previous ||
         (was != nullptr && !spec["volumeName"].is_empty() && spec["volumeName"] == (*was)["spec"]["volumeName"]);
}

bool mounts_anything_at(const Object& workload, const ClaimMount& place) {
  return std::ranges::any_of(pod_spec_of(workload)["containers"].items(), [&](const Node& container) {
    return std::ranges::any_of(container["volumeMounts"].items(), [&](const Node& mount) {
      const auto path = mount["mountPath"].text();
      return !mount["readOnly"].is_true() && (path == place.path || path == fmt::format("{}/", place.path));
    });
  });
}

class MountJudge {
public:
  MountJudge(const PodOwner& owner, const ClaimNames& in_use, SurroundingsContext& context)
      : owner_(owner),
        before_(claim_mounts_of(*owner.before)),
        after_(claim_mounts_of(*owner.after)),
        in_use_(in_use),
        context_(context) {}

  void judge() {
    std::vector<std::string_view> judged;
    for (const auto& mount : before_) {
      if (!contains(judged, mount.claim) && judge_mount(mount)) {
        judged.push_back(mount.claim);
      }
    }
  }

private:
  // Returns whether it reported.
  bool judge_mount(const ClaimMount& mount) {
    const auto there = std::ranges::find_if(after_, [&](const ClaimMount& other) {
      return other.path == mount.path && other.container["name"] == mount.container["name"];
    });
    if (there != after_.end() && there->claim == mount.claim) {
      return judge_sub_path(mount, *there);
    }
    if (there != after_.end()) {
      return judge_swap(mount, *there);
    }
    if (contains(after_, mount.claim, &ClaimMount::claim)) {
      return false;  // it has moved, and where a server looks for its data is for its profile to say
    }
    const auto* same_place = find_by(after_, mount.path, &ClaimMount::path);
    const auto is_new = [&](const ClaimMount& other) { return !contains(before_, other.claim, &ClaimMount::claim); };
    if (same_place != nullptr || (!after_.empty() && std::ranges::all_of(after_, is_new))) {
      return judge_swap(mount, same_place ? *same_place : after_.front());
    }
    return judge_unmounted(mount);
  }

  bool judge_swap(const ClaimMount& was, const ClaimMount& is) {
    // A claim template cannot change, and other ordinals are a matter of scaling.
    const auto refused = [&](std::string_view rule, std::string_view path) {
      return context_.has_reported(*owner_.after, rule, path);
    };
    if (carries_data_over(was.claim, is.claim, owner_.after->ns(), context_.change()) ||
        refused("immutable-field", "spec.volumeClaimTemplates") ||
        (*owner_.before)["spec"]["ordinals"] != (*owner_.after)["spec"]["ordinals"]) {
      return false;
    }
    report("data-stranded", Severity::blocked, is.field, Node::list({was.claim, is.claim}),
           fmt::format(
               "The pods move from PVC {} to {}, and nothing copies the data, so they start on other or empty data",
               was.claim, is.claim),
           fmt::format("Keep {}, or copy the data first and then accept this finding", was.claim));
    return true;
  }

  bool judge_sub_path(const ClaimMount& was, const ClaimMount& is) {
    // A new setting may point the server at the old place.
    const bool is_reconfigured = std::ranges::any_of(
        std::array{"env", "args", "command"}, [&](const char* key) { return was.container[key] != is.container[key]; });
    if (was.sub_path == is.sub_path || (is_reconfigured && owner_.is_datastore) ||
        context_.has_reported(*owner_.after, "engine-needs-migration")) {
      return false;
    }
    report("data-stranded", Severity::blocked, is.field, Node::list({was.sub_path, is.sub_path}),
           fmt::format("{} now shows another directory of PVC {}, so the pods start without their data", is.path,
                       is.claim),
           "Keep the subPath, or move the files first and then accept this finding");
    return true;
  }

  bool judge_unmounted(const ClaimMount& was) {
    static const auto volumes = Path::parse("spec.template.spec.volumes");
    const bool is_replaced = mounts_anything_at(*owner_.after, was);
    if (!is_replaced && !owner_.is_datastore && in_use_.contains({owner_.after->ns(), was.claim})) {
      return false;  // another workload has it now
    }
    if (is_replaced || after_.empty()) {
      report("data-deleted", Severity::blocked, volumes, was.claim,
             fmt::format("{} is no longer on PVC {}, so the pods start without that data and lose what they write "
                         "there at every restart",
                         was.path, was.claim),
             "Keep the PVC mounted");
    } else {
      report("data-stranded", Severity::disruptive, volumes, was.claim,
             fmt::format("The pods no longer mount PVC {}, so they lose what they kept in {}", was.claim, was.path),
             "Keep the PVC mounted, or accept this if they no longer need it");
    }
    return true;
  }

  void report(std::string rule, Severity severity, const Path& field, Node values, std::string message,
              std::string fix) {
    context_.add(Finding{.rule = std::move(rule),
                         .severity = severity,
                         .message = std::move(message),
                         .fix = std::move(fix),
                         .source = std::string(claims_page),
                         .values = std::move(values)}
                     .at(*owner_.after, field));
  }

  const PodOwner& owner_;
  std::vector<ClaimMount> before_;
  std::vector<ClaimMount> after_;
  const ClaimNames& in_use_;
  SurroundingsContext& context_;
};

}  // namespace

void judge_mounted_claims(SurroundingsContext& context) {
  const auto in_use = context.claims_in_use();
  for (const auto& owner : context.owners()) {
    if (owner.has_template && owner.is_edited()) {
      MountJudge(owner, in_use, context).judge();
    }
  }
}

}  // namespace belay::judge
