#pragma once

#include <clade/autodiff/custom.hpp>
#include <clade/autodiff/derivatives.hpp>
#include <clade/tensor.hpp>
