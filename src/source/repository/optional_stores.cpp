#include "source/repository/optional_stores.hpp"

#include <re2/re2.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "helm/values.hpp"

namespace belay::source {

Paths find_store_switches(const Tree& tree, const std::string& folder) {
  static const RE2 holds_storage("StatefulSet|PersistentVolumeClaim|[sS]torage|volumeSpec");
  static const RE2 switch_key(R"(\.Values\.((?:\w+\.)+enabled)\b)");
  Paths keys;
  try {
    const auto metadata = tree.first_document(child_path(folder, "Chart.yaml"));
    for (const auto& dependency : metadata["dependencies"].items()) {
      for (const auto condition : split(dependency["condition"].text(), ',')) {
        keys.emplace(trim(condition));
      }
      for (const auto& tag : dependency["tags"].items()) {
        keys.insert("tags." + tag.spelling());
      }
    }
    for (const auto& file : tree.files_under(child_path(folder, "templates"))) {
      re2::StringPiece text = tree.read(file);
      if (RE2::PartialMatch(text, holds_storage)) {
        for (std::string key; RE2::FindAndConsume(&text, switch_key, &key);) {
          keys.insert(key);
        }
      }
    }
    const auto values = tree.first_document(child_path(folder, "values.yaml"));
    std::erase_if(keys, [&](const std::string& key) { return get(values, helm::dotted_path(key)) != false; });
  } catch (const Error&) {
    return {};  // the chart does not render either, which is reported
  }
  return keys;
}

}  // namespace belay::source
