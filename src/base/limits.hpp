#pragma once

#include <cstddef>

namespace belay::limits {

inline constexpr std::size_t source_bytes = std::size_t{512} << 20;  // after decompression
inline constexpr std::size_t nesting = 512;
inline constexpr std::size_t alias_nodes = 1'000'000;

}  // namespace belay::limits
