#include <filesystem>
#include <map>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/file_ref.hpp"
#include "source/part.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

// A flag's value, and the chart that it is for; empty for all.
struct ScopedValue {
  std::string chart;
  std::string value;
};

// What a flag may call a chart: its name, its source as typed, or its place in the source, from 1.
std::vector<std::string> names_of_chart(const std::vector<SourcePart>& parts, std::size_t index) {
  const auto& chart = parts[index].installation->chart;
  return {chart.files->name(), chart.label, std::to_string(index + 1)};
}

class ChartFlags {
public:
  explicit ChartFlags(const std::vector<SourceSide*>& sides) {
    for (const auto* side : sides) {
      std::size_t charts = 0;
      for (std::size_t i = 0; i < side->parts.size(); ++i) {
        if (const auto& part = side->parts[i]; part.installation) {
          append(known_, names_of_chart(side->parts, i));
          add_once(chart_names_, part.installation->chart.files->name());
          charts += part.deployer.empty() ? 1 : 0;
        }
      }
      has_several_ = has_several_ || charts > 1;
    }
  }

  void apply(SourcePart& part, const std::vector<std::string>& names, const SourceOptions& options) {
    auto& installation = *part.installation;
    const auto is_for_it = [&](const ScopedValue& given) {
      return given.chart.empty() || contains(names, given.chart);
    };
    for (const auto& typed : options.values_files) {
      if (const auto given = scoped_values(typed, '='); is_for_it(given)) {
        installation.values.add_file(read_once(given.value), given.value);
        part.has_given_values = true;
      }
    }
    for (const auto& typed : options.set_values) {
      if (const auto given = scoped_values(typed, ':'); is_for_it(given)) {
        installation.values.add_assignments(given.value);
        part.has_given_values = true;
      }
    }
    for (const auto typed : split(options.release, ',')) {
      if (const auto given = scoped(std::string(typed), '='); is_for_it(given) && installation.release.empty()) {
        const auto slash = given.value.find('/');
        installation.release = given.value.substr(slash + 1);
        installation.ns = slash == std::string::npos ? installation.ns : given.value.substr(0, slash);
      }
    }
    set_if_empty(installation.ns, options.ns);
    set_if_empty(installation.kube_version, options.kube_version);
  }

  void warn_of_shared_values() const {
    if (has_several_ && has_shared_values_) {
      system::write_warning(fmt::format(
          "values that name no chart go to each of {}; for one, write -f CHART=FILE or --set CHART:KEY=VALUE",
          listing(chart_names_, 5)));
    }
  }

private:
  ScopedValue scoped(const std::string& typed, char mark) const {
    const auto end = typed.find(mark);
    const auto prefix = typed.substr(0, end);
    if (std::error_code ignored; end == std::string::npos || std::filesystem::exists(typed, ignored)) {
      return {"", typed};
    }
    if (contains(known_, prefix)) {
      return {prefix, typed.substr(end + 1)};
    }
    if (has_several_ && prefix.find_first_of("=.:") == std::string::npos) {
      throw Error("no chart here is called {}; there are {}", printable(prefix), printable(listing(chart_names_, 5)));
    }
    return {"", typed};
  }

  ScopedValue scoped_values(const std::string& typed, char mark) {
    auto given = scoped(typed, mark);
    has_shared_values_ = has_shared_values_ || given.chart.empty();
    return given;
  }

  // It may be a pipe that both sides name.
  const std::string& read_once(const std::string& file) {
    if (!files_.contains(file)) {
      files_[file] = file == "-" ? system::read_standard_input() : FileRef::parse(file).read();
    }
    return files_[file];
  }

  std::vector<std::string> known_;
  std::vector<std::string> chart_names_;
  std::map<std::string, std::string> files_;
  bool has_several_ = false;
  bool has_shared_values_ = false;
};

}  // namespace

void apply_chart_flags(const std::vector<SourceSide*>& sides) {
  ChartFlags flags(sides);
  for (auto* side : sides) {
    for (std::size_t i = 0; i < side->parts.size(); ++i) {
      if (auto& part = side->parts[i]; part.installation) {
        flags.apply(part, names_of_chart(side->parts, i), *side->options);
      }
    }
  }
  flags.warn_of_shared_values();
}

}  // namespace belay::source
