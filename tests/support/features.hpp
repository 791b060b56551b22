#pragma once

#include "support/devices.hpp"

/// For tests of what a device may lack. docs/drivers.md tells which runtime has each feature.
#define CLADE_SKIP_WITHOUT(feature)                                \
  if (!::clade::test::shared_context().device().supports(feature)) \
  GTEST_SKIP() << "the device has no " << to_string(feature)
