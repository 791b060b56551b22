#pragma once

#include <clade/async/future.hpp>
#include <clade/device/context.hpp>
#include <clade/device/handle.hpp>
#include <clade/program/build_options.hpp>
#include <clade/program/kernel.hpp>
#include <clade/program/source_file.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clade {

/// OpenCL C source and, once built, the kernels in it.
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

  [[nodiscard]] static Program retain(raw::cl_program program, Origin origin = Origin::current());
  [[nodiscard]] static Program adopt(raw::cl_program program, Origin origin = Origin::current());
  /// Each build of a program made from source gives it a new native handle.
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

  /// What the compiler said in the last good build, such as warnings.
  [[nodiscard]] std::string build_log() const;

  /// A new kernel object for the function of this name.
  [[nodiscard]] Kernel kernel(std::string_view name, Origin origin = Origin::current()) const;

  /// The names of its kernels, in alphabetical order.
  [[nodiscard]] std::vector<std::string> kernel_names() const;
};

}  // namespace clade
