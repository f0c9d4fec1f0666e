#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "cel/expression.hpp"
#include "profile/catalogue.hpp"

namespace belay::profile {

// An entry of a catalogue's `charts`: which operator release each version of a Helm chart installs, and how the
// chart's values set it up.
struct VendorChart {
  // What its expressions can name, by slot. Those of `let` follow, in order.
  static constexpr std::array<std::string_view, 5> variable_names{"values", "ns", "version", "release", "chart"};

  struct Versions {
    VersionRange of_chart;
    Version of_operator;
    Node details;  // the other keys of the long form, which expressions read from `chart`
  };
  struct EnvVar {
    std::string name;
    cel::Expression value;
  };

  explicit VendorChart(const Section& section);

  // Null unless the text is one exact version, with or without a leading `v`, that the entry lists.
  const Versions* find(std::string_view chart_version) const;

  std::string name;
  std::vector<Versions> versions;
  std::vector<cel::Expression> lets;
  // An absent one gives null.
  cel::Expression ns, image, replicas, args, extra_env, env_from, config_name, config_data;
  std::vector<EnvVar> env;
};

}  // namespace belay::profile
