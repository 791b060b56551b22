#pragma once

#include <clade/async/future.hpp>
#include <clade/device/context.hpp>
#include <clade/device/handle.hpp>
#include <clade/program/build_options.hpp>
#include <clade/program/kernel.hpp>
#include <clade/program/source_file.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clade {

/// OpenCL C source, SPIR-V or a binary and, once built, the kernels in it.
class Program : public Handle<ObjectKind::program> {
 public:
  Program() = default;

  /// `#include` looks in the working folder last.
  [[nodiscard]] static Program from_source(const Context& context, std::string_view text,
                                           Origin origin = Origin::current());

  /// Reads the file now, and its headers at each build. `#include` looks beside it first.
  [[nodiscard]] static Program from_file(const Context& context, const std::string& path,
                                         Origin origin = Origin::current());

  /// Several files, compiled as one text in this order.
  [[nodiscard]] static Program from_files(const Context& context,
                                          const std::vector<std::string>& paths,
                                          Origin origin = Origin::current());

  /// The first file is the program, and the others are there for `#include`.
  [[nodiscard]] static Program from_embedded(const Context& context,
                                             std::span<const SourceFile> files,
                                             Origin origin = Origin::current());

  /// What `binary()` gave, or a driver's own binary, for all of the context's devices. It must
  /// still be built, which is quick.
  [[nodiscard]] static Program from_binary(const Context& context,
                                           std::span<const std::byte> binary,
                                           Origin origin = Origin::current());
  /// The same with one binary for each of the devices.
  [[nodiscard]] static Program from_binaries(const Context& context,
                                             const std::vector<Device>& devices,
                                             const std::vector<std::vector<std::byte>>& binaries,
                                             Origin origin = Origin::current());

  /// A SPIR-V module, in either byte order. Needs `Feature::spirv`.
  [[nodiscard]] static Program from_il(const Context& context, std::span<const std::byte> spirv,
                                       Origin origin = Origin::current());

  /// Kernels that `DeviceInfo::built_in_kernels` lists. The program needs no build.
  [[nodiscard]] static Program from_built_in_kernels(const Context& context, const Device& device,
                                                     const std::vector<std::string>& names,
                                                     Origin origin = Origin::current());

  /// Joins libraries and results of `compile` into a program that needs no build; throws
  /// `BuildError`. `options` is text for the driver's linker.
  [[nodiscard]] static Program link(const std::vector<Program>& parts,
                                    const std::string& options = {},
                                    Origin origin = Origin::current());
  /// Joins them into a library, for a later `link`.
  [[nodiscard]] static Program link_library(const std::vector<Program>& parts,
                                            const std::string& options = {},
                                            Origin origin = Origin::current());

  [[nodiscard]] static Program retain(raw::cl_program program, Origin origin = Origin::current());
  [[nodiscard]] static Program adopt(raw::cl_program program, Origin origin = Origin::current());
  /// Each build of a program that Clade made gives it a new native handle.
  [[nodiscard]] raw::cl_program native() const;

  [[nodiscard]] Context context() const;

  /// Compiles for all of the context's devices, or the given ones; throws `BuildError` with the
  /// compiler's log. A program may be built again: kernels taken earlier stay as they were. What
  /// has been built before comes from the disk cache, and simultaneous equal builds are merged.
  void build(const BuildOptions& options = {}) const;
  void build(const std::vector<Device>& devices, const BuildOptions& options = {}) const;

  /// The same on another thread; these return at once.
  Future<void> build_async(const BuildOptions& options = {}) const;
  Future<void> build_async(const std::vector<Device>& devices,
                           const BuildOptions& options = {}) const;

  /// Compiles without linking, and returns the result for `link`. This program is unchanged.
  [[nodiscard]] Program compile(const BuildOptions& options = {},
                                Origin origin = Origin::current()) const;

  /// Sets a specialization constant of a SPIR-V module, for the builds from now on. `T` must have
  /// the constant's size.
  template <Element T>
  void specialize(std::uint32_t id, T value) const {
    specialize_bytes(id, std::as_bytes(std::span(&value, 1)));
  }

  /// The result of a build, of `compile` or of a link, for the first or the given device. It is the
  /// driver's binary with a checksum and the kernels' signatures, for `from_binary`.
  [[nodiscard]] std::vector<std::byte> binary() const;
  [[nodiscard]] std::vector<std::byte> binary(const Device& device) const;

  /// What the compiler said in the last good build, such as warnings.
  [[nodiscard]] std::string build_log() const;

  /// A new kernel object for the function of this name.
  [[nodiscard]] Kernel kernel(std::string_view name, Origin origin = Origin::current()) const;

  /// The names of its kernels, in alphabetical order.
  [[nodiscard]] std::vector<std::string> kernel_names() const;

  /// A new kernel object for each of those.
  [[nodiscard]] std::vector<Kernel> kernels(Origin origin = Origin::current()) const;

  /// Asks the driver: `program.info<ProgramInfo::num_kernels>()`.
  template <ProgramInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    if constexpr (Query == ProgramInfo::binaries) {
      return driver_binaries();
    } else {
      return detail::ask<Query>(native());
    }
  }
  template <ProgramBuildInfo Query>
  [[nodiscard]] InfoType<Query> info(const Device& device) const {
    return detail::ask<Query>(native(), device.native());
  }

 private:
  void specialize_bytes(std::uint32_t id, std::span<const std::byte> value) const;
  [[nodiscard]] std::vector<std::vector<std::byte>> driver_binaries() const;
};

}  // namespace clade
