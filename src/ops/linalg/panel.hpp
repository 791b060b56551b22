#pragma once

#include <clade/base/dtype.hpp>

#include <cstdint>
#include <optional>

#include "ops/hardware.hpp"
#include "ops/routine.hpp"

namespace clade::ops::linalg {

/// What a program of cl/panel.cl is built for.
struct GroupKind {
  std::int64_t items = 1;
  /// The packs of its workspace in local memory. With none, that is in global memory.
  std::int64_t capacity = 0;

  friend auto operator<=>(const GroupKind&, const GroupKind&) = default;
};

/// How a panel lies in a group's workspace, and how the work-items share it.
struct Panel {
  GroupKind group;
  /// The packs from one column to the next, and of the whole workspace.
  std::int64_t stride = 0;
  std::int64_t packs = 0;
  std::int64_t lanes = 1;
};

struct PanelShape {
  std::int64_t rows = 0;
  /// Those that are shared among the work-items.
  std::int64_t columns = 0;
  /// Those that only take memory.
  std::int64_t other_columns = 0;
};

/// Fits panels of one dtype to a device.
class PanelFitter {
 public:
  PanelFitter(DType dtype, const Hardware& hardware);

  /// The numbers in a pack.
  [[nodiscard]] std::int64_t pack() const noexcept { return pack_; }
  [[nodiscard]] std::int64_t pack_bytes() const noexcept { return pack_bytes_; }

  /// Whether a panel fits local memory or, on a CPU, a core's cache.
  [[nodiscard]] bool fits(const PanelShape& shape) const;
  /// The largest power of two of columns, from `most` down, with which a panel fits. If not even
  /// `least` do, it is as many as suit global memory.
  [[nodiscard]] std::int64_t fitting_width(std::int64_t rows, std::int64_t other_columns,
                                           std::int64_t least, std::int64_t most) const;
  /// Fits a panel for a launch of `groups` groups. Many groups get the smallest size class that
  /// holds it. A few get the largest, which is faster, and lets the panels of a large matrix share
  /// a program.
  [[nodiscard]] Panel fit(const PanelShape& shape, Size groups) const;
  /// Lays a panel out in global memory.
  [[nodiscard]] Panel spread(const PanelShape& shape, std::int64_t items) const;
  /// For kernels that have no panel.
  [[nodiscard]] GroupKind plain_group() const;

 private:
  [[nodiscard]] Panel lay_out(const PanelShape& shape, GroupKind group) const;
  [[nodiscard]] std::optional<Panel> fit_small(const PanelShape& shape) const;
  [[nodiscard]] Panel fit_largest(const PanelShape& shape) const;
  [[nodiscard]] GroupKind group_for(std::int64_t bytes, std::int64_t items) const;
  [[nodiscard]] GroupKind largest_group() const;

  const Hardware& hardware_;
  std::int64_t pack_bytes_;
  std::int64_t pack_;
};

}  // namespace clade::ops::linalg
