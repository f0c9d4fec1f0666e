#include "document/edit.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "document/encoding.hpp"
#include "document/parse_error.hpp"
#include "document/read.hpp"
#include "document/yaml/splice.hpp"

namespace belay::inline document {
namespace {

using Form = SourceSpan::Form;

// Of two equal keys the last counts.
std::optional<std::size_t> child_index(const SourceSpan& parent, const Path::Step& step) {
  if (step.kind == Path::Step::Kind::index) {
    return parent.form == Form::list && step.index < parent.children.size() ? std::optional(step.index) : std::nullopt;
  }
  for (auto index = parent.children.size(); parent.form == Form::map && index > 0; index -= 2) {
    if (parent.children[index - 2].as_key == step.key) {
      return index - 1;
    }
  }
  return std::nullopt;
}

// Makes the text of the document at `root` read as `wanted`, which differs from what it says only under `path`.
std::string splice_in(std::string_view text, const SourceSpan& root, const Path& path, const Node& wanted) {
  const Splicer splicer(text, root);
  const SourceSpan* parent = nullptr;
  const SourceSpan* here = &root;
  std::size_t index = 0;
  std::size_t depth = 0;
  for (; depth < path.size() && child_index(*here, path.steps()[depth]); ++depth) {
    parent = here;
    index = *child_index(*here, path.steps()[depth]);
    here = &parent->children[index];
  }
  const auto& value = get(wanted, path.first(depth));
  if (depth < path.size()) {
    const auto& step = path.steps()[depth];
    const bool is_key = step.kind == Path::Step::Kind::key;
    const bool can_grow = !here->children.empty() || parent == nullptr || parent->is_flow;
    if (here->form == (is_key ? Form::map : Form::list) && can_grow) {
      return is_key ? splicer.append(*here, step.key, value[step.key])
                    : splicer.append(*here, {}, value.items().back());
    }
    if (here->form == Form::alias && is_key) {
      return splicer.extend_alias(*parent, index, step.key, value[step.key]);
    }
  }
  return parent ? splicer.replace(*parent, index, value) : std::string(text);
}

std::string splice_out(std::string_view text, const SourceSpan& root, const Path& path, const Node& wanted) {
  const Splicer splicer(text, root);
  const SourceSpan* parent = &root;
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    const auto index = child_index(*parent, path.steps()[depth]);
    if (!index) {
      return parent->form == Form::alias ? splice_in(text, root, path.first(depth), wanted) : std::string(text);
    }
    if (depth + 1 == path.size()) {
      // With no entry left, a block would read as null.
      const bool empties_block = depth > 0 && !parent->is_flow && get(wanted, path.first(depth)).is_empty();
      return empties_block ? splice_in(text, root, path.first(depth), wanted) : splicer.remove(*parent, *index);
    }
    parent = &parent->children[*index];
  }
  return std::string(text);
}

Node edited(const Node& root, const Edit& edit) {
  return edit.value ? with_value(root, edit.path, *edit.value) : erase(root, edit.path);
}

// The edits of its parts that turn one list or map into another, so that the comments between them stay.
std::vector<Edit> smaller_edits(const Node& old, const Edit& edit) {
  std::vector<Edit> edits;
  if (edit.value && !old.entries().empty() && !edit.value->entries().empty()) {
    for (const auto& [key, value] : edit.value->entries()) {
      edits.push_back({edit.path.key(key), value, edit.document});
    }
    for (const auto& entry : old.entries()) {
      if (!edit.value->find(entry.key)) {
        edits.push_back({edit.path.key(entry.key), std::nullopt, edit.document});
      }
    }
  } else if (edit.value && !old.items().empty() && old.items().size() <= edit.value->items().size()) {
    for (std::size_t i = 0; i < edit.value->items().size(); ++i) {
      edits.push_back({edit.path.index(i), edit.value->item(i), edit.document});
    }
  }
  return edits;
}

std::string apply_edit(std::string text, std::string_view file, const Edit& edit) {
  const auto documents = read_documents(text, file);
  const auto root = edit.document < documents.size() ? documents[edit.document].root : Node();
  const auto wanted = edited(root, edit);
  if (wanted == root) {
    return text;
  }
  if (root.is_null()) {
    return Splicer(text, {}).start_document(wanted);
  }
  if (const auto edits = smaller_edits(get(root, edit.path), edit); !edits.empty()) {
    for (const auto& smaller : edits) {
      text = apply_edit(std::move(text), file, smaller);
    }
    return text;
  }
  const auto layout = lay_out(text);
  const auto written = std::ranges::find_if(
      layout, [&](const SourceSpan& one) { return one.line == root.position().line && one.start < one.end; });
  return written == layout.end() ? text : (edit.value ? splice_in : splice_out)(text, *written, edit.path, wanted);
}

// An emptied map at the top leaves no document behind.
std::vector<Node> without_empty(std::vector<Node> roots) {
  std::erase_if(roots, [](const Node& root) { return root.is_empty(); });
  return roots;
}

std::vector<Node> read_roots(std::string_view text, std::string_view file) {
  return mapped(read_documents(text, file), &Document::root);
}

}  // namespace

std::string edit_text(std::string_view bytes, std::string_view file, const std::vector<Edit>& edits) {
  const auto encoding = Encoding::of(bytes);
  auto text = encoding.decode(bytes);
  if (!is_utf8(text) || encoding.encode(text) != bytes) {
    throw Error("cannot edit {}: it is neither UTF-8 nor UTF-16; save it as one of them", printable(file));
  }
  const auto before = read_roots(text, file);
  auto wanted = before;
  wanted.resize(std::max<std::size_t>(wanted.size(), 1));
  std::vector<std::string> places;
  for (const auto& edit : edits) {
    if (edit.document >= wanted.size() || edit.path.is_pattern()) {
      throw Error("cannot edit {}: it has no {} in document {}", printable(file), edit.path.text(), edit.document + 1);
    }
    wanted[edit.document] = edited(wanted[edit.document], edit);
    places.push_back(edit.path.text());
  }
  try {
    for (const auto& edit : edits) {
      text = apply_edit(std::move(text), file, edit);
    }
    if (without_empty(read_roots(text, file)) == without_empty(wanted)) {
      return encoding.encode(text);
    }
  } catch (const ParseError& error) {
    throw explain(error, text, file);
  } catch (const Error&) {
    text.clear();
  }
  throw Error(
      "cannot edit {} in {} without changing other values, as when an anchor or '<<' shares it; edit it by hand",
      printable(join(places, ", ")), printable(file));
}

}  // namespace belay::inline document
