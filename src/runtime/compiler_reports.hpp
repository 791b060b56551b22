#pragma once

#include <clade/runtime/kernel_resources.hpp>

#include <string_view>

// What vendors' compilers say of a kernel's registers. Each function sets what it finds.
namespace clade::detail {

/// From the log of a build with `-cl-nv-verbose`.
void read_ptxas_log(std::string_view log, std::string_view kernel, KernelResources& resources);

/// From the metadata in one of AMD's code objects.
void read_amd_metadata(std::string_view binary, std::string_view kernel,
                       KernelResources& resources);

}  // namespace clade::detail
