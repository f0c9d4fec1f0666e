#pragma once

#include "probe/inquiry.hpp"

namespace belay::probe {

void check_postgresql(Inquiry& inquiry);

}  // namespace belay::probe
