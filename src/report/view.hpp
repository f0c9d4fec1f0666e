#pragma once

#include "report/layout.hpp"

namespace belay::report {

// How the user wants a text or Markdown view.
struct View {
  Style style;
  bool verbose = false;  // nothing is grouped or left out, except to fit Markdown into a comment
};

}  // namespace belay::report
