#pragma once

// Errors, element types, logging and counters.
#include <clade/base/counters.hpp>
#include <clade/base/dtype.hpp>
#include <clade/base/element_type.hpp>
#include <clade/base/error.hpp>
#include <clade/base/generated/status.hpp>
#include <clade/base/half.hpp>
#include <clade/base/java_random.hpp>
#include <clade/base/log.hpp>
#include <clade/base/matrix.hpp>
#include <clade/base/vector.hpp>
#include <clade/base/version.hpp>
