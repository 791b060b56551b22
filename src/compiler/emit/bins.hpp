#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "compiler/emit/writer.hpp"

namespace clade::compiler {

/// A privatised scatter: where many updates meet in few places, each group gathers its share in
/// *bins* in local memory, and then updates each place once.
///
/// On a GPU the bins are repeated as often as they fit, and neighbouring work-items take different
/// copies, so that they do not wait for each other. On a CPU a group is one work-item.
class Bins {
 public:
  /// Whether a kernel is a scatter for which they pay.
  [[nodiscard]] static bool suit(const ProgramWriter& program);

  /// Declares and clears them.
  Bins(Writer& out, std::int64_t group_size);

  /// The fewest updates that a group should take.
  [[nodiscard]] Size least_share() const { return 4 * buffer_.element_count; }

  /// Makes the kernel's checks and updates at the point whose coordinates are defined.
  void update();
  /// Applies them to the buffer.
  void flush();

 private:
  void open_loop(std::string_view end);
  void synchronise();

  Writer& out_;
  std::int64_t group_size_;
  const Store& first_;
  const BufferUse& buffer_;
  Type type_;
};

}  // namespace clade::compiler
