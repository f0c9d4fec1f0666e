#include "base/redact.hpp"

#include <re2/re2.h>

#include "base/text.hpp"

namespace belay::inline base {

bool is_secret_key(std::string_view key) {
  static const RE2 words(
      R"((?i:pass|pwd|secret|token|credential|auth|private|dsn|key(file|store|data))|(?i:keys?)(\b|[_A-Z0-9])|)"
      R"((\b|_)(?i:pw)(\b|[_0-9])|[a-z]Pw\b)");
  return RE2::PartialMatch({key.data(), key.size()}, words);
}

bool may_hold_secret(std::string_view line) {
  static const RE2 values(R"((?i)stringData|://\S*@|\S:\S+@|-----BEGIN)");
  return is_secret_key(line) || RE2::PartialMatch({line.data(), line.size()}, values);
}

std::string without_secret(std::string_view message, std::string_view secret) {
  static const RE2 plain_word(R"([\w.-]+)");
  static const RE2 up_to_path(R"((?s)(.*?)([\w./-]+/templates/[\w./-]+|\.Values(?:\.\w+)+|at '/[\w./-]+'))");
  std::string masked;
  re2::StringPiece rest(message.data(), message.size());
  if (RE2::FullMatch({secret.data(), secret.size()}, plain_word)) {
    std::string before;
    std::string path;
    while (RE2::Consume(&rest, up_to_path, &before, &path)) {
      masked += replace_all(before, secret, "***") + path;
    }
  }
  return masked + replace_all({rest.data(), rest.size()}, secret, "***");
}

std::string without_passwords(std::string text) {
  static const RE2 user_information(R"(://[^/\s]*@)");
  static const RE2 password_with_slash(R"(://[^/\s:\[]*:\d*[^\d/\s]\S*@)");
  static const RE2 query(R"((://[^\s?]*\?)[^\s"]+)");
  RE2::GlobalReplace(&text, user_information, "://***@");
  RE2::GlobalReplace(&text, password_with_slash, "://***@");
  RE2::GlobalReplace(&text, query, "\\1***");
  return printable(text);
}

}  // namespace belay::inline base
