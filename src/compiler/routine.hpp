#pragma once

#include <clade/base/dtype.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "compiler/size.hpp"

namespace clade::compiler {

struct NullPointer {};

/// One of the arguments that a routine is run on, by its position. Most are buffers.
struct Slot {
  std::size_t index = 0;
};

/// Memory that a routine has for itself while it runs. It starts with any contents.
struct Scratch {
  std::size_t index = 0;
};

/// Words that a stream keeps, which are zero before each launch, and which it must leave so.
struct Counters {
  static constexpr std::int64_t count = 1024;
};

/// Constants in a buffer, which a stream makes on first use and keeps among its tables.
struct Table {
  std::vector<std::int64_t> key;
  std::function<std::vector<std::byte>()> make;
};

/// An integer, or a vector of them, that is worked out for each run.
struct Numbers {
  struct Lane {
    Size number{};
    /// If not -1, the lane is this node's constant, seed or check instead.
    int scalar = -1;
    /// Whether it is the upper half of 64 bits.
    bool is_high = false;
  };

  DType dtype = DType::i64;
  std::vector<Lane> lanes;
  /// Whether they are too many for arguments, and go in a buffer.
  bool in_buffer = false;
};

[[nodiscard]] Numbers numbers_of(DType dtype, std::initializer_list<Size> lanes);
[[nodiscard]] inline Numbers as_uint(Size number) { return numbers_of(DType::u32, {number}); }
[[nodiscard]] inline Numbers as_ulong(Size number) { return numbers_of(DType::u64, {number}); }
[[nodiscard]] inline Numbers as_longs(std::initializer_list<Size> lanes) {
  return numbers_of(DType::i64, lanes);
}

/// One argument of a launch.
using Parameter = std::variant<NullPointer, Slot, Scratch, Counters, Table, Numbers>;

/// The key under which a built program is cached, so no size should stand in it.
struct Source {
  /// Helper functions, which come before the text.
  std::vector<std::string> definitions;
  std::string text;
  /// Whether it has no names or macros of a user's, and so can share a program with others.
  bool can_share = false;
  /// One more option for the driver's compiler.
  std::string build_flag;
  /// Whether it holds instructions for NVIDIA's sm_90a; see `matrix_ptx.cl`.
  bool for_sm_90a = false;

  /// Appends those that it does not have yet.
  void add_definitions(const std::vector<std::string>& more);
};

struct Launch {
  std::string entry;
  Size groups;
  std::int64_t group_size = 1;
  std::vector<Parameter> parameters;
  /// The source of an appended routine's kernel. Null for the routine's own.
  std::shared_ptr<const Source> source{};
};

/// Names for `#define`, with their values.
using Macros = std::initializer_list<std::pair<std::string_view, std::int64_t>>;

/// The launches of one generated kernel or one library operation. It is made without a device.
///
/// If a kernel refuses its group, the routine is planned again and starts over. So it changes no
/// input, and adds to no output that it has not cleared, until it has launched each of its kernels
/// once.
struct Routine {
  Source source;
  std::vector<Launch> launches;
  std::vector<Size> scratch_bytes;
  /// The scratch memory of appended routines. They run one after the other, and so share it.
  std::vector<Scratch> shared_scratch{};
  /// How the work is divided, in a few words, for `explain`.
  std::string strategy;
  /// For `explain` too: the generated part of its source, unless that is just `source`.
  std::string fused_text;

  /// Append to the source.
  void define(std::string_view name, std::string_view text);
  void define(Macros macros);

  [[nodiscard]] Scratch add_scratch(Size bytes);
  /// Adds a launch of `groups` work-groups of `group_size` work-items.
  void launch(std::string entry, Size groups, std::int64_t group_size,
              std::vector<Parameter> parameters);
  /// Adds all of another routine, which keeps its own program. `slots` stand for its slots.
  void append(Routine other, const std::vector<Parameter>& slots);

  [[nodiscard]] const Source& source_of(const Launch& launch) const {
    return launch.source ? *launch.source : source;
  }
};

}  // namespace clade::compiler
