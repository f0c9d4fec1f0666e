#include "report/json.hpp"

#include <fmt/core.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "document/write.hpp"

namespace belay::report {
namespace {

// How many characters at the front need no escape.
std::size_t plain_length(std::string_view text) {
  static constexpr auto is_plain = [] {
    std::array<bool, 256> table{};
    for (std::size_t c = 0x20; c < 0x7f; ++c) {
      table.at(c) = c != '"' && c != '\\';
    }
    return table;
  }();
  const auto* end = std::ranges::find_if_not(text, [](unsigned char c) { return is_plain[c]; });
  return static_cast<std::size_t>(end - text.begin());
}

// Plain runs, which are nearly all of a report, are copied whole. The rest is escaped as to_json does it: RapidJSON
// lets through broken UTF-8, DEL and the C1 controls, which terminals obey.
std::string json_escaped(std::string_view text) {
  std::string quoted;
  quoted.reserve(text.size() + 8);
  while (!text.empty()) {
    auto length = plain_length(text);
    quoted += text.substr(0, length);
    text.remove_prefix(length);
    for (length = 0; length < text.size() && plain_length(text.substr(length, 1)) == 0;) {
      ++length;
    }
    if (length > 0) {
      const auto escaped = to_json(text.substr(0, length));
      quoted.append(escaped, 1, escaped.size() - 2);
      text.remove_prefix(length);
    }
  }
  return quoted;
}

}  // namespace

struct JsonWriter::Stream : rapidjson::PrettyWriter<rapidjson::StringBuffer> {
  explicit Stream(Sink to) : sink(std::move(to)) {
    Reset(buffer);
    SetIndent(' ', 2);
    SetFormatOptions(rapidjson::kFormatDefault);  // the constructor without a stream leaves them unset
  }

  void put(std::string_view json, rapidjson::Type type) {
    PrettyPrefix(type);
    json.copy(buffer.Push(json.size()), json.size());
    drain();
  }

  void put_quoted(std::string_view escaped) {
    PrettyPrefix(rapidjson::kStringType);
    auto* quoted = buffer.Push(escaped.size() + 2);
    quoted[0] = quoted[escaped.size() + 1] = '"';
    escaped.copy(quoted + 1, escaped.size());
    drain();
  }

  void drain() {
    if (IsComplete()) {
      buffer.Put('\n');
    }
    if (IsComplete() || buffer.GetSize() > 65536) {
      sink({buffer.GetString(), buffer.GetSize()});
      buffer.Clear();
    }
  }

  Sink sink;
  rapidjson::StringBuffer buffer;
};

JsonWriter::JsonWriter(Sink sink) : stream_(std::make_unique<Stream>(std::move(sink))) {}

JsonWriter::~JsonWriter() = default;

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  return *this;
}

void JsonWriter::text(std::string_view value) {
  if (plain_length(value) == value.size()) {
    stream_->put_quoted(value);
  } else {
    stream_->put_quoted(json_escaped(value));
  }
}

void JsonWriter::value(const Node& node) {
  if (node.is_map()) {
    begin_map();
    for (const auto& [name, member] : node.entries()) {
      key(name).value(member);
    }
    end_map();
  } else if (node.is_list()) {
    list(node.items(), [this](const Node& item) { value(item); });
  } else if (node.is_string()) {
    text(node.text());
  } else if (node.is_null() || !std::isfinite(node.number().value_or(0))) {
    stream_->put("null", rapidjson::kNullType);
  } else {
    const bool is_real = node.kind() == Node::Kind::real;
    stream_->put(is_real ? fmt::format("{}", *node.number()) : node.spelling(), rapidjson::kNumberType);
  }
}

void JsonWriter::begin_map() { stream_->StartObject(); }

void JsonWriter::end_map() {
  stream_->EndObject();
  stream_->drain();
}

void JsonWriter::begin_list() { stream_->StartArray(); }

void JsonWriter::end_list() {
  stream_->EndArray();
  stream_->drain();
}

}  // namespace belay::report
