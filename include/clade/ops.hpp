#pragma once

#include <clade/graph.hpp>
#include <clade/ops/array_view.hpp>
#include <clade/ops/products.hpp>
#include <clade/ops/scan.hpp>
#include <clade/ops/select.hpp>
#include <clade/ops/sort.hpp>
#include <clade/ops/tune.hpp>
#include <clade/runtime.hpp>
