#include "helm/lookup.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"
#include "document/write.hpp"
#include "system/files.hpp"

namespace belay::helm {
namespace {

// `lookup VERSION KIND NAMESPACE NAME` becomes `dig VERSION KIND NAMESPACE NAME (dict) OBJECTS`. A call in any other
// form stays as it is, and finds nothing.
std::string with_lookups_answered(std::string text, const std::string& objects) {
  static const RE2 call = [] {
    constexpr int deepest_nesting = 4;
    const std::string quoted = R"re("(?:[^"\\]|\\.)*")re";
    std::string group = fmt::format(R"re(\((?:{}|[^()"])*\))re", quoted);
    for (int depth = 1; depth < deepest_nesting; ++depth) {
      group = fmt::format(R"re(\((?:{}|{}|[^()"])*\))re", quoted, group);
    }
    return RE2(fmt::format(R"re(([\s({{|])lookup((?:\s+(?:{}|{}[\w.]*|[$.][\w.]*)){{4}}))re", quoted, group));
  }();
  const auto rewritten = fmt::format(R"(\1dig\2 (dict) (fromJson (b64dec "{}")))", encode_base64(objects));
  RE2::GlobalReplace(&text, call, rewritten);
  return text;
}

void write_chart_with_lookups_answered(const ChartFiles& chart, const std::filesystem::path& folder,
                                       const std::string& objects) {
  for (const auto& [path, text] : chart.files) {
    const bool is_template = path.starts_with("templates/");
    system::write_scratch_file(system::file_inside(folder, path),
                               is_template ? with_lookups_answered(text, objects) : text);
  }
  for (std::size_t i = 0; i < chart.bundled.size(); ++i) {
    write_chart_with_lookups_answered(chart.bundled[i], folder / "charts" / std::to_string(i), objects);
  }
}

}  // namespace

std::vector<Object> helm_template_with_lookups(RenderRequest installation, const Node& overrides,
                                               const std::vector<Object>& deployed) {
  auto objects = Node::map();
  for (const auto& object : deployed) {
    const auto place = Path().key(object["apiVersion"].text()).key(object.kind());
    objects = with_value(objects, place.key(object.ns().empty() ? installation.ns : object.ns()).key(object.name()),
                         object.root());
  }
  const system::TemporaryFolder copy;
  write_chart_with_lookups_answered(*installation.chart.files, copy.path(), to_json(objects));
  installation.chart.path = copy.path();
  installation.is_upgrade = true;
  installation.cached = nullptr;
  return helm_template(installation, overrides);
}

bool looks_up_only_secrets(const ChartFiles& chart) {
  static const RE2 call(R"re([\s({|]lookup\s+["$.(]\S*\s+(\S+))re");
  for (const auto& [path, content] : chart.files) {
    re2::StringPiece text = content;
    for (std::string kind; path.starts_with("templates/") && RE2::FindAndConsume(&text, call, &kind);) {
      if (kind != "\"Secret\"") {
        return false;
      }
    }
  }
  return std::ranges::all_of(chart.bundled, looks_up_only_secrets);
}

}  // namespace belay::helm
