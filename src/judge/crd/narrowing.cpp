#include "judge/crd/narrowing.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/key_index.hpp"

namespace belay::judge {
namespace {

bool is_retyped(std::string_view before, std::string_view after) {
  return !before.empty() && !after.empty() && before != after && !(before == "integer" && after == "number");
}

void find_losses(const Node& before, const Node& after, const std::string& path, std::vector<std::string>& losses) {
  if (!before.is_map() || !after.is_map() || before.hash() == after.hash() || path == "status") {
    return;
  }
  if (is_retyped(before["type"].text(), after["type"].text())) {
    losses.push_back(fmt::format("retypes {} from {} to {}", path, before["type"].text(), after["type"].text()));
    return;
  }
  const auto under = [&](std::string_view key) { return fmt::format("{}{}{}", path, path.empty() ? "" : ".", key); };
  const bool keeps_unknown =
      after["x-kubernetes-preserve-unknown-fields"].is_true() || !after["additionalProperties"].is_null();
  const KeyIndex fields(after["properties"]);
  for (const auto& [key, field] : before["properties"].entries()) {
    if (const auto* successor = fields.find(key)) {
      find_losses(field, *successor, under(key), losses);
    } else if (!keeps_unknown) {
      losses.push_back("drops " + under(key));
    }
  }
  find_losses(before["items"], after["items"], path + "[]", losses);
  find_losses(before["additionalProperties"], after["additionalProperties"], under("*"), losses);
}

}  // namespace

std::optional<Finding> describe_narrowing(const Crd& before, const Crd& after) {
  constexpr std::size_t shown = 5;
  std::vector<std::string> losses;
  for (const auto& version : before.versions()) {
    if (version.served && !after.serves(version.name)) {
      losses.push_back(fmt::format("stops serving {}", version.name));
    }
  }
  find_losses(before.schema(before.storage_version()), after.schema(before.storage_version()), "", losses);
  if (losses.empty()) {
    return std::nullopt;
  }
  return Finding{.rule = "crd-narrowed",
                 .message = fmt::format("the CRD {}; the sources hold no {} to judge that by", listing(losses, shown),
                                        after.kind()),
                 .fix = fmt::format("If you have any, join them to FROM: `kubectl get {} --all-namespaces -o yaml`.",
                                    shell_quote(after.definition().name()))}
      .at(after.definition(), Path::parse("spec.versions"));
}

}  // namespace belay::judge
