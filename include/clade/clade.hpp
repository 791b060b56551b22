#pragma once

// The whole library. To compile faster, include only the modules that you use.

#if !defined(_MSC_VER) && __cplusplus < 202002L
#error "Clade needs C++20: compile with -std=c++20"
#elif defined(__clang__) && !defined(__apple_build_version__) && __clang_major__ < 16
#error "Clade needs GCC 12, Clang 16 or a later compiler"
#endif

#include <clade/async.hpp>
#include <clade/autodiff.hpp>
#include <clade/base.hpp>
#include <clade/device.hpp>
#include <clade/memory.hpp>
#include <clade/ops.hpp>
#include <clade/program.hpp>
#include <clade/queue.hpp>
#include <clade/raw.hpp>
#include <clade/tensor.hpp>
