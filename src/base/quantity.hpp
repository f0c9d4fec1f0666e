#pragma once

#include <compare>
#include <optional>
#include <string_view>

namespace belay::inline base {

// A Kubernetes resource quantity (`1Gi`, `500m`, `1e3`), compared by value.
class Quantity {
public:
  // Nothing if Kubernetes would refuse the text. As there, what is finer than a billionth rounds up.
  static std::optional<Quantity> parse(std::string_view text);

  double value() const;

  bool operator==(const Quantity&) const = default;
  std::strong_ordering operator<=>(const Quantity&) const = default;

private:
  __extension__ using Billionths = __int128;

  Billionths billionths_ = 0;
};

}  // namespace belay::inline base
