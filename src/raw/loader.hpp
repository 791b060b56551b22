#pragma once

#include <clade/raw/loader.hpp>
#include <clade/raw/table.hpp>

#include <span>

namespace clade::raw {

/// A loader and its functions.
struct OpenedLoader {
  Loader loader;
  Table table;
};

/// Opens the first of the named libraries that implements OpenCL.
[[nodiscard]] OpenedLoader open_loader(std::span<const char* const> names);

}  // namespace clade::raw
