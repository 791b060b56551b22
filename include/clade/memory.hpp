#pragma once

// Memory on a device.

#include <clade/device.hpp>
#include <clade/memory/access.hpp>
#include <clade/memory/any_buffer.hpp>
#include <clade/memory/buffer.hpp>
#include <clade/memory/image.hpp>
#include <clade/memory/memory_object.hpp>
#include <clade/memory/memory_options.hpp>
#include <clade/memory/pipe.hpp>
#include <clade/memory/region.hpp>
#include <clade/memory/sampler.hpp>
#include <clade/memory/svm.hpp>
#include <clade/memory/svm_allocator.hpp>
