#include <algorithm>
#include <cmath>
#include <string>
#include <unordered_map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "document/formats.hpp"
#include "document/parse_error.hpp"
#include "document/tree_builder.hpp"
#include "document/yaml/parser.hpp"
#include "document/yaml/scalar.hpp"

namespace belay::inline document {
namespace {

// What a part of a document amounts to once its aliases are written out.
struct Extent {
  std::size_t nodes = 0;
  std::size_t bytes = 0;
};

struct Anchor {
  Node node;
  Extent extent;
  std::size_t height = 0;
};

struct OpenCollection {
  std::string anchor;
  Extent before;
  std::size_t height = 0;  // of its tallest child
  bool merging = false;    // its last key is `<<`
};

// Reads whole documents from libyaml's events.
class YamlReader {
public:
  explicit YamlReader(std::string_view text) : text_(text), parser_(text), tree_(text.size()) {}

  std::vector<Document> read() {
    for (bool is_first = true; (event_ = &parser_.next())->type != YAML_STREAM_END_EVENT;) {
      if (event_->type == YAML_DOCUMENT_START_EVENT) {
        if (std::exchange(is_first, false)) {
          read_source_comment(text_.substr(0, parser_.offset_of(event_->start_mark)));  // above the first `---`
        }
        read_next_document();
      }
    }
    return std::move(documents_);
  }

private:
  // Helm names the template in a comment above each document, but a file of crds/ only above its first.
  void read_source_comment(std::string_view comments) {
    constexpr std::string_view label = "# Source: ";
    if (const auto at = comments.find(label); at != std::string_view::npos) {
      comments.remove_prefix(at + label.size());
      template_path_ = trim(comments.substr(0, comments.find('\n')));
    } else if (!is_in_crds_folder(template_path_)) {
      template_path_.clear();
    }
  }

  [[noreturn]] void fail(std::string cause) {
    throw ParseError{parser_.offset_of(event_->start_mark), std::move(cause)};
  }

  Position position() const {
    return {static_cast<std::uint32_t>(event_->start_mark.line + 1),
            static_cast<std::uint32_t>(event_->start_mark.column + 1)};
  }

  void read_next_document() {
    const bool has_marker = event_->data.document_start.implicit == 0;
    const auto marker_end = event_->end_mark;
    const auto head = has_marker ? parser_.offset_of(marker_end) : 0;
    event_ = &parser_.next();
    if (has_marker && event_->start_mark.line == marker_end.line && event_->end_mark.index > event_->start_mark.index) {
      fail("only a comment may follow '---' on its line");
    }
    read_source_comment(text_.substr(head, parser_.offset_of(event_->start_mark) - head));
    for (; event_->type != YAML_DOCUMENT_END_EVENT; event_ = &parser_.next()) {
      take_event();
    }
    anchors_.clear();
    if (auto root = tree_.take_root(); !root.is_null()) {
      documents_.push_back({std::move(root), template_path_});
    }
  }

  void take_event() {
    switch (event_->type) {
      case YAML_SCALAR_EVENT:
        take_scalar();
        break;
      case YAML_ALIAS_EVENT:
        take_alias();
        break;
      case YAML_MAPPING_START_EVENT:
        open(Node::Kind::map, yaml_text(event_->data.mapping_start.anchor));
        break;
      case YAML_SEQUENCE_START_EVENT:
        open(Node::Kind::list, yaml_text(event_->data.sequence_start.anchor));
        break;
      default:
        close();
    }
  }

  bool wants_key() const { return tree_.wants_key() && !open_.back().merging; }

  void take_scalar() {
    const auto& scalar = event_->data.scalar;
    const auto text = scalar_text(*event_);
    const bool is_plain = scalar.style == YAML_PLAIN_SCALAR_STYLE && scalar.tag == nullptr;
    seen_.nodes += 1;
    seen_.bytes += text.size();
    if (text == "<<" && wants_key() && (is_plain || yaml_text(scalar.tag) == "tag:yaml.org,2002:merge")) {
      open_.back().merging = true;
      return;
    }
    auto typed = is_plain ? resolve_plain(text) : resolve_tagged(yaml_text(scalar.tag), text);
    if (!typed && !scalar.anchor && wants_key()) {
      tree_.key(tree_.share(text), position());
      return;
    }
    if (typed && !std::isfinite(typed->number().value_or(0))) {
      fail("Kubernetes has no infinite or undefined numbers; quote the value if it is text");
    }
    auto node = (typed ? std::move(*typed) : Node(tree_.share(text))).at(position());
    if (scalar.anchor) {
      anchors_[std::string(yaml_text(scalar.anchor))] = {node, {1, text.size()}};
    }
    place(std::move(node), 0);
  }

