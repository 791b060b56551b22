#pragma once

#include <clade/ops.hpp>
#include <clade/tensor/call_kernel.hpp>
#include <clade/tensor/combine.hpp>
#include <clade/tensor/creation.hpp>
#include <clade/tensor/device_group.hpp>
#include <clade/tensor/element_function.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/eval.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/products.hpp>
#include <clade/tensor/random.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/scans.hpp>
#include <clade/tensor/sorting.hpp>
#include <clade/tensor/tensor.hpp>
