#include "document/yaml/source_span.hpp"

#include <algorithm>

#include "document/yaml/parser.hpp"
#include "document/yaml/scalar.hpp"

namespace belay::inline document {
namespace {

constexpr std::string_view yaml_blanks = " \t\r\n";

void describe_scalar(const yaml_event_t& event, std::string_view text, SourceSpan& written) {
  const auto style = event.data.scalar.style;
  const auto typed = style == YAML_PLAIN_SCALAR_STYLE ? resolve_plain(scalar_text(event)) : std::nullopt;
  written.as_key = typed ? key_spelling(*typed) : scalar_text(event);
  if (style == YAML_SINGLE_QUOTED_SCALAR_STYLE) {
    written.form = SourceSpan::Form::single_quoted;
  } else if (style == YAML_DOUBLE_QUOTED_SCALAR_STYLE) {
    written.form = SourceSpan::Form::double_quoted;
  } else if (style != YAML_PLAIN_SCALAR_STYLE) {
    written.form = SourceSpan::Form::block_scalar;
    const auto last = text.find_last_not_of(yaml_blanks, written.end - 1);
    written.end = std::min(text.find_first_of("\r\n", last), text.size());
  }
}

SourceSpan lay_out_node(YamlParser& parser, const yaml_event_t& event, std::string_view text) {
  SourceSpan written{.line = event.start_mark.line + 1, .start = parser.offset_of(event.start_mark)};
  written.end = parser.offset_of(event.end_mark);
  written.body = written.start;
  if (written.start < written.end && text[written.start] == '&') {
    const auto anchor_end = text.find_first_of(yaml_blanks, written.start);
    written.body = std::min(text.find_first_not_of(yaml_blanks, anchor_end), written.end);
  }
  if (event.type == YAML_SCALAR_EVENT) {
    describe_scalar(event, text, written);
    return written;
  }
  if (event.type == YAML_ALIAS_EVENT) {
    written.form = SourceSpan::Form::alias;
    return written;
  }
  const bool is_map = event.type == YAML_MAPPING_START_EVENT;
  written.form = is_map ? SourceSpan::Form::map : SourceSpan::Form::list;
  written.is_flow = is_map ? event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                           : event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
  const auto* next = &parser.next();
  for (; next->type != YAML_MAPPING_END_EVENT && next->type != YAML_SEQUENCE_END_EVENT; next = &parser.next()) {
    written.children.push_back(lay_out_node(parser, *next, text));
  }
  written.end = written.is_flow ? parser.offset_of(next->end_mark) : written.children.back().end;
  return written;
}

}  // namespace

std::vector<SourceSpan> lay_out(std::string_view text) {
  YamlParser parser(text);
  std::vector<SourceSpan> documents;
  for (const auto* event = &parser.next(); event->type != YAML_STREAM_END_EVENT; event = &parser.next()) {
    if (event->type == YAML_DOCUMENT_START_EVENT) {
      documents.push_back(lay_out_node(parser, parser.next(), text));
    }
  }
  return documents;
}

}  // namespace belay::inline document
