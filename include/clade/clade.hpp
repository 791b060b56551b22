#pragma once

// The whole library. To compile faster, include only the rooms that you use.

#include <clade/async.hpp>
#include <clade/base.hpp>
#include <clade/device.hpp>
#include <clade/memory.hpp>
#include <clade/ops.hpp>
#include <clade/program.hpp>
#include <clade/queue.hpp>
#include <clade/raw.hpp>
#include <clade/tensor.hpp>
