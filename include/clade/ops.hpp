#pragma once

#include <clade/ops/scan.hpp>
#include <clade/ops/select.hpp>
#include <clade/ops/sort.hpp>
