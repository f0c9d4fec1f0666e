#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include "base/limits.hpp"
#include "document/formats.hpp"
#include "document/parse_error.hpp"
#include "document/tree_builder.hpp"
#include "document/yaml/scalar.hpp"

namespace belay::inline document {
namespace {

// RapidJSON names the members of a handler, and calls each just after the token that it reports.
class JsonHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonHandler> {
public:
  JsonHandler(std::string_view text, const rapidjson::MemoryStream& stream)
      : text_(text), stream_(&stream), tree_(text.size()) {}

  bool Null() { return add({}); }
  bool Bool(bool value) { return add(value); }
  bool RawNumber(const char* text, std::size_t size, bool /*copy*/) {
    return add(resolve_plain({text, size}).value_or(std::string_view(text, size)));
  }
  bool String(const char* text, std::size_t size, bool /*copy*/) { return add(tree_.share({text, size})); }
  bool Key(const char* text, std::size_t size, bool /*copy*/) {
    tree_.key(tree_.share({text, size}), pass_token());
    return true;
  }
  bool StartObject() { return open(Node::Kind::map); }
  bool StartArray() { return open(Node::Kind::list); }
  bool EndObject(std::size_t /*size*/) { return close(); }
  bool EndArray(std::size_t /*size*/) { return close(); }

  Node take_root() { return tree_.take_root(); }

private:
  // Where the token just read starts. No token holds a line feed.
  Position pass_token() {
    for (char c = text_[passed_]; c <= ' ' || c == ',' || c == ':'; c = text_[++passed_]) {
      if (c == '\n') {
        ++line_;
        line_start_ = passed_ + 1;
      }
    }
    const auto start = std::exchange(passed_, stream_->Tell());
    return {line_, static_cast<std::uint32_t>(start - line_start_ + 1)};
  }

  bool add(Node value) {
    tree_.add(std::move(value).at(pass_token()));
    return true;
  }

  bool open(Node::Kind kind) {
    tree_.open(kind, pass_token());
    return tree_.depth() <= limits::nesting;
  }

  bool close() {
    pass_token();
    tree_.add(tree_.close());
    return true;
  }

  std::string_view text_;
  const rapidjson::MemoryStream* stream_;
  TreeBuilder tree_;
  std::size_t passed_ = 0;
  std::size_t line_start_ = 0;
  std::uint32_t line_ = 1;
};

std::string json_cause(rapidjson::ParseErrorCode code) {
  if (code == rapidjson::kParseErrorTermination) {
    return nested_too_deep();
  }
  const std::string_view sentence = rapidjson::GetParseError_En(code);
  return fmt::format("broken JSON: {}{}", static_cast<char>(sentence[0] - 'A' + 'a'),
                     sentence.substr(1, sentence.size() - 2));
}

}  // namespace

std::vector<Document> read_json(std::string_view text) {
  constexpr unsigned flags = rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag;
  rapidjson::MemoryStream stream(text.data(), text.size());
  rapidjson::Reader reader;
  JsonHandler handler(text, stream);
  std::vector<Document> documents;
  while (text.find_first_not_of(" \t\r\n", stream.Tell()) != std::string_view::npos) {
    if (const auto result = reader.Parse<flags>(stream, handler); result.IsError()) {
      throw ParseError{result.Offset(), json_cause(result.Code())};
    }
    if (auto root = handler.take_root(); !root.is_null()) {
      documents.push_back({std::move(root), {}});
    }
  }
  return documents;
}

}  // namespace belay::inline document
