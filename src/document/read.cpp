#include "document/read.hpp"

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "document/encoding.hpp"
#include "document/formats.hpp"
#include "document/parse_error.hpp"

namespace belay::inline document {
namespace {

bool starts_like_json(std::string_view text) {
  const auto start = trim(text);
  return start.starts_with('{') || start.starts_with('[');
}

// A text as the parsers need it, with its lines where they were. It is copied only if it has to change.
class CleanText {
public:
  CleanText(std::string_view bytes, std::string_view file) {
    const auto encoding = Encoding::of(bytes);
    view_ = bytes.substr(encoding.mark_size);
    if (encoding.form != Encoding::Form::utf8) {
      try {
        keep(encoding.decode(bytes));
      } catch (const Error& error) {
        throw Error("{}: {}", printable(file), error.what());
      }
    } else if (!is_utf8(view_)) {
      keep(repair_utf8(view_));
    }
    // Files that were joined leave their marks, and helm's notes of a download, in the middle.
    replace_line_starts(utf8_mark, "", [](std::string_view) { return true; });
    replace_line_starts("Pulled: ", "#", [](std::string_view rest) { return next_line(rest).starts_with("Digest: "); });
    replace_line_starts("Digest: sha256:", "#", [](std::string_view rest) {
      return next_line(rest).starts_with("---") || next_line(rest).empty();
    });
    replace_line_starts("---#", "--- #", [](std::string_view) { return true; });
    // kubectl ends the last line if the file does not, which adds a line break to a block scalar there.
    if (!view_.ends_with('\n') && !starts_like_json(view_) && view_.find_first_of("|>") != std::string_view::npos) {
      keep(std::string(view_) + "\n");
    }
  }
  CleanText(const CleanText&) = delete;
  CleanText& operator=(const CleanText&) = delete;

  std::string_view view() const { return view_; }

private:
  static std::string_view next_line(std::string_view text) {
    return text.contains('\n') ? text.substr(text.find('\n') + 1) : std::string_view{};
  }

  void keep(std::string text) {
    copy_ = std::move(text);
    view_ = copy_;
  }

  void replace_line_starts(std::string_view from, std::string_view to, bool (*applies)(std::string_view rest)) {
    std::string replaced;
    std::size_t done = 0;
    for (auto at = view_.find(from); at < view_.size(); at = view_.find(from, at + from.size())) {
      if ((at == 0 || view_[at - 1] == '\n') && applies(view_.substr(at))) {
        replaced.append(view_.substr(done, at - done)).append(to);
        done = at + from.size();
      }
    }
    if (done > 0) {
      keep(std::move(replaced.append(view_.substr(done))));
    }
  }

  std::string copy_;
  std::string_view view_;
};

// What starts like JSON may be flow-style YAML. If it is neither, the reader that got further knows best.
std::vector<Document> read_either(std::string_view text) {
  if (!starts_like_json(text)) {
    return read_yaml(text);
  }
  try {
    return read_json(text);
  } catch (const ParseError& as_json) {
    try {
      return read_yaml(text);
    } catch (const ParseError& as_yaml) {
      throw ParseError(as_yaml.offset > as_json.offset ? as_yaml : as_json);
    }
  }
}

}  // namespace

bool is_in_crds_folder(std::string_view template_path) {
  if (!template_path.contains("crds/")) {
    return false;
  }
  const auto parts = split(template_path, '/');
  std::size_t folder = 1;
  while (folder + 2 < parts.size() && parts[folder] == "charts") {
    folder += 2;
  }
  // Older releases of Helm 3 leave out the chart's name.
  return parts[folder] == "crds" || (parts[0] == "crds" && parts[folder] != "templates");
}

std::vector<Document> read_documents(std::string_view bytes, std::string_view file) {
  const CleanText text(bytes, file);
  try {
    return read_either(text.view());
  } catch (const ParseError& error) {
    throw explain(error, text.view(), file);
  }
}

Node read_document_or(std::string_view text, const Node& otherwise) {
  try {
    return read_document(text, "");
  } catch (const Error&) {
    return otherwise;
  }
}

Node read_document(std::string_view bytes, std::string_view file) {
  auto documents = read_documents(bytes, file);
  if (documents.size() > 1) {
    throw Error("{}:{}: a second document starts here, but this file must hold just one", printable(file),
                documents[1].root.position().line);
  }
  return documents.empty() ? Node() : std::move(documents[0].root);
}

}  // namespace belay::inline document
