#include "plan/pinned_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/encoding.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "k8s/object.hpp"

namespace belay::plan {
namespace {

constexpr std::string_view pins_heading =
    "# These pins hold one rung of a ladder. `belay plan --next` takes them out again.";

// The lines of a field that a rung lacks stay where they are, behind this, so that they come back as they were.
constexpr std::string_view held_mark = "# belay-held: ";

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

bool has_same_documents(std::string_view one, std::string_view other, std::string_view file) {
  return mapped(read_documents(one, file), &Document::root) == mapped(read_documents(other, file), &Document::root);
}

// `after`, with the lines of `before` that it lacks as comments. As it is, if it differs in any other way.
std::string with_removed_lines_held(std::string_view before, const std::string& after) {
  const auto old_lines = split(before, '\n');
  const auto new_lines = split(after, '\n');
  const auto [first_old, first_new] = std::ranges::mismatch(old_lines, new_lines);
  const auto count = std::ssize(old_lines) - std::ssize(new_lines);
  if (count <= 0 || !std::equal(first_old + count, old_lines.end(), first_new)) {
    return after;
  }
  std::vector<std::string> lines(old_lines.begin(), old_lines.end());
  for (auto& line : std::span(lines).subspan(static_cast<std::size_t>(first_old - old_lines.begin()),
                                             static_cast<std::size_t>(count))) {
    line.insert(0, held_mark);
  }
  return join(lines, "\n");
}

std::string edit_holding_lines(std::string_view original, std::string_view file, const std::vector<Edit>& pins) {
  auto plain = edit_text(original, file, pins);
  auto settings = pins;
  if (std::erase_if(settings, [](const Edit& pin) { return !pin.value; }) == 0) {
    return plain;
  }
  try {
    auto text = edit_text(original, file, settings);
    for (const auto& pin : pins) {
      if (!pin.value) {
        text = with_removed_lines_held(text, edit_text(text, file, {pin}));
      }
    }
    return has_same_documents(text, plain, file) ? text : plain;
  } catch (const Error&) {
    return plain;  // an anchor ties the pins together, so they cannot be made one at a time
  }
}

std::string with_records_undone(const std::string& text, std::string_view file, const std::vector<Node>& records) {
  auto documents = read_documents(text, file);
  std::vector<Edit> edits;
  for (const auto& record : records) {
    undo(record, documents, edits);
  }
  return edit_text(text, file, edits);
}

}  // namespace

std::string with_pins(std::string_view bytes, std::string_view file, const std::vector<Edit>& pins) {
  if (pins.empty()) {
    return std::string(bytes);
  }
  const auto encoding = Encoding::of(bytes);
  auto text = edit_holding_lines(encoding.decode(bytes), file, pins);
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
  std::vector<std::string_view> with_held_lines;
  std::vector<Node> records;
  for (const auto line : split(text, '\n')) {
    if (line.starts_with(pin_mark)) {
      records.push_back(read_document(line.substr(pin_mark.size()), fmt::format("a belay-pin comment in {}", file)));
    } else if (line.starts_with(trim(held_mark))) {
      with_held_lines.push_back(line.substr(std::min(held_mark.size(), line.size())));
    } else if (!line.starts_with(pins_heading)) {
      lines.push_back(line);
      with_held_lines.push_back(line);
    }
  }
  if (records.empty()) {
    return std::string(bytes);
  }
  // The records say what the file must mean. The held lines only say how it was written, and may no longer fit.
  const auto meant = with_records_undone(join(lines, "\n"), file, records);
  try {
    const auto written = with_records_undone(join(with_held_lines, "\n"), file, records);
    return encoding.encode(has_same_documents(written, meant, file) ? written : meant);
  } catch (const Error&) {
    return encoding.encode(meant);
  }
}

}  // namespace belay::plan