  std::optional<Node> resolve_tagged(std::string_view tag, std::string_view text) {
    if (tag == "tag:yaml.org,2002:binary") {
      const auto bytes = decode_base64(text);
      if (!bytes) {
        fail("a !!binary value must be base64");
      }
      return Node(repair_utf8(*bytes));
    }
    if (tag != YAML_NULL_TAG && tag != YAML_BOOL_TAG && tag != YAML_INT_TAG && tag != YAML_FLOAT_TAG) {
      return std::nullopt;
    }
    auto typed = resolve_plain(text);
    if (!typed || !((tag == YAML_NULL_TAG && typed->is_null()) || (tag == YAML_BOOL_TAG && typed->boolean()) ||
                    (tag == YAML_INT_TAG && typed->kind() == Node::Kind::integer) ||
                    (tag == YAML_FLOAT_TAG && typed->number()))) {
      fail("the value is not of the type that its tag names");
    }
    return typed;
  }

  void take_alias() {
    const auto found = anchors_.find(std::string(yaml_text(event_->data.alias.anchor)));
    if (found == anchors_.end()) {
      fail("this alias names no finished anchor above it; quote the value if it is text");
    }
    const auto& [node, extent, height] = found->second;
    for (auto* total : {&seen_, &aliased_}) {
      total->nodes += extent.nodes;
      total->bytes += extent.bytes;
    }
    if (aliased_.nodes > limits::alias_nodes) {
      fail(fmt::format("alias expansion passes the limit of {} nodes", limits::alias_nodes));
    }
    if (aliased_.bytes > limits::source_bytes) {
      fail(fmt::format("alias expansion passes the limit of {} MiB", limits::source_bytes >> 20U));
    }
    if (tree_.depth() + height > limits::nesting) {
      fail(nested_too_deep());
    }
    place(node.at(position()), height);
  }

  void open(Node::Kind kind, std::string_view anchor) {
    if (wants_key()) {
      fail("a key must be a scalar; if this is a Helm template, name its chart's directory instead");
    }
    if (tree_.depth() == limits::nesting) {
      fail(nested_too_deep());
    }
    open_.push_back({.before = seen_});
    if (!anchor.empty()) {
      open_.back().anchor = anchor;
      anchors_.erase(open_.back().anchor);
    }
    seen_.nodes += 1;
    tree_.open(kind, position());
  }

  void close() {
    auto node = tree_.close();
    const auto& closed = open_.back();
    const auto height = closed.height + 1;
    if (!closed.anchor.empty()) {
      anchors_[closed.anchor] = {node, {seen_.nodes - closed.before.nodes, seen_.bytes - closed.before.bytes}, height};
    }
    open_.pop_back();
    place(std::move(node), height);
  }

  void place(Node node, std::size_t height) {
    if (!open_.empty()) {
      open_.back().height = std::max(open_.back().height, height);
    }
    if (!tree_.wants_key()) {
      tree_.add(std::move(node));
    } else if (std::exchange(open_.back().merging, false)) {
      merge(node);
    } else if (node.is_null() || node.is_map() || node.is_list()) {
      fail(fmt::format("a key cannot be {}", describe(node.kind())));
    } else {
      tree_.key(tree_.share(key_spelling(node)), position());
    }
  }

  // Merged keys replace those above them, and of several maps the first wins.
  void merge(const Node& value) {
    const auto maps = value.is_list() ? value.items() : std::span(&value, 1);
    for (auto left = maps.size(); left > 0; --left) {
      if (!maps[left - 1].is_map()) {
        fail("'<<' takes a map or a list of maps");
      }
      tree_.merge(maps[left - 1]);
    }
  }

  std::string_view text_;
  YamlParser parser_;
  const yaml_event_t* event_ = nullptr;
  TreeBuilder tree_;
  std::vector<Document> documents_;
  std::string template_path_;
  std::vector<OpenCollection> open_;
  std::unordered_map<std::string, Anchor> anchors_;
  Extent seen_;
  Extent aliased_;  // the part of `seen_` that aliases added
};

}  // namespace

std::vector<Document> read_yaml(std::string_view text) { return YamlReader(text).read(); }

}  // namespace belay::inline document
