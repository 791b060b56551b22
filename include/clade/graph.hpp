#pragma once

#include <clade/graph/scalar.hpp>
#include <clade/graph/shape.hpp>
