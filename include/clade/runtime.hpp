#pragma once

#include <clade/runtime/stream.hpp>
