#include "helm/local_chart.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "system/files.hpp"

namespace belay::helm {
namespace {

void write_chart_files(const ChartFiles& chart, const std::filesystem::path& folder) {
  for (const auto& [name, content] : chart.files) {
    if (const std::filesystem::path path = name; path.is_absolute() || std::ranges::count(path, "..") > 0) {
      throw Error("its file {} lies outside the chart", printable(name));
    }
    system::write_scratch_file(folder / name, content);
  }
  for (std::size_t i = 0; i < chart.bundled.size(); ++i) {
    write_chart_files(chart.bundled[i], folder / "charts" / std::to_string(i));
  }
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

void advance_clock(std::string& text) {
  // A year, a month and a day, then an hour, a minute and a second in nanoseconds.
  constexpr std::string_view later = "((now.AddDate 1 1 1).Add 3661000000000)";
  auto places = find_clock_calls(text);
  std::ranges::reverse(places);
  for (const auto place : places) {
    text.replace(place, std::string_view("now").size(), later);
  }
}

}  // namespace

LocalChart LocalChart::open(const std::filesystem::path& path, const std::string& label,
                            std::shared_ptr<const void> keep) {
  return {path, label, label, std::move(keep), std::make_shared<ChartFiles>(ChartFiles::read(path, label))};
}

LocalChart LocalChart::write_folder(std::map<std::string, std::string> files, const std::string& label) {
  const auto written = LocalChart().write_copy({std::move(files)});
  return open(written.path, label, written.keep);
}

LocalChart LocalChart::write_archive(std::string_view bytes, const std::string& label) {
  const auto folder = std::make_shared<system::TemporaryFolder>();
  system::write_scratch_file(folder->path() / "chart.tgz", bytes);
  return open(folder->path() / "chart.tgz", label, folder);
}

LocalChart LocalChart::write_copy(ChartFiles edited) const {
  const auto folder = std::make_shared<system::TemporaryFolder>();
  write_chart_files(edited, folder->path());
  return {folder->path(), label, reference, folder, std::make_shared<const ChartFiles>(std::move(edited))};
}

LocalChart LocalChart::write_copy_with_later_clock() const {
  if (std::ranges::all_of(files->templates(), [](std::string_view text) { return find_clock_calls(text).empty(); })) {
    return *this;
  }
  return write_copy(files->with_templates(advance_clock));
}

LocalChart LocalChart::write_copy_with_build_metadata(std::string_view metadata) const {
  auto edited = *files;
  const auto own = edited.version();
  const auto version = fmt::format("{}+{}", own.substr(0, own.find('+')), metadata);
  edited.metadata = edited.metadata.with("version", version);
  auto& text = edited.files["Chart.yaml"];
  text = to_yaml(read_document(text, label).with("version", version));
  return write_copy(std::move(edited));
}

}  // namespace belay::helm
