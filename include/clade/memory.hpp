#pragma once

// Memory on a device.

#include <clade/device.hpp>
#include <clade/memory/access.hpp>
#include <clade/memory/any_buffer.hpp>
#include <clade/memory/buffer.hpp>
