#include <gtest/gtest.h>

#include "base/text.hpp"
#include "system/files.hpp"
#include "targets/targets.hpp"

namespace belay::fuzz {
namespace {

std::string percent_decoded(std::string_view line) {
  std::string bytes;
  for (std::size_t i = 0; i < line.size(); i += line[i] == '%' ? 3 : 1) {
    bytes += line[i] == '%' ? static_cast<char>(std::stoi(std::string(line.substr(i + 1, 2)), nullptr, 16)) : line[i];
  }
  return bytes;
}

TEST(Fuzz, EveryKeptInputPasses) {
  for (const auto& target : targets) {
    const auto corpus = system::read_file(fmt::format("{}/tests/fuzz/corpus/{}.txt", BELAY_SOURCE_DIR, target.name));
    ASSERT_FALSE(corpus.empty()) << target.name;
    for (const auto line : split(corpus, '\n')) {
      // A copy of the exact size, so that AddressSanitizer sees a read past its end.
      const auto decoded = percent_decoded(line);
      const std::vector<char> input(decoded.begin(), decoded.end());
      EXPECT_NO_THROW(target.run({input.data(), input.size()})) << target.name << ": " << line;
    }
  }
}

}  // namespace
}  // namespace belay::fuzz
