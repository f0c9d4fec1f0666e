#include "release/breaking.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cel/parser.hpp"
#include "judge/judge.hpp"
#include "release/chart_files.hpp"
#include "state/images.hpp"

namespace belay::release {
namespace {

// Whether the expression is the variable itself or, if a field is given, `VARIABLE.FIELD`.
bool is_reference(const cel::Syntax& syntax, std::string_view variable, std::string_view field) {
  if (field.empty()) {
    return syntax.kind == cel::Syntax::Kind::name && syntax.name == variable;
  }
  return syntax.kind == cel::Syntax::Kind::field && syntax.name == field &&
         is_reference(syntax.operands.at(0), variable, "");
}

bool requires_old_value(const cel::Syntax& syntax, std::string_view field) {
  const auto& operands = syntax.operands;
  if (syntax.kind != cel::Syntax::Kind::call || syntax.name == "!") {
    return false;
  }
  if (syntax.name == "==") {
    return (is_reference(operands.at(0), "self", field) && is_reference(operands.at(1), "oldSelf", field)) ||
           (is_reference(operands.at(0), "oldSelf", field) && is_reference(operands.at(1), "self", field));
  }
  return std::ranges::any_of(operands, [&](const cel::Syntax& operand) { return requires_old_value(operand, field); });
}

void find_newly_immutable(const Node& before, const Node& after, const std::string& path,
                          std::vector<std::string>& immutable) {
  if (before.is_null() || after.is_null() || before == after) {
    return;
  }
  for (const auto& [name, schema] : after["properties"].entries()) {
    const auto& earlier = before["properties"][name];
    const auto field = fmt::format("{}{}{}", path, path.empty() ? "" : ".", name.view());
    if (!earlier.is_null() && !forbids_change(earlier) && !forbids_change(before, name) &&
        (forbids_change(schema) || forbids_change(after, name))) {
      immutable.push_back(field);
    }
    find_newly_immutable(earlier, schema, field, immutable);
  }
  find_newly_immutable(before["items"], after["items"], path + "[]", immutable);
  find_newly_immutable(before["additionalProperties"], after["additionalProperties"], path + ".*", immutable);
}

void compare_definitions(const Object& before, const Object* after, std::vector<std::string>& breaks) {
  const auto versions = after ? (*after)["spec"]["versions"].items() : std::span<const Node>{};
  for (const auto& version : before["spec"]["versions"].items()) {
    const auto* kept = find_by(versions, version["name"], [](const Node& other) { return other["name"]; });
    if (version["served"] == false) {
      continue;
    }
    if (kept == nullptr || (*kept)["served"] == false) {
      add_once(breaks, fmt::format("CRD {} drops version {}", before.name(), version["name"].text()));
      continue;
    }
    std::vector<std::string> immutable;
    find_newly_immutable(version["schema"]["openAPIV3Schema"], (*kept)["schema"]["openAPIV3Schema"], "", immutable);
    for (const auto& field : immutable) {
      add_once(breaks, fmt::format("CRD {} makes {} immutable", before.name(), field));
    }
  }
}

void add_image_move(const Image& before, const Image& after, std::vector<std::string>& breaks) {
  if (before.is_valid() && after.is_valid() && before.full_repository() != after.full_repository()) {
    add_once(breaks, fmt::format("image {} moves to {}", before.full_repository(), after.full_repository()));
  }
}

void compare_images(const Object& before, const Object& after, std::vector<std::string>& breaks) {
  const auto later = state::images_written_in(after);
  for (const auto& use : state::images_written_in(before)) {
    if (const auto* same = find_by(later, use.slot, &state::ImageUse::slot)) {
      add_image_move(Image::parse(use.image), Image::parse(same->image), breaks);
    }
  }
}

// Whether the subchart is an operator whose rules the judge does not know.
bool is_unjudged_operator(const Node& dependency, const state::State& state) {
  const auto is_its = [&](const Object& object) {
    return object.origin().file.contains(fmt::format("charts/{}/", key_of_dependency(dependency))) ||
           object.origin().file.contains(fmt::format("charts/{}/", dependency["name"].text()));
  };
  return std::ranges::any_of(state.inventory().objects(),
                             [&](const Object& object) { return is_crd(object) && is_its(object); }) &&
         std::ranges::none_of(state.operators(), [&](const state::Operator& known) { return is_its(*known.object); });
}

// Where the judge cannot speak, a subchart's own version does. With no `rendered` state that is every subchart.
void compare_dependencies(const ChartFiles& before, const ChartFiles& after, const state::State* rendered,
                          std::vector<std::string>& breaks) {
  const auto earlier = before.manifest["dependencies"].items();
  for (const auto& dependency : after.manifest["dependencies"].items()) {
    const auto* same = find_by(earlier, key_of_dependency(dependency), key_of_dependency);
    const auto from = same ? Version::parse((*same)["version"].spelling()) : std::nullopt;
    const auto to = Version::parse(dependency["version"].spelling());
    if (from && to &&
        (to->major() > from->major() || (to->major() == from->major() && to->minor() > from->minor() + 1)) &&
        (!rendered || is_unjudged_operator(dependency, *rendered))) {
      add_once(breaks, fmt::format("subchart {} goes from {} to {}, more than one minor", key_of_dependency(dependency),
                                   from->text(), to->text()));
    }
  }
}

// The judge's message may leave it to a report to name the object.
std::string describe_finding(const Finding& finding) {
  const auto name = split(finding.object, '/').back();
  const bool is_named = finding.message.contains(name) || finding.rule.starts_with("version-");
  return fmt::format("{}: {}{}", finding.rule, finding.message,
                     is_named ? "" : fmt::format(" ({} {})", finding.kind, name));
}

bool is_unchanged(const Git& git, const std::string& folder, const Commit& from, const Commit& to) {
  return git.answer({"diff-tree", "--quiet", "-r", from.id, to.id, "--", ":(literal)" + folder}).has_value();
}

void compare_renders(const state::State& from, const state::State& to, const Options& options, RenderVerdict& verdict) {
  for (const auto& finding : judge::diff(from, to, options).findings) {
    // A digest left behind is a mistake with a rule of its own, which no larger version number would fix.
    if (finding.counts() && finding.severity == Severity::blocked && finding.rule != "digest-mismatch") {
      add_once(verdict.breaks, describe_finding(finding));
    } else if (finding.counts() && finding.severity == Severity::unknown) {
      add_once(verdict.unknowns, describe_finding(finding));
    }
  }
  for (const auto& before : from.inventory().objects()) {
    const auto* after = to.inventory().find(before.id());
    if (is_crd(before)) {
      compare_definitions(before, after, verdict.breaks);
    } else if (after) {
      compare_images(before, *after, verdict.breaks);
    }
  }
}

source::Switches all_switches(const source::Source& source) {
  source::Switches switches;
  for (const auto& part : source::optional_parts(source)) {
    for (const auto& each : part.is_setting ? source::Switches() : part.switches) {
      add_once(switches, each);
    }
  }
  return switches;
}

// Has `judge` compare the charts as they come, and then with their optional parts: all at once, which takes few
// renders, or one by one if some exclude each other. Returns why a render failed.
std::vector<std::string> judge_renders(const source::OpenWithSwitches& judge, const profile::Profiles& profiles) {
  std::pair<source::Source, source::Source> defaults;
  try {
    defaults = judge({}, {});
  } catch (const Error& error) {
    return {error.what()};
  }
  try {
    judge(all_switches(defaults.first), all_switches(defaults.second));
    return {};
  } catch (const Error&) {
    auto unrendered = source::render_optional_stores(defaults.first, defaults.second, judge, profiles).unrendered;
    std::erase_if(unrendered, [](const source::UnrenderedPart& part) { return !part.is_changed; });
    return mapped(unrendered, &source::UnrenderedPart::reason);
  }
}

}  // namespace

bool forbids_change(const Node& schema, std::string_view field) {
  return std::ranges::any_of(schema["x-kubernetes-validations"].items(), [&](const Node& validation) {
    try {
      return requires_old_value(cel::parse(validation["rule"].text()), field);
    } catch (const Error&) {
      return false;  // an API server would refuse the whole CRD
    }
  });
}

BreakingChangeFinder::BreakingChangeFinder(profile::Profiles profiles, source::SourceOptions source_options,
                                           Options options)
    : profiles_(std::move(profiles)), source_options_(std::move(source_options)), options_(std::move(options)) {
  // A site's policy and the changes that it has accepted say nothing of what breaks for the chart's other users.
  options_.allowed_registries.clear();
  options_.require_digest = false;
  options_.acceptances.clear();
  for (auto* name : {&source_options_.release, &source_options_.ns}) {
    if (name->empty()) {
      *name = "release";  // some charts refuse the namespace `default`
    }
  }
}

const source::RenderedSide& BreakingChangeFinder::render(const std::filesystem::path& chart, const Commit& commit,
                                                         const source::Switches& switches) {
  const auto source = fmt::format("git:{}:{}", commit.id.substr(0, 16), chart.string());
  const auto key = source + join(switches, ",");
  if (!renderings_.contains(key)) {
    auto options = source_options_;
    append(options.set_values, switches);
    const auto opened = source::open_source(source, options);
    renderings_[key] = {opened, std::make_shared<const state::State>(opened.manifests, profiles_)};
  }
  return renderings_.at(key);
}

RenderVerdict BreakingChangeFinder::compare(const Project& project, const Component& component, const Commit& from,
                                            const Commit& to) {
  RenderVerdict verdict;
  for (const auto& chart : component.charts) {
    const auto files = read_chart_files(project, component, chart.folder, {&from, &to});
    if (files[0].manifest.is_null() || files[1].manifest["type"] == "library" ||
        is_unchanged(project.git(), chart.folder, from, to)) {
      continue;
    }
    for (const auto& image : files[0].images) {  // not every image of the values shows as one in the render
      if (const auto* later = files[1].image_at(image.path)) {
        add_image_move(image.image, later->image, verdict.breaks);
      }
    }
    const auto folder = std::filesystem::proximate(project.git().folder() / chart.folder);
    const auto failures = judge_renders(
        [&](const source::Switches& from_switches, const source::Switches& to_switches) {
          const auto& before = render(folder, from, from_switches);
          const auto& after = render(folder, to, to_switches);
          compare_renders(*before.state, *after.state, options_, verdict);
          compare_dependencies(files[0], files[1], after.state.get(), verdict.breaks);
          return std::pair(before.source, after.source);
        },
        profiles_);
    if (!failures.empty()) {
      append(verdict.unknowns, failures);
      compare_dependencies(files[0], files[1], nullptr, verdict.breaks);
    }
  }
  return verdict;
}

}  // namespace belay::release
