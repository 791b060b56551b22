#pragma once

#include <clade/runtime/tuning.hpp>

namespace clade::cli {

/// From now on, the first Ctrl-C lets the current trial finish, and a second one ends the process.
/// Call it after the driver has started, since its compiler may install handlers of its own.
void catch_interruption();

/// Prints a trial's line, and tells whether to go on.
bool show_trial(const TuningTrial& trial);

void throw_if_interrupted();

}  // namespace clade::cli
