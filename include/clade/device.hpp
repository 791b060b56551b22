#pragma once

// Platforms, devices, contexts and events.

#include <clade/device/context.hpp>
#include <clade/device/device.hpp>
#include <clade/device/device_queue.hpp>
#include <clade/device/event.hpp>
#include <clade/device/feature.hpp>
#include <clade/device/handle.hpp>
#include <clade/device/info.hpp>
#include <clade/device/live_objects.hpp>
#include <clade/device/partition.hpp>
#include <clade/device/platform.hpp>
#include <clade/device/properties.hpp>
#include <clade/device/selection.hpp>
