#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/error.hpp"

// Each target takes any bytes. It may refuse them with an Error, which it catches; any other exception is a finding.
namespace belay::fuzz {

void cel(std::string_view input);
void documents(std::string_view input);
void edits(std::string_view input);
void images(std::string_view input);
void kubeconfig(std::string_view input);
void manifests(std::string_view input);
void paths(std::string_view input);
void plans(std::string_view input);
void profiles(std::string_view input);
void quantities(std::string_view input);
void versions(std::string_view input);

struct Target {
  std::string_view name;
  void (*run)(std::string_view input);
  bool takes_trees = false;  // what matters lies behind the YAML reader, so most mutations should stay valid YAML
};

inline constexpr auto targets = std::to_array<Target>({
    {"cel", cel},
    {"documents", documents},
    {"edits", edits},
    {"images", images},
    {"kubeconfig", kubeconfig, true},
    {"manifests", manifests, true},
    {"paths", paths},
    {"plans", plans, true},
    {"profiles", profiles, true},
    {"quantities", quantities},
    {"versions", versions},
});

inline void require(bool holds, const char* law) {
  if (!holds) {
    throw std::logic_error(std::string("broken law: ") + law);
  }
}

template <typename Action>
auto unless_refused(const Action& action) -> std::optional<decltype(action())> {
  try {
    return action();
  } catch (const Error& error) {
    require(*error.what() != '\0', "an error says something");
    return std::nullopt;
  }
}

inline std::string_view take_line(std::string_view& input) {
  const auto line = input.substr(0, input.find('\n'));
  input.remove_prefix(std::min(line.size() + 1, input.size()));
  return line;
}

}  // namespace belay::fuzz
