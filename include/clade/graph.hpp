#pragma once

#include <clade/graph/conv_options.hpp>
#include <clade/graph/ordering.hpp>
#include <clade/graph/precision.hpp>
#include <clade/graph/reduce_op.hpp>
#include <clade/graph/scalar.hpp>
#include <clade/graph/scan_kind.hpp>
#include <clade/graph/shape.hpp>
