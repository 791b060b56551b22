#include "raw/loader.hpp"

#include <clade/base/error.hpp>

#include "base/immortal.hpp"
#include "base/system.hpp"
#include "raw/command_facts.hpp"

#include <fmt/format.h>

#include <vector>

namespace clade::raw {
namespace {

using clade::detail::SharedLibrary;

bool implements_opencl(const SharedLibrary& library) {
  return library.find(facts_of(Command::get_platform_ids).name) != nullptr;
}

// All functions come from one library: a handle made by one implementation crashes another.
OpenedLoader take_functions(const SharedLibrary& library, const char* name) {
  OpenedLoader opened{.loader = {.found = true, .name = name, .problem = {}}, .table = {}};
  for (std::size_t index = 0; index < command_count; ++index) {
    const CommandFacts& facts = command_facts[index];
    if (!facts.is_exported) continue;
    opened.table.set_address(static_cast<Command>(index),
                             reinterpret_cast<detail::Address>(library.find(facts.name)));
  }
  return opened;
}

// The process is searched first, since opening a library would bypass a preloaded implementation.
struct SystemLoader {
  OpenedLoader opened = implements_opencl(SharedLibrary::process())
                            ? take_functions(SharedLibrary::process(), "")
                            : open_loader(clade::detail::opencl_loader_names());
};

}  // namespace

OpenedLoader open_loader(std::span<const char* const> names) {
  std::vector<std::string> reasons;
  for (const char* name : names) {
    try {
      const SharedLibrary library = SharedLibrary::open(name);
      if (implements_opencl(library)) return take_functions(library, name);
      reasons.push_back(fmt::format("{}: not an OpenCL library", name));
    } catch (const Unsupported& error) {
      reasons.emplace_back(error.what());
    }
  }
  OpenedLoader missing;
  missing.loader.problem = fmt::format(
      "no OpenCL loader was found ({}); install one and a driver, on Debian or Ubuntu with "
      "`apt install ocl-icd-libopencl1 pocl-opencl-icd`",
      fmt::join(reasons, "; "));
  return missing;
}

const Loader& loader() { return clade::detail::immortal<SystemLoader>().opened.loader; }

const Table& system_table() { return clade::detail::immortal<SystemLoader>().opened.table; }

}  // namespace clade::raw
