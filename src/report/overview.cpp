#include "report/overview.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/markdown.hpp"

namespace belay::report {
namespace {

// A heading over a table whose first column labels its rows.
struct Panel {
  std::string heading;
  std::vector<Row> rows;
};

std::string or_unknown(const Node& value) {
  if (value.is_null()) {
    return "unknown";
  }
  return value.is_empty() ? "none" : value.spelling();
}

void add_release_rows(const Node& subject, Panel& panel) {
  if (!subject["newest"].is_null()) {
    panel.rows.push_back({"newest known", subject["newest"].spelling()});
  }
  if (const auto end = subject["endOfLife"].spelling(); !end.empty()) {
    panel.rows.push_back({"end of life", fmt::format("{} for {}", end == "open" ? "not announced" : end,
                                                     subject["version"].spelling())});
  }
}

Panel operator_panel(const Node& running) {
  const auto watched = mapped(running["watches"].items(), &Node::spelling);
  Panel panel{
      fmt::format("{}: {} {}", running["name"].text(), running["title"].text(), or_unknown(running["version"])),
      {{"image", running["image"].spelling()}, {"watches", watched.empty() ? "every namespace" : listing(watched)}}};
  add_release_rows(running, panel);
  return panel;
}

Row knob_row(const Node& knob) {
  auto words = knob["value"].spelling();
  if (!knob["version"].is_null() && !words.contains(knob["version"].text())) {
    words += fmt::format(" ({})", knob["version"].text());
  }
  return {knob["name"].spelling(), knob["written"].is_true() ? words : words + " (the operator's default)"};
}

std::string resource_words(const Node& resources, std::string_view name) {
  const auto request = resources["requests"][name].spelling();
  const auto limit = resources["limits"][name].spelling();
  if (limit.empty() || limit == request) {
    return request.empty() ? "" : fmt::format(", {} {}", name, request);
  }
  return fmt::format(", {} {}{}up to {}", name, request, request.empty() ? "" : " ", limit);
}

Row group_row(const Node& group) {
  auto words = fmt::format("{} × {}", group["members"].spelling(), group["role"].text());
  if (!group["ready"].is_null()) {
    words += fmt::format(" ({} ready)", group["ready"].spelling());
  }
  words += resource_words(group["resources"], "cpu") + resource_words(group["resources"], "memory");
  for (const auto& volume : group["volumes"].items()) {
    words += fmt::format(", {} {}{}{}", volume["name"].text(), volume["size"].spelling(),
                         volume["class"].is_empty() ? "" : " on ", volume["class"].spelling());
  }
  return {group["name"].spelling(), words};
}

Panel datastore_panel(const Node& datastore) {
  const auto members = static_cast<std::size_t>(datastore["members"].integer().value_or(0));
  Panel panel{fmt::format("{}: {}{}{}, {}{}{}", datastore["name"].text(), datastore["engine"].text(),
                          datastore["version"].is_null() ? "" : " ", datastore["version"].text(),
                          count_of(members, "member"), datastore["state"].is_empty() ? "" : ", ",
                          datastore["state"].text())};
  for (const auto& problem : datastore["problems"].items()) {
    panel.rows.push_back({"PROBLEM", problem.spelling()});
  }
  if (!datastore["operator"].is_null()) {
    panel.rows.push_back({"operator", datastore["operator"].spelling()});
  }
  append(panel.rows, mapped(datastore["knobs"].items(), knob_row));
  add_release_rows(datastore, panel);
  append(panel.rows, mapped(datastore["groups"].items(), group_row));
  for (const auto* aspect : {"config", "exposure", "tls", "secrets", "backup", "monitoring", "deletion"}) {
    panel.rows.push_back({aspect, or_unknown(datastore[aspect])});
  }
  return panel;
}

Row subchart_row(const Node& chart) {
  return {chart["path"].spelling(),
          fmt::format("{} {}{}{}{}", chart["name"].text(), chart["version"].text(),
                      chart["appVersion"].is_empty() ? "" : ", app ", chart["appVersion"].text(),
                      chart["enabled"].is_true() ? "" : " (switched off)")};
}

Row image_row(const Node& image) { return {image["image"].spelling(), image["implied"].is_true() ? "implied" : ""}; }

Panel unread_panel(std::span<const Node> unread) {
  constexpr std::size_t most_rows = 10;
  Panel panel{"Not read"};
  for (const auto& each : unread.first(std::min(unread.size(), most_rows))) {
    panel.rows.push_back({each["name"].spelling(), shorten(each["reason"].text(), 300)});
  }
  if (unread.size() > most_rows) {
    panel.rows.push_back({fmt::format("and {} more", unread.size() - most_rows), "-o json lists them all"});
  }
  return panel;
}

std::vector<Panel> panels_of_one(const Node& overview) {
  auto panels = mapped(overview["operators"].items(), operator_panel);
  append(panels, mapped(overview["datastores"].items(), datastore_panel));
  if (overview["datastores"].is_empty()) {
    panels.push_back({"There is no datastore here that a profile knows."});
  }
  if (!overview["subcharts"].is_empty()) {
    panels.push_back({"Subcharts", mapped(overview["subcharts"].items(), subchart_row)});
  }
  if (!overview["images"].is_empty()) {
    panels.push_back({"Images", mapped(overview["images"].items(), image_row)});
  }
  if (!overview["unread"].is_empty()) {
    panels.push_back(unread_panel(overview["unread"].items()));
  }
  return panels;
}

std::vector<Panel> panels_of(const Node& overview) {
  if (overview["clusters"].is_empty()) {
    return panels_of_one(overview);
  }
  std::vector<Panel> panels;
  for (const auto& cluster : overview["clusters"].items()) {
    Node own;
    for (const auto* key : {"operators", "datastores", "unread"}) {
      std::vector<Node> items;
      std::ranges::copy_if(overview[key].items(), std::back_inserter(items),
                           [&](const Node& item) { return item["cluster"] == cluster; });
      own = own.with(key, Node::take_list(items));
    }
    panels.push_back({fmt::format("== Cluster {} ==", cluster.text())});
    append(panels, panels_of_one(own));
  }
  return panels;
}

std::vector<Row> with_cells(const std::vector<Row>& rows, std::string (*escape)(std::string_view)) {
  return mapped(rows, [&](const Row& row) { return mapped(row, escape); });
}

}  // namespace

std::string overview_text(const Node& overview, const View& view) {
  std::vector<std::string> parts;
  for (const auto& [heading, rows] : panels_of(overview)) {
    parts.push_back(view.style.paint(Colour::bold, line_of(heading)) + "\n" +
                    table(with_cells(rows, line_of), "  ", view.style.width));
  }
  return join(parts, "\n");
}

std::string overview_markdown(const Node& overview) {
  markdown::BoundedText page(markdown::comment_bytes);
  for (auto& [heading, rows] : panels_of(overview)) {
    rows.insert(rows.begin(), Row(2));
    page.add(fmt::format("### {}\n\n{}\n", markdown::text(heading),
                         rows.size() > 1 ? markdown::table(with_cells(rows, markdown::text)) : ""));
  }
  return page.text();
}

}  // namespace belay::report
