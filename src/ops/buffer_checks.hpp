#pragma once

#include <clade/graph/shape.hpp>
#include <clade/runtime/stream.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "ops/axis_split.hpp"

namespace clade::ops {

/// One buffer of a public function, with checks whose messages name both.
struct CheckedBuffer {
  std::string_view action;
  std::string_view name;
  const AnyBuffer& buffer;

  [[nodiscard]] std::int64_t size() const;
  /// The dtype of its elements, which must be scalars or complex, and of use on the device.
  [[nodiscard]] DType dtype_on(const Stream& stream) const;
  /// The size of elements that are only moved, which must be that of an integer.
  [[nodiscard]] std::size_t moved_size() const;
  /// How the optional shape of a call divides it. Without one, it is one row.
  [[nodiscard]] AxisSplit split(const std::optional<Shape>& shape, std::int64_t axis) const;

  /// Each of these throws unless there are `count` elements, on which kernels may do that.
  void require_input(Size count) const;
  void require_output(Size count) const;
  void require_read_write(Size count) const;

  void require_type_of(const CheckedBuffer& other) const;
  /// Whether both start at the same memory. Throws if they overlap in any other way.
  [[nodiscard]] bool is_in_place_of(const CheckedBuffer& other) const;
  void require_apart_from(std::initializer_list<CheckedBuffer> others) const;

  [[noreturn]] void refuse(std::string_view reason) const;
};

}  // namespace clade::ops
