#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/emit/program_writer.hpp"

namespace clade::compiler {

/// Writes one kernel function: its lines, the names in scope, and its arguments.
class Writer {
 public:
  explicit Writer(ProgramWriter& program);

  [[nodiscard]] ProgramWriter& program() const noexcept { return program_; }
  [[nodiscard]] const FusedKernel& kernel() const noexcept { return program_.kernel(); }
  [[nodiscard]] const LoopNest& loops() const noexcept { return program_.loops(); }
  [[nodiscard]] HelperLibrary& library() const noexcept { return program_.library(); }
  [[nodiscard]] Type type_of(ValueId id) const { return program_.type_of(id); }
  [[nodiscard]] Type index_type(int width = 1) const { return {kernel().index_dtype, width}; }

  template <class... Args>
  void line(fmt::format_string<Args...> format, Args&&... args) {
    write(fmt::format(format, std::forward<Args>(args)...));
  }
  /// Writes a statement's head and a brace, and starts a scope.
  template <class... Args>
  void open(fmt::format_string<Args...> format, Args&&... args) {
    open_scope(fmt::format(format, std::forward<Args>(args)...));
  }
  void close();
  /// Closes an `if`, and opens its `else`.
  void otherwise();
  /// Puts a declaration at the top of the function, where `local` variables must be.
  void declare(const std::string& declaration);
  /// Declares local memory for any type, which the kernels that share a launch have in common.
  void declare_local(const std::string& name, std::size_t bytes);

  /// The number of this group, and of this work-item, among the kernel's own.
  [[nodiscard]] std::string_view group_id() const;
  [[nodiscard]] std::string_view global_id() const;

  /// The variable that holds a value.
  [[nodiscard]] const std::string& name(ValueId id);
  /// Writes the variable's definition, which lasts until the scope is closed.
  void define(ValueId id, std::string_view expression);
  void mark_defined(ValueId id) { scopes_.back()[id] = true; }
  [[nodiscard]] bool is_defined(ValueId id) const { return scopes_.back()[id]; }

  /// Whether a vector has been loaded lane by lane so far.
  [[nodiscard]] bool gathers() const noexcept { return gathers_; }
  void note_gather() noexcept { gathers_ = true; }

  /// Whether the code being written runs only where all lanes are live and each range test gives
  /// them the same answer. A vector that is needed then lies wholly within its buffer.
  [[nodiscard]] bool lanes_agree() const noexcept { return lanes_agree_; }
  void set_lanes_agree(bool agree) noexcept { lanes_agree_ = agree; }

  /// Passes a number of the index type, or of `dtype`, as an argument. Gives back `name`.
  std::string argument(const std::string& name, Size value);
  std::string argument(const std::string& name, Size value, DType dtype);
  /// Passes whatever constant, seed or slot a node has at the time of the launch.
  std::string node_argument(const std::string& name, int node, DType dtype);
  /// Passes the stream's `Counters`, and gives their name.
  std::string counters();
  /// Divides an index that is not negative by a number that is passed as an argument.
  [[nodiscard]] std::string divide(std::string_view dividend, int width, const std::string& name,
                                   Size divisor);

  /// Adds the function to the program, to be run by `groups` groups of `group_size` work-items.
  void finish(Size groups, std::int64_t group_size);
  /// Adds it as a device function whose first parameters are `given`. Its caller has arguments of
  /// `other_bytes`.
  void finish_function(std::string_view returned, std::string_view name, std::string_view given,
                       std::size_t other_bytes);
  /// The function's body.
  [[nodiscard]] std::string statements() const;

 private:
  struct Argument {
    std::string name;
    DType dtype;
    std::size_t first_word;
  };

  void write(std::string_view text);
  void open_scope(std::string_view head);
  void add_argument(const std::string& name, DType dtype, Numbers::Lane word);
  void place_words(std::size_t other_bytes);
  [[nodiscard]] std::vector<std::string> parameters() const;
  [[nodiscard]] std::vector<Parameter> launch_parameters() const;
  [[nodiscard]] std::string unpack(const Argument& argument) const;

  ProgramWriter& program_;
  Numbers words_{DType::u32, {}};
  std::vector<Argument> arguments_;
  std::vector<std::string> declarations_;
  std::string body_;
  std::map<ValueId, std::string> names_;
  std::vector<std::vector<bool>> scopes_;
  bool gathers_ = false;
  bool lanes_agree_ = false;
  bool has_counters_ = false;
};

/// The declaration of such local memory.
[[nodiscard]] std::string local_array(std::string_view name, std::size_t bytes);

/// The pointer through which a kernel reaches one of its buffers.
[[nodiscard]] std::string buffer_name(const FusedKernel& kernel, int buffer);

}  // namespace clade::compiler
