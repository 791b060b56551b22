#pragma once

#include <clade/device/context.hpp>
#include <clade/program/declarations.hpp>

#include "device/owned.hpp"
#include "program/private_memory.hpp"
#include "program/type_probe.hpp"

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace clade::detail {

struct CompilerInput;

/// A source that was compiled to be linked.
struct CompiledUnit {
  std::shared_ptr<const CompilerInput> input;
  std::shared_ptr<std::remove_pointer_t<raw::cl_program>> object;
};

/// What is known about a build beyond what its native program tells.
struct BuildRecord {
  std::string log{};
  /// Null unless Clade built it from source.
  std::shared_ptr<const CompilerInput> input{};
  /// Empty if the disk cache does not take it.
  std::string cache_key{};
  /// Whether it was loaded from the binary of an earlier build.
  bool is_copy = false;
  /// Signatures from another build of the same source, for when the driver has none for this one.
  std::vector<Signature> signatures{};
  /// What it was linked from, if Clade compiled all of that from source.
  std::vector<CompiledUnit> units{};
};

/// The result of one good build. Kernels keep it alive, so a later build does not disturb them.
class Executable {
 public:
  /// Reads what there is to know about a native program that has been built.
  Executable(Context context, Owned<raw::cl_program> program, std::vector<Device> devices,
             BuildRecord record = {});

  [[nodiscard]] const Context& context() const noexcept { return context_; }
  [[nodiscard]] raw::cl_program native() const noexcept { return native_.get(); }
  /// The devices that it was built for.
  [[nodiscard]] const std::vector<Device>& devices() const noexcept { return devices_; }
  /// In alphabetical order.
  [[nodiscard]] const std::vector<std::string>& kernel_names() const noexcept {
    return kernel_names_;
  }

  [[nodiscard]] const BuildRecord& record() const noexcept { return record_; }

  /// A new native kernel.
  [[nodiscard]] Owned<raw::cl_kernel> create_kernel(const std::string& name) const;

  /// The signature of one of its kernels, which is read the first time only.
  [[nodiscard]] const Signature& signature(raw::cl_kernel kernel);

  /// The signatures of all its kernels as the driver declares them, with typedefs unresolved.
  [[nodiscard]] std::vector<Signature> declared_signatures() const;

  /// What the typedefs and structs in those signatures are, which is asked the first time only.
  [[nodiscard]] const ProbedTypes& probed_types();
  /// Fills those types into one of the signatures.
  void resolve_types(Signature& signature);

  /// The result of `ask`, which the disk cache keeps under this build's key and `question`.
  [[nodiscard]] std::string cached_answer(std::string_view question,
                                          const std::function<std::string()>& ask) const;

  /// To be called when one of its kernels is about to be launched.
  void note_launch();

  PrivateMemory private_memory{*this};
  /// Set if getting the binary is so costly that it is cached only once a kernel has been launched.
  std::atomic<bool> is_stored_once_launched = false;

 private:
  /// The struct that the source has for a parameter, or null.
  [[nodiscard]] std::shared_ptr<const StructLayout> layout_of(const Signature& kernel,
                                                              std::size_t index);
  [[nodiscard]] Signature declared_signature(raw::cl_kernel kernel, const std::string& name) const;

  Context context_;
  Owned<raw::cl_program> native_;
  std::vector<Device> devices_;
  std::vector<std::string> kernel_names_;
  BuildRecord record_;
  std::mutex mutex_;
  std::map<std::string, Signature> signatures_;
  std::mutex probing_;
  std::optional<ProbedTypes> probed_types_;
  std::optional<Declarations> declarations_;
};

/// Wraps a native program that was built outside Clade; null if it is built for no device.
[[nodiscard]] std::shared_ptr<Executable> find_executable(const Context& context,
                                                          raw::cl_program program,
                                                          std::vector<CompiledUnit> units = {});

}  // namespace clade::detail
