#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "document/write.hpp"
#include "judge/judge.hpp"
#include "report/overview.hpp"
#include "state/overview.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

Node subcharts_of(const Source& source) {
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

int run_show(const Arguments& arguments) {
  const Settings settings(arguments);
  const auto input = open_input(*arguments.value("SOURCE"), settings);
  const auto overview = overview_of(input.state, [&](const Object& datastore) {
                          return facts_for(datastore, settings.options());
                        }).with("subcharts", subcharts_of(input.source));
  if (settings.format() == Format::json) {
    write_standard_output(to_pretty_json(overview));
  } else if (arguments.has("--images")) {
    for (const auto& image : overview["images"].items()) {
      write_standard_output(line_of(image["image"].text()) + "\n");
    }
  } else {
    write_standard_output(settings.format() == Format::text ? overview_text(overview, settings.view())
                                                            : overview_markdown(overview));
  }
  return 0;
}

const Registration show_verb{{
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
}};

}  // namespace
}  // namespace belay::cli
