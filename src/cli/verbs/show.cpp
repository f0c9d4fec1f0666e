#include <map>
#include <set>

#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/repository.hpp"
#include "cli/terminal.hpp"
#include "report/overview.hpp"
#include "show/overview.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

Node subcharts_of(const source::Source& source) {
  std::vector<Node> all;
  for (const auto& chart : source.charts) {
    for (const auto& bundled : chart->subcharts()) {
      all.push_back(Node::map({{"path", bundled.path},
                               {"name", bundled.name},
                               {"version", bundled.version},
                               {"appVersion", bundled.app_version},
                               {"enabled", bundled.enabled}}));
    }
  }
  return Node::take_list(all);
}

Node overview_of_input(const Input& input, const Settings& settings) {
  std::vector<Node> unread;
  for (const auto& each : input.state.inventory().manifests().unread) {
    if (!each.is_only_values) {
      unread.push_back(Node::map({{"name", each.name}, {"file", each.file}, {"reason", each.reason}}));
    }
  }
  return show::overview_of(input.state, Facts(settings.options().facts))
      .with("subcharts", subcharts_of(input.source))
      .with("unread", Node::list(unread));
}

// The lists of all clusters together, each item with the name of its own.
Node overview_of_repository(const RepositoryInput& repository, const Settings& settings) {
  if (repository.clusters.size() == 1 && repository.clusters.front().cluster.name.empty()) {
    return overview_of_input(repository.clusters.front().to, settings);
  }
  Node whole;
  std::map<std::string, std::vector<Node>> lists;
  for (const auto& [cluster, from, to] : repository.clusters) {
    whole = overview_of_input(to, settings);
    for (const auto& [key, list] : whole.entries()) {
      for (const auto& item : list.items()) {
        lists[std::string(key.view())].push_back(item.with("cluster", cluster.name));
      }
    }
    lists["clusters"].emplace_back(cluster.name);
  }
  for (auto& [key, items] : lists) {
    whole = whole.with(key, Node::take_list(items));
  }
  return whole;
}

int run_show(const Arguments& arguments) {
  const auto settings = Settings(arguments).query_databases();
  const auto source = *arguments.value("SOURCE");
  const auto repository = open_repository(source, settings);
  const auto overview = repository ? overview_of_repository(*repository, settings)
                                   : overview_of_input(open_input(source, settings), settings);
  if (arguments.has("--images") && settings.format() != Format::json) {
    std::set<std::string_view> printed;
    for (const auto& image : overview["images"].items()) {
      if (printed.insert(image["image"].text()).second) {
        system::write_standard_output(report::line_of(image["image"].text()) + "\n");
      }
    }
    for (const auto& unread : overview["unread"].items()) {
      tell(fmt::format("The list may lack images of {}: {}", unread["name"].text(), unread["reason"].text()));
    }
  } else {
    settings.print(overview, std::identity{}, report::overview_text, report::overview_markdown);
  }
  return 0;
}

}  // namespace

const Verb show_verb{
    "show",
    "List the operators, datastores, versions and images of a source",
    {{"SOURCE", "Manifests, a chart, a release or a cluster ('belay --help' lists the forms)"}},
    {{{"--images", "", "Only the images, implied ones too, one a line"}},
     output_flags(),
     judging_flags(),
     source_flags(),
     cluster_flags()},
    {"belay show release.yaml", "belay show product-1.4.0.tgz", "belay show ./chart -f production.yaml --images"},
    run_show,
};

}  // namespace belay::cli
