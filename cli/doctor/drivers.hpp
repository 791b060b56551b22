#pragma once

#include "doctor/report.hpp"

namespace clade::cli {

/// Loads each driver that is registered with the loader, and looks for GPU drivers that are not.
void check_drivers(Report& report);

}  // namespace clade::cli
