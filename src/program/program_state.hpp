#pragma once

#include <clade/program/program.hpp>

#include "device/object.hpp"
#include "device/owned.hpp"
#include "program/executable.hpp"
#include "program/loaded_code.hpp"
#include "program/source.hpp"

#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace clade::detail {

class ProgramState final : public Object {
 public:
  ProgramState(Context owner, Owned<raw::cl_program> program, std::optional<Source> text,
               Origin made_at)
      : Object(ObjectKind::program, made_at),
        context(std::move(owner)),
        initial(std::move(program)),
        source(std::move(text)) {}

  [[nodiscard]] const void* identity() const noexcept override { return native(); }

  [[nodiscard]] raw::cl_program native() const noexcept {
    const std::shared_ptr<Executable> built = executable();
    return built ? built->native() : initial.get();
  }

  /// The last good build, or null.
  [[nodiscard]] std::shared_ptr<Executable> executable() const noexcept {
    const std::scoped_lock lock(mutex_);
    return executable_;
  }

  void set_executable(std::shared_ptr<Executable> built) noexcept {
    const std::scoped_lock lock(mutex_);
    executable_.swap(built);
  }

  /// Empty unless it is from a file, embedded or not.
  [[nodiscard]] std::string file_name() const {
    const bool has_name = source && source->parts.back()->name != unnamed_source;
    return has_name ? source->parts.back()->name : std::string();
  }

  /// How messages call it: `program`, or `program "saxpy.cl"`.
  [[nodiscard]] std::string label() const {
    const std::string name = file_name();
    return name.empty() ? "program" : "program \"" + name + '"';
  }

  /// What to build where there is no source. The caller holds `building`.
  [[nodiscard]] Owned<raw::cl_program> unbuilt_native() const {
    return loaded ? create_from_loaded(context, *loaded) : adopted(retained(initial.get()));
  }

  const Context context;
  /// The native program from before any build.
  const Owned<raw::cl_program> initial;
  /// If there is neither a source nor loaded code, `initial` is built in place.
  const std::optional<Source> source;
  std::optional<LoadedCode> loaded;
  /// The units of an object or a library, if Clade compiled all of them from source.
  std::vector<CompiledUnit> units;
  /// Held while `initial` or `loaded` is used.
  std::mutex building;

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<Executable> executable_;
};

inline ProgramState& state_of(const Program& program) { return state_as<ProgramState>(program); }

}  // namespace clade::detail
