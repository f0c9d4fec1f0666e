#pragma once

#include <string>

#include "doctor/doctor.hpp"

namespace belay::report {

// In Prometheus' text format, as a Pushgateway or a node exporter's textfile collector takes it.
std::string diagnosis_prometheus(const doctor::Diagnosis& diagnosis);

}  // namespace belay::report
