#pragma once

// Streams, and the tools that measure and tune kernels of your own.

#include <clade/runtime/comparison.hpp>
#include <clade/runtime/kernel_resources.hpp>
#include <clade/runtime/kernel_setting.hpp>
#include <clade/runtime/kernel_tuner.hpp>
#include <clade/runtime/stream.hpp>
#include <clade/runtime/tuning.hpp>
