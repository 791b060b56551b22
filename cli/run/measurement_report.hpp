#pragma once

#include "json.hpp"
#include "run/measurement.hpp"

namespace clade::cli {

/// Prints the device, the time, the bandwidth and the memory used.
void print_measurement(const Job& job, const Measurement& measured);

/// Adds the same to the object that `--json` prints.
void add_measurement(Json& json, const Measurement& measured);

}  // namespace clade::cli
