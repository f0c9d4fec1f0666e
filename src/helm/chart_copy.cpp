#include "helm/chart_copy.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "document/read.hpp"
#include "document/write.hpp"
#include "system/files.hpp"

namespace belay::helm {
namespace {

void write_chart_files(const ChartFiles& chart, const std::filesystem::path& folder) {
  for (const auto& [name, content] : chart.files) {
    system::write_scratch_file(system::file_inside(folder, name), content);
  }
  for (std::size_t i = 0; i < chart.bundled.size(); ++i) {
    write_chart_files(chart.bundled[i], folder / "charts" / std::to_string(i));
  }
}

LocalChart write_chart_copy(LocalChart chart, ChartFiles files) {
  const auto folder = std::make_shared<system::TemporaryFolder>();
  write_chart_files(files, folder->path());
  chart.path = folder->path();
  chart.keep = folder;
  chart.files = std::make_shared<const ChartFiles>(std::move(files));
  return chart;
}

// The places where a template calls `now`: inside an action, and outside its strings and comments.
std::vector<std::size_t> find_clock_calls(std::string_view text) {
  static const RE2 token(R"re((}}|"(?:[^"\\]|\\.)*"|`[^`]*`|/\*(?s:.*?)\*/|[$.\w]\w*))re");
  std::vector<std::size_t> places;
  for (auto start = text.contains("now") ? text.find("{{") : text.size(); start < text.size();) {
    re2::StringPiece rest(text.substr(start));
    for (re2::StringPiece word; RE2::FindAndConsume(&rest, token, &word) && word != "}}";) {
      if (word == "now") {
        places.push_back(text.size() - rest.size() - word.size());
      }
    }
    start = text.find("{{", std::max(start + 2, text.size() - rest.size()));
  }
  return places;
}

bool calls_clock(const ChartFiles& chart) {
  return std::ranges::any_of(chart.bundled, calls_clock) || std::ranges::any_of(chart.files, [](const auto& file) {
           return file.first.starts_with("templates/") && !find_clock_calls(file.second).empty();
         });
}

void advance_clock(ChartFiles& chart) {
  // A year, a month and a day, then an hour, a minute and a second in nanoseconds.
  constexpr std::string_view later = "((now.AddDate 1 1 1).Add 3661000000000)";
  for (auto& [name, text] : chart.files) {
    auto places = name.starts_with("templates/") ? find_clock_calls(text) : std::vector<std::size_t>{};
    std::ranges::reverse(places);
    for (const auto place : places) {
      text.replace(place, std::string_view("now").size(), later);
    }
  }
  std::ranges::for_each(chart.bundled, advance_clock);
}

}  // namespace

LocalChart write_copy_with_later_clock(const LocalChart& chart) {
  if (!calls_clock(*chart.files)) {
    return chart;
  }
  auto files = *chart.files;
  advance_clock(files);
  return write_chart_copy(chart, std::move(files));
}

LocalChart write_copy_with_build_metadata(const LocalChart& chart, std::string_view metadata) {
  auto files = *chart.files;
  const auto own = files.version();
  const auto version = fmt::format("{}+{}", own.substr(0, own.find('+')), metadata);
  files.metadata = files.metadata.with("version", version);
  auto& text = files.files["Chart.yaml"];
  text = to_yaml(read_document(text, chart.label).with("version", version));
  return write_chart_copy(chart, std::move(files));
}

}  // namespace belay::helm
