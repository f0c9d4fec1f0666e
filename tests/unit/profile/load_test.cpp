#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "document/read.hpp"
#include "profile/index.hpp"
#include "profile/registry.hpp"

namespace belay::profile {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// The built-in profiles and a small one, whose text goes on with `more` at line 8.
Profiles with_widget(const std::string& more) {
  const std::string start = R"(format: 1
title: Widgets
datastores:
  - id: widget
    kind: Widget
    engine: Widget
    workloads: [{id: main, name: main, members: spec.size, volumes: [{size: spec.disk.capacity}]}]
)";
  return Profiles::built_in({{"widget/profile.yaml", "widget.yaml", start + more}});
}

std::string load_error(const std::string& more) {
  try {
    with_widget(more);
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::vector<std::string> gated_places(const std::string& gates, std::string_view resource) {
  const auto profiles = with_widget("    switchable: spec.backup\n    gates: " + gates + "\n");
  std::vector<std::string> places;
  for (const auto& gate : profiles.find("widget")->models.front().gates) {
    append(places, mapped(gate.uses(read_document(resource, "resource")), &Path::text));
  }
  return places;
}

TEST(ProfileLoader, NamesAFaultInAnySection) {
  EXPECT_THAT(load_error("    set: {confg: {path: spec.config}}"), HasSubstr("widget.yaml:8: confg: no such key"));
  EXPECT_THAT(load_error("    leader: {marked: nothing.here}"), HasSubstr("widget.yaml:8: marked:"));
  EXPECT_THAT(load_error("    doctor: {backups: {kind: Backup}}"), HasSubstr("'schedules' is missing"));
  EXPECT_THAT(load_error("    restores: {kind: Restore}"), HasSubstr("'when' is missing"));
  EXPECT_THAT(load_error("    gates: {path: spec.a}"), HasSubstr("either 'since' or 'until'"));
  EXPECT_THAT(load_error("    gates: {path: spec.a, since: 1.1, by: resource}"), HasSubstr("no knob has the role"));
  EXPECT_THAT(load_error("  - {extends: gadget}"), HasSubstr("no earlier entry"));
  EXPECT_THAT(load_error("  - {extends: widget, id: widget}"), HasSubstr("an earlier entry has this id"));
}

TEST(ProfileLoader, ADoctorCheckClassifiesNoField) {
  const auto profiles = with_widget("    doctor: {checks: {rule: deprecated, changes: spec.a, message: m, fix: f}}");
  EXPECT_EQ(profiles.find("widget")->models.front().classified.under_key("spec")->under_key("a"), nullptr);
}

TEST(ProfileLoader, ExtendsReplacesKeysAndMergesVariables) {
  const auto profiles = with_widget("    let: {a: '1', b: '2'}\n  - {extends: widget, kind: Gadget, let: {b: a + 5}}");
  const auto& gadget = profiles.find("widget")->models.back();
  EXPECT_EQ(gadget.kind, "Gadget");
  EXPECT_EQ(gadget.workloads.size(), 1U);
  EXPECT_EQ(find_by(gadget.block.variables, "a", &Variable::name)->definition->source(), "1");
  EXPECT_EQ(find_by(gadget.block.variables, "b", &Variable::name)->definition->source(), "a + 5");
}

TEST(ProfileLoader, EverySharedPodGroupCompiles) {
  const auto shipped = Profiles::built_in();
  const auto pods = read_document(shipped.files().at("common/pods.yaml").text, "pods");
  for (const auto& group : pods["groups"].entries()) {
    const auto profiles =
        with_widget("  - {extends: widget, include: pods, workloads: {name: a, members: spec.size, inputs: {use: " +
                    std::string(group.key.view()) + ", at: [spec.a, spec.b]}}}");
    const auto& inputs = profiles.find("widget")->models.back().workloads.front().inputs;
    EXPECT_TRUE(inputs.front().reading.name.starts_with("a.")) << group.key.view();
    EXPECT_TRUE(inputs.back().reading.name.starts_with("b.")) << group.key.view();
  }
}

TEST(Gate, FindsEachPlaceThatCounts) {
  EXPECT_THAT(gated_places("{path: [spec.a, spec.b, spec.c, spec.d], since: 2}", "spec: {a: 0, b: false, c: [], d: x}"),
              ElementsAre("spec.a", "spec.d"));
  EXPECT_THAT(gated_places("{path: spec.*, counts: present, except: false, since: 2}", "spec: {a: {}, b: false}"),
              ElementsAre("spec.a"));
  EXPECT_THAT(gated_places("{path: 'spec.a[]', is: x, since: 2}", "spec: {a: [w, x]}"), ElementsAre("spec.a[1]"));
}

TEST(Gate, CountsAFieldOnlyWhileItsSectionIsOn) {
  const std::string gate = "{path: spec.backup.hook, since: 2}";
  EXPECT_THAT(gated_places(gate, "spec: {backup: {hook: x}}"), IsEmpty());
  EXPECT_THAT(gated_places(gate, "spec: {backup: {hook: x, enabled: true}}"), ElementsAre("spec.backup.hook"));
}

TEST(Gate, DependsOnOtherFields) {
  const std::string gate = "{path: spec.a, with: {path: spec.b, counts: several}, unless: {path: spec.c}, since: 2}";
  EXPECT_THAT(gated_places(gate, "spec: {a: 1, b: [1, 2]}"), ElementsAre("spec.a"));
  EXPECT_THAT(gated_places(gate, "spec: {a: 1, b: [1]}"), IsEmpty());
  EXPECT_THAT(gated_places(gate, "spec: {a: 1, b: [1, 2], c: true}"), IsEmpty());
}

TEST(DatastoreProfile, KnowsAVolumeSizeFromItsVolumes) {
  const auto profiles = with_widget("");
  const auto& model = profiles.find("widget")->models.front();
  EXPECT_TRUE(model.may_be_volume_size(Path::parse("spec.disk.capacity")));
  EXPECT_FALSE(model.may_be_volume_size(Path::parse("spec.storage")));
}

TEST(ProfileIndex, TheBuiltInOneMatchesTheFiles) {
  const auto profiles = Profiles::built_in();
  const auto index = read_document(built_in_index(), "index");
  for (const auto* profile : profiles.all()) {
    for (const auto& path : {profile->name + "/profile.yaml", profile->name + "/catalogue.yaml"}) {
      EXPECT_TRUE(index[path] == index_of(read_document(profiles.files().at(path).text, path))) << path;
    }
    for (const auto& model : profile->models) {
      EXPECT_THAT(profiles.for_kind(model.group, model.kind), testing::Contains(profile));
    }
    for (const auto& chart : profile->charts) {
      EXPECT_THAT(profiles.for_chart(chart.name), testing::Contains(profile));
    }
  }
}

}  // namespace
}  // namespace belay::profile
