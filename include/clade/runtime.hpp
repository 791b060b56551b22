#pragma once

#include <clade/runtime/comparison.hpp>
#include <clade/runtime/kernel_resources.hpp>
#include <clade/runtime/kernel_setting.hpp>
#include <clade/runtime/kernel_tuner.hpp>
#include <clade/runtime/stream.hpp>
