#pragma once

#include <clade/graph/precision.hpp>

#include <cstdint>

namespace clade {

/// How `conv2d` lays its filters over the images: `ConvOptions().stride(2).padding(1)`. One number
/// serves both directions, and two are for y and x.
class ConvOptions {
 public:
  /// The settings along one direction.
  struct Direction {
    std::int64_t stride = 1;
    std::int64_t padding = 0;
    std::int64_t dilation = 1;
  };

  ConvOptions() = default;

  /// The distance between two windows.
  ConvOptions& stride(std::int64_t both) { return stride(both, both); }
  ConvOptions& stride(std::int64_t y, std::int64_t x) { return set(&Direction::stride, y, x); }
  /// The zeros on each side of an image.
  ConvOptions& padding(std::int64_t both) { return padding(both, both); }
  ConvOptions& padding(std::int64_t y, std::int64_t x) { return set(&Direction::padding, y, x); }
  /// The distance between two taps of a filter.
  ConvOptions& dilation(std::int64_t both) { return dilation(both, both); }
  ConvOptions& dilation(std::int64_t y, std::int64_t x) { return set(&Direction::dilation, y, x); }
  /// Divides the channels and the filters into `count` groups. A filter sees only the channels of
  /// its own group.
  ConvOptions& groups(std::int64_t count) {
    groups_ = count;
    return *this;
  }
  /// PyTorch's order of axes: images and results are `[n, channels, height, width]`, and filters
  /// `[filters, channels, height, width]`.
  ConvOptions& channels_first(bool first = true) {
    is_channels_first_ = first;
    return *this;
  }
  ConvOptions& precision(Precision precision) {
    precision_ = precision;
    return *this;
  }

  /// What has been set.
  [[nodiscard]] const Direction& y() const noexcept { return y_; }
  [[nodiscard]] const Direction& x() const noexcept { return x_; }
  [[nodiscard]] std::int64_t groups() const noexcept { return groups_; }
  [[nodiscard]] bool is_channels_first() const noexcept { return is_channels_first_; }
  [[nodiscard]] Precision precision() const noexcept { return precision_; }

 private:
  ConvOptions& set(std::int64_t Direction::* field, std::int64_t y, std::int64_t x) {
    y_.*field = y;
    x_.*field = x;
    return *this;
  }

  Direction y_;
  Direction x_;
  std::int64_t groups_ = 1;
  bool is_channels_first_ = false;
  Precision precision_ = Precision::f32;
};

}  // namespace clade
