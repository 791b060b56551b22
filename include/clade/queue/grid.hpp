#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <span>
#include <string>

namespace clade {

namespace detail {

template <class... T>
concept GridSizes =
    sizeof...(T) >= 1 && sizeof...(T) <= 3 && ((std::integral<T> && !std::same_as<T, bool>) && ...);

[[noreturn]] void throw_negative_grid_size(long long size);

template <std::integral T>
std::size_t grid_size(T size) {
  if constexpr (std::signed_integral<T>) {
    if (size < 0) throw_negative_grid_size(size);
  }
  return static_cast<std::size_t>(size);
}

}  // namespace detail

/// The work-items of a launch, in one to three dimensions: `Grid{w, h}.local(16, 16).offset(0, 8)`.
/// A size may be 0, and then nothing runs.
class Grid {
 public:
  /// How a launch comes by its local size. A kernel's `reqd_work_group_size` serves for all that
  /// are not `given`.
  enum class Groups : unsigned char { automatic, given, by_driver, rounded_up };

  template <class... Sizes>
    requires detail::GridSizes<Sizes...>
  explicit Grid(Sizes... sizes) : global_{detail::grid_size(sizes)...}, rank_(sizeof...(Sizes)) {}

  /// For a number of dimensions known only at run time; `local` and `offset` have this form too.
  explicit Grid(std::span<const std::size_t> sizes);

  /// This grid in work-groups of the given size, one number for each dimension.
  template <class... Sizes>
    requires detail::GridSizes<Sizes...>
  [[nodiscard]] Grid local(Sizes... sizes) const {
    return local(std::array{detail::grid_size(sizes)...});
  }
  [[nodiscard]] Grid local(std::span<const std::size_t> sizes) const;

  /// This grid in the work-groups that the driver chooses, from its first launch on.
  [[nodiscard]] Grid local_by_driver() const noexcept;

  /// This grid with global ids that start at the given ones.
  template <class... Sizes>
    requires detail::GridSizes<Sizes...>
  [[nodiscard]] Grid offset(Sizes... firsts) const {
    return offset(std::array{detail::grid_size(firsts)...});
  }
  [[nodiscard]] Grid offset(std::span<const std::size_t> firsts) const;

  /// This grid with each global size raised to a multiple of its local size. The kernel then has to
  /// skip the work-items past the end of its data. Without a local size, that is left to a later
  /// `local`, or to the launch, which takes the kernel's required size or chooses one.
  [[nodiscard]] Grid rounded_up() const;

  [[nodiscard]] Groups groups() const noexcept { return groups_; }
  /// The number of dimensions.
  [[nodiscard]] std::size_t rank() const noexcept { return rank_; }
  [[nodiscard]] std::span<const std::size_t> global_sizes() const noexcept {
    return {global_.data(), rank_};
  }
  /// Empty if no local size was given.
  [[nodiscard]] std::span<const std::size_t> local_sizes() const noexcept {
    return {local_.data(), groups_ == Groups::given ? rank_ : 0};
  }
  [[nodiscard]] std::span<const std::size_t> offsets() const noexcept {
    return {offset_.data(), rank_};
  }

 private:
  std::array<std::size_t, 3> global_{};
  std::array<std::size_t, 3> local_{};
  std::array<std::size_t, 3> offset_{};
  std::size_t rank_;
  Groups groups_ = Groups::automatic;
};

/// "640x480", or "640x480 in groups of 16x16".
[[nodiscard]] std::string to_string(const Grid& grid);

}  // namespace clade
