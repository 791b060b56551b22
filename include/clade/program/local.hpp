#pragma once

#include <clade/program/argument.hpp>

#include <cstddef>

namespace clade {

/// The argument for a `local T*` parameter: `count` elements for each work-group.
template <DeviceCopyable T>
class Local {
 public:
  explicit Local(std::size_t count) noexcept : count_(count) {}
  [[nodiscard]] std::size_t count() const noexcept { return count_; }

 private:
  std::size_t count_;
};

/// The same, with `count` elements for each work-item of the group.
template <DeviceCopyable T>
class LocalPerItem {
 public:
  explicit LocalPerItem(std::size_t count = 1) noexcept : count_(count) {}
  [[nodiscard]] std::size_t count() const noexcept { return count_; }

 private:
  std::size_t count_;
};

template <class T>
struct ArgumentTraits<Local<T>> {
  static constexpr ArgumentType type{Argument::Kind::local, element_type_of<T>};
  static Argument make(const Local<T>& local) noexcept {
    return Argument::local(local.count(), element_type_of<T>);
  }
};

template <class T>
struct ArgumentTraits<LocalPerItem<T>> {
  static constexpr ArgumentType type{Argument::Kind::local_per_item, element_type_of<T>};
  static Argument make(const LocalPerItem<T>& local) noexcept {
    return Argument::local_per_item(local.count(), element_type_of<T>);
  }
};

}  // namespace clade
