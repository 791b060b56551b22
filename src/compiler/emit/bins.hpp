#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "compiler/emit/writer.hpp"

namespace clade::compiler {

/// A privatised scatter: where many updates meet in few places, each group accumulates its updates
/// in *bins* in local memory, and then updates each place once.
///
/// The bins are replicated to lessen contention. If there is memory enough, each work-item has bins
/// of its own, and needs no atomics. On a CPU a group is one work-item.
class Bins {
 public:
  /// Whether a kernel is a scatter for which bins pay.
  [[nodiscard]] static bool suit(const ProgramWriter& program);

  /// Declares and clears them.
  explicit Bins(Writer& out);

  [[nodiscard]] std::int64_t group_size() const noexcept { return group_size_; }
  /// Whether each bin belongs to one work-item. Only the first `workers` of a group may then
  /// update, and the points that one takes must be a multiple of that apart.
  [[nodiscard]] bool are_owned() const noexcept { return are_owned_; }
  [[nodiscard]] Size workers() const noexcept { return workers_; }
  /// The fewest updates that a group should take.
  [[nodiscard]] Size least_group_updates() const { return 4 * buffer_.element_count; }

  /// Makes the kernel's checks and updates at the point whose coordinates are defined.
  void update();
  /// Applies the bins to the buffer, and ends the function, to be run by `groups` groups.
  void finish(Size groups);

 private:
  [[nodiscard]] Size count_columns() const;
  void update_place(Writer& out) const;
  void add_up_groups(Size groups) const;
  void open_loop(std::string_view end);
  void synchronise();

  Writer& out_;
  const Store& first_;
  const BufferUse& buffer_;
  Type type_;
  std::int64_t group_size_ = 1;
  bool are_owned_ = false;
  Size workers_ = 1;
};

}  // namespace clade::compiler
