#include "plan/pinned_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/encoding.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "k8s/object.hpp"

namespace belay::plan {
namespace {

constexpr std::string_view pins_heading =
    "# These pins hold one rung of a ladder. `belay plan --next` takes them out again.";

// Documents may be added or moved while pins stand, so they are known by name.
std::string name_of_document(const Node& root) {
  const Object object(root);
  return object.name().empty() ? "" : fmt::format("{} {}", object.kind(), object.display_name());
}

// How many steps of the path the document has.
std::size_t depth_reached(const Node& root, const Path& path) {
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    const auto& step = path.steps()[depth];
    const auto& parent = get(root, path.steps().first(depth));
    if (step.kind == Path::Step::Kind::key ? !parent.find(step.key) : step.index >= parent.items().size()) {
      return depth;
    }
  }
  return path.size();
}

Node record_of(const Edit& pin, const Node& root) {
  auto record = Node::map({{"at", pin.path.text()}});
  if (pin.value) {
    record = record.with("is", *pin.value);
  }
  const auto depth = depth_reached(root, pin.path);
  record = depth == pin.path.size() ? record.with("was", get(root, pin.path))
                                    : record.with("made", pin.path.first(depth + 1).text());
  const auto name = name_of_document(root);
  return name.empty() ? record : record.with("in", name);
}

void undo(const Node& record, std::vector<Document>& documents, std::vector<Edit>& edits) {
  const auto document = std::ranges::find(documents, record["in"].text(),
                                          [](const Document& each) { return name_of_document(each.root); });
  auto path = Path::parse(record["at"].text());
  if (document == documents.end() || path.empty() || get(document->root, path) != record["is"]) {
    return;
  }
  auto& root = document->root;
  const auto index = static_cast<std::size_t>(document - documents.begin());
  if (const auto* was = record.find("was")) {
    edits.push_back({path, *was, index});
    return;
  }
  const auto made = std::max<std::size_t>(Path::parse(record["made"].text()).size(), 1);
  root = erase(root, path);
  while (path.size() > made && get(root, path.first(path.size() - 1)).is_empty()) {
    path.pop();
    root = erase(root, path);
  }
  edits.push_back({path, std::nullopt, index});
}

}  // namespace

std::string with_pins(std::string_view bytes, std::string_view file, const std::vector<Edit>& pins) {
  if (pins.empty()) {
    return std::string(bytes);
  }
  const auto encoding = Encoding::of(bytes);
  auto text = encoding.decode(edit_text(bytes, file, pins));
  if (file.ends_with(".json")) {
    throw Error("{} is JSON, which has no comments to record pins in; give a YAML file to --write", printable(file));
  }
  const auto* line_end = text.contains("\r\n") ? "\r\n" : "\n";
  text += fmt::format("{}{}{}", text.ends_with('\n') ? "" : line_end, pins_heading, line_end);
  const auto documents = read_documents(bytes, file);
  for (const auto& pin : pins) {
    const auto record = record_of(pin, pin.document < documents.size() ? documents[pin.document].root : Node{});
    text += fmt::format("{}{}{}", pin_mark, to_json(record), line_end);
  }
  return encoding.encode(text);
}

std::string without_pins(std::string_view bytes, std::string_view file) {
  const auto encoding = Encoding::of(bytes);
  const auto text = encoding.decode(bytes);
  std::vector<std::string_view> lines;
  std::vector<Node> records;
  for (const auto line : split(text, '\n')) {
    if (line.starts_with(pin_mark)) {
      records.push_back(read_document(line.substr(pin_mark.size()), fmt::format("a belay-pin comment in {}", file)));
    } else if (!line.starts_with(pins_heading)) {
      lines.push_back(line);
    }
  }
  if (records.empty()) {
    return std::string(bytes);
  }
  auto documents = read_documents(bytes, file);
  std::vector<Edit> edits;
  for (const auto& record : records) {
    undo(record, documents, edits);
  }
  return edit_text(encoding.encode(join(lines, "\n")), file, edits);
}

}  // namespace belay::plan
