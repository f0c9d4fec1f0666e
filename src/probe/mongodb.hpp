#pragma once

#include <string>

#include "probe/inquiry.hpp"

namespace belay::probe {

void check_mongodb(Inquiry& inquiry);
void raise_mongodb_fcv(Inquiry& inquiry, const std::string& version);

}  // namespace belay::probe
