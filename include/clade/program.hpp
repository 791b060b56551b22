#pragma once

// Programs, kernels and their arguments.

#include <clade/memory.hpp>
#include <clade/program/argument.hpp>
#include <clade/program/build_options.hpp>
#include <clade/program/declarations.hpp>
#include <clade/program/disk_cache.hpp>
#include <clade/program/kernel.hpp>
#include <clade/program/local.hpp>
#include <clade/program/object_arguments.hpp>
#include <clade/program/program.hpp>
#include <clade/program/signature.hpp>
#include <clade/program/source_file.hpp>
#include <clade/program/struct_layout.hpp>
