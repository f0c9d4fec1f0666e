#include "source/repository/optional_stores.hpp"

#include <re2/re2.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/path.hpp"

namespace belay::source {

Paths find_store_switches(const Tree& tree, const std::string& folder) {
  static const RE2 holds_storage("StatefulSet|PersistentVolumeClaim|[sS]torage|volumeSpec");
  static const RE2 switch_key(R"(\.Values\.((?:\w+\.)+enabled)\b)");
  const auto read_root = [&](const char* name) {
    const auto file = *join_path(folder, name);
    return tree.is_file(file) && !tree.documents(file).empty() ? tree.documents(file).front().root : Node();
  };
  Paths keys;
  try {
    const auto metadata = read_root("Chart.yaml");
    for (const auto& dependency : metadata["dependencies"].items()) {
      for (const auto condition : split(dependency["condition"].text(), ',')) {
        keys.emplace(trim(condition));
      }
      for (const auto& tag : dependency["tags"].items()) {
        keys.insert("tags." + tag.spelling());
      }
    }
    for (const auto& file : tree.files_under(*join_path(folder, "templates"))) {
      re2::StringPiece text = tree.read(file);
      if (RE2::PartialMatch(text, holds_storage)) {
        for (std::string key; RE2::FindAndConsume(&text, switch_key, &key);) {
          keys.insert(key);
        }
      }
    }
    const auto values = read_root("values.yaml");
    std::erase_if(keys, [&](const std::string& key) {
      auto value = values;
      for (const auto step : split(key, '.')) {
        value = Node(value[step]);
      }
      return value != false;
    });
  } catch (const Error&) {
    return {};  // the chart does not render either, which is reported
  }
  return keys;
}

}  // namespace belay::source
