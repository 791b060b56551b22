#pragma once

// The whole C API of OpenCL, in namespace clade::raw.
#include <clade/raw/dispatch.hpp>
#include <clade/raw/flags.hpp>
#include <clade/raw/generated/command.hpp>
#include <clade/raw/generated/constants.hpp>
#include <clade/raw/generated/core_functions.hpp>
#include <clade/raw/generated/device_enums.hpp>
#include <clade/raw/generated/extension_enums.hpp>
#include <clade/raw/generated/extension_functions.hpp>
#include <clade/raw/generated/handles.hpp>
#include <clade/raw/generated/memory_enums.hpp>
#include <clade/raw/generated/program_enums.hpp>
#include <clade/raw/generated/queue_enums.hpp>
#include <clade/raw/generated/scalars.hpp>
#include <clade/raw/generated/signatures.hpp>
#include <clade/raw/generated/structs.hpp>
#include <clade/raw/loader.hpp>
#include <clade/raw/table.hpp>
#include <clade/raw/version.hpp>
