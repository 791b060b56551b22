#pragma once

#include <clade/async/when_all.hpp>
#include <clade/graph/scalar.hpp>
#include <clade/graph/shape.hpp>
#include <clade/runtime/stream.hpp>
#include <clade/tensor/nested.hpp>
#include <clade/tensor/subscript.hpp>
#include <clade/tensor/vector_sink.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace clade {

namespace detail {
class GraphNode;
struct TensorAccess;
}  // namespace detail

/// How `pad` extends an axis `1 2 3`. Each mode shows the two elements before it.
enum class PadMode : std::uint8_t {
  edge,       ///< `1 1`
  reflect,    ///< `3 2`
  symmetric,  ///< `2 1`
  wrap,       ///< `2 3`
};

/// A parameter that takes a tensor or a C++ number. It refers to the tensor, so do not store it.
class Operand {
 public:
  Operand(const Tensor& tensor) noexcept : tensor_(&tensor) {}
  Operand(const Scalar& scalar) noexcept : scalar_(scalar) {}
  template <Element T>
  Operand(T value) noexcept : scalar_(value) {}

 private:
  friend struct detail::TensorAccess;

  const Tensor* tensor_ = nullptr;
  Scalar scalar_ = 0;
};

/// An immutable array of any rank on a device.
///
/// Operations only describe a result. It is computed, by fused kernels, when it is evaluated or
/// read. A tensor is a small shared handle, and safe to use from several threads.
class Tensor {
 public:
  /// An empty handle; using it throws.
  Tensor() = default;
  Tensor(const Tensor&) = default;
  Tensor(Tensor&&) noexcept = default;
  ~Tensor() = default;

  /// Rebinds this handle. Assigning to a temporary, such as a slice, would change nothing.
  Tensor& operator=(const Tensor&) & = default;
  Tensor& operator=(Tensor&&) & noexcept = default;
  void operator=(const Operand&) && = delete;  // Write a = a.at(...).set(b).

  /// A copy of a range's elements, in row-major order. One extent of `shape` may be -1.
  template <detail::Flat Range>
  [[nodiscard]] static Tensor from(const Range& values, const Shape& shape,
                                   const Stream& stream = default_stream()) {
    using T = detail::ItemOf<Range>;
    if constexpr (std::is_constructible_v<std::span<const T>, const Range&>) {
      return from_bytes(std::as_bytes(std::span<const T>(values)), dtype_of<T>, shape, stream);
    } else {
      return from_nested<T>(values, stream).reshape(shape);
    }
  }

  /// The same from braces. Here, and in the nested lists below, `double` gives the default float.
  template <Element T>
  [[nodiscard]] static Tensor from(std::initializer_list<T> values, const Shape& shape,
                                   const Stream& stream = default_stream()) {
    return from_braces<T>(values, stream).reshape(shape);
  }

  /// A copy of a range, or of nested ranges, in their own shape, on an optional stream. Ragged ones
  /// throw `ShapeError`.
  template <detail::Nested Range, std::same_as<Stream>... OnStream>
  [[nodiscard]] static Tensor from(const Range& values, const OnStream&... stream) {
    if constexpr (detail::Flat<Range>) {
      return from(values, Shape{std::size(values)}, stream...);
    } else {
      return from_nested<typename detail::Nesting<Range>::Leaf>(values, stream...);
    }
  }

  /// The same from braces, up to four deep: `Tensor::from({{1.0, 2.0}, {3.0, 4.0}})`.
  template <Element T, std::same_as<Stream>... OnStream>
  [[nodiscard]] static Tensor from(std::initializer_list<T> values, const OnStream&... stream) {
    return from_braces<T>(values, stream...);
  }
  template <Element T, std::same_as<Stream>... OnStream>
  [[nodiscard]] static Tensor from(std::initializer_list<std::initializer_list<T>> values,
                                   const OnStream&... stream) {
    return from_braces<T>(values, stream...);
  }
  template <Element T, std::same_as<Stream>... OnStream>
  [[nodiscard]] static Tensor from(
      std::initializer_list<std::initializer_list<std::initializer_list<T>>> values,
      const OnStream&... stream) {
    return from_braces<T>(values, stream...);
  }
  template <Element T, std::same_as<Stream>... OnStream>
  [[nodiscard]] static Tensor from(
      std::initializer_list<std::initializer_list<std::initializer_list<std::initializer_list<T>>>>
          values,
      const OnStream&... stream) {
    return from_braces<T>(values, stream...);
  }

  /// These overloads only give clear compile errors for a pointer, and for numbers of mixed types.
  template <class T, class... Rest>
    requires std::is_pointer_v<T>
  static Tensor from(const T& /*values*/, const Shape& /*shape*/ = {}, const Rest&... /*stream*/) {
    static_assert(sizeof(T) == 0, "Tensor::from needs a range: pass std::span(pointer, count)");
    return {};
  }
  template <int Never = 0, class... Rest>
  static Tensor from(std::initializer_list<Scalar> /*values*/, const Shape& /*shape*/ = {},
                     const Rest&... /*stream*/) {
    return refuse_mixed_types<Never>();
  }
  template <int Never = 0, std::same_as<Stream>... OnStream>
  static Tensor from(std::initializer_list<std::initializer_list<Scalar>> /*values*/,
                     const OnStream&... /*stream*/) {
    return refuse_mixed_types<Never>();
  }

  /// The elements of a buffer, as they are once the commands that write it, in any queue, have run.
  /// They are copied on the device, unless this is the only handle: `from(std::move(buffer), ...)`.
  template <Element T>
  [[nodiscard]] static Tensor from(Buffer<T> buffer, const Shape& shape,
                                   const Stream& stream = default_stream()) {
    return from_buffer(std::move(buffer), dtype_of<T>, shape, stream);
  }

  /// The same with rank 1, on an optional stream.
  template <Element T, std::same_as<Stream>... OnStream>
  [[nodiscard]] static Tensor from(Buffer<T> buffer, const OnStream&... stream) {
    const Shape shape{buffer.size()};
    return from(std::move(buffer), shape, stream...);
  }
  /// The lanes of a buffer of vectors: `from(positions, {-1, 4}, stream)`. `Float3` has four.
  template <Element T, std::size_t Lanes>
  [[nodiscard]] static Tensor from(Buffer<Vector<T, Lanes>> buffer, const Shape& shape,
                                   const Stream& stream = default_stream()) {
    return from_buffer(std::move(buffer), dtype_of<T>, shape, stream);
  }

  /// A copy of elements whose dtype is known only at run time.
  [[nodiscard]] static Tensor from_bytes(std::span<const std::byte> bytes, DType dtype,
                                         const Shape& shape,
                                         const Stream& stream = default_stream());

  /// A temporary gives copies of its shape and its stream, which outlive it.
  [[nodiscard]] const Shape& shape() const&;
  [[nodiscard]] Shape shape() const&& { return shape(); }
  [[nodiscard]] const Stream& stream() const&;
  [[nodiscard]] Stream stream() const&& { return stream(); }
  [[nodiscard]] DType dtype() const;
  /// The number of axes, and of elements.
  [[nodiscard]] std::size_t rank() const;
  [[nodiscard]] std::int64_t size() const;

  /// Converts the elements. Integers wrap; floats are truncated to integers and saturate, and a
  /// NaN gives 0; a complex number gives its real part.
  [[nodiscard]] Tensor astype(DType dtype) const;
  /// The same elements on another stream, which may be on another device.
  [[nodiscard]] Tensor to(const Stream& stream) const;

  /// Enqueues the computation, keeps the result, and returns this tensor. It does not wait.
  Tensor eval() const;

  /// The elements in row-major order. These evaluate and wait. They throw for an element that `T`
  /// cannot hold, and for an error that the device has found in this tensor or in what it was
  /// computed from, such as an `IndexError`.
  template <Element T>
  [[nodiscard]] std::vector<T> to_vector() const {
    std::vector<detail::InVector<T>> values;
    values.reserve(static_cast<std::size_t>(size()));
    detail::VectorSinkOf sink(values);
    read_into_vector(dtype_of<T>, sink);
    return unpack<T>(std::move(values));
  }
  /// The only element.
  template <Element T>
  [[nodiscard]] T item() const {
    require_one_element();
    return to_vector<T>().front();
  }
  /// Fills a contiguous range that has exactly `size()` elements.
  template <class Range>
    requires Element<std::remove_reference_t<decltype(*std::data(std::declval<Range&>()))>>
  void read_into(Range&& values) const {
    const std::span elements(values);
    read_bytes_into(std::as_writable_bytes(elements),
                    dtype_of<typename decltype(elements)::value_type>);
  }
  /// The same for elements whose dtype is known only at run time.
  void read_bytes_into(std::span<std::byte> bytes, DType dtype) const;

  /// These evaluate and return at once.
  template <Element T>
  [[nodiscard]] Future<std::vector<T>> to_vector_async() const {
    auto values = read_async<detail::InVector<T>>(dtype_of<T>);
    if constexpr (std::is_same_v<T, bool>) {
      return std::move(values).then(&unpack<T>);
    } else {
      return values;
    }
  }
  template <Element T>
  [[nodiscard]] Future<T> item_async() const {
    require_one_element();
    return to_vector_async<T>().then(
        [](const std::vector<T>& values) -> T { return values.front(); });
  }

  /// A copy of the elements that your kernels may write to. It is complete when this returns.
  template <Element T>
  [[nodiscard]] Buffer<T> to_buffer(Origin origin = Origin::current()) const {
    require_constant();
    const Readout source = start_reading(dtype_of<T>);
    Buffer<T> copy(stream().context(), static_cast<std::size_t>(size()), MemoryAccess::read_write,
                   origin);
    stream().queue().copy(source.memory.reinterpret<T>(), copy, 0, 0, copy.size());
    if (source.verdict) source.verdict.wait();
    return copy;
  }

  // A view fuses with what is before and after it, and copies only if it is evaluated itself. Axes
  // may count from the end.

  /// NumPy's `x[...]`, with its rules for mixing subscripts. Without a tensor among them it is a
  /// view. An integer out of range throws `IndexError`; in a tensor, when the result is read. A
  /// mask of bools is evaluated at once, to learn the result's shape.
  template <std::convertible_to<Subscript>... Subscripts>
  [[nodiscard]] Tensor operator()(const Subscripts&... subscripts) const {
    return (*this)(std::array<Subscript, sizeof...(Subscripts)>{Subscript(subscripts)...});
  }
  [[nodiscard]] Tensor operator()(std::span<const Subscript> subscripts) const;
  /// The same elements, to update: `u = u.at(Slice{1, -1}, 0).set(values)`.
  template <std::convertible_to<Subscript>... Subscripts>
  [[nodiscard]] PickedElements at(const Subscripts&... subscripts) const {
    return {*this, std::array<Subscript, sizeof...(Subscripts)>{Subscript(subscripts)...}};
  }
  [[nodiscard]] PickedElements at(std::span<const Subscript> subscripts) const {
    return {*this, subscripts};
  }

  /// The same elements in another shape. One extent may be -1, and is then worked out.
  [[nodiscard]] Tensor reshape(const Shape& shape) const;
  /// Axis `i` of the result is axis `order[i]` of this.
  [[nodiscard]] Tensor permute(const Axes& order) const;
  /// Reverses the order of all axes.
  [[nodiscard]] Tensor transpose() const;
  /// Swaps the last two axes.
  [[nodiscard]] Tensor matrix_transpose() const;
  /// Repeats the elements to fill a shape, aligned at the last axis.
  [[nodiscard]] Tensor broadcast(const Shape& shape) const;
  /// The same, aligned at the first axis.
  [[nodiscard]] Tensor broadcast_leading(const Shape& shape) const;
  /// Python's `[start:stop:step]` along one axis.
  [[nodiscard]] Tensor slice(std::int64_t axis, std::int64_t start, std::int64_t stop,
                             std::int64_t step = 1) const;
  /// The slice at one position along an axis, without that axis. It may count from the end.
  [[nodiscard]] Tensor select(std::int64_t axis, std::int64_t position) const;
  /// A tensor like this, but with `values`, broadcast, in the place of a slice. One that this
  /// tensor's dtype cannot hold is an error.
  [[nodiscard]] Tensor with_slice(std::int64_t axis, std::int64_t start, std::int64_t stop,
                                  const Operand& values) const;
  [[nodiscard]] Tensor with_slice(std::int64_t axis, std::int64_t start, std::int64_t stop,
                                  std::int64_t step, const Operand& values) const;
  /// Reverses the elements along all axes, or some.
  [[nodiscard]] Tensor flip() const;
  [[nodiscard]] Tensor flip(const Axes& axes) const;
  /// Adds elements before and after each axis: a constant, or copies by a `PadMode`.
  [[nodiscard]] Tensor pad(const Offsets& before, const Offsets& after, Scalar padding = 0) const;
  [[nodiscard]] Tensor pad(const Offsets& before, const Offsets& after, PadMode mode) const;
  /// Sliding windows of `size` elements along an axis, `step` apart. They lie along a new last
  /// axis.
  [[nodiscard]] Tensor windows(std::int64_t axis, std::int64_t size, std::int64_t step = 1) const;
  /// `out[i] = in[i - offsets]`, and `padding` where that lies outside.
  [[nodiscard]] Tensor translate(const Offsets& offsets, Scalar padding = 0) const;
  /// Nearest-neighbour resizing: `out[i] = in[floor(i * old / new)]` along each axis.
  [[nodiscard]] Tensor scale(const Shape& shape) const;
  /// One tensor for each position along an axis, without that axis.
  [[nodiscard]] std::vector<Tensor> split(std::int64_t axis) const;
  /// Drops every axis of extent 1, or the given ones.
  [[nodiscard]] Tensor squeeze() const;
  [[nodiscard]] Tensor squeeze(const Axes& axes) const;
  /// Inserts axes of extent 1, at these positions of the result.
  [[nodiscard]] Tensor expand_dims(const Axes& axes) const;

  /// Releases the tensor, and leaves this handle empty.
  void reset() noexcept { *this = {}; }
  /// False for an empty handle. There is no conversion to `bool`, which `if (a < b)` would misuse.
  [[nodiscard]] bool has_value() const noexcept { return node_ != nullptr; }

  /// Operators work by elements and broadcast; see elementwise.hpp. `/` is true division, and `%`
  /// takes the divisor's sign.
  friend Tensor operator+(const Operand& a, const Operand& b);
  friend Tensor operator-(const Operand& a, const Operand& b);
  friend Tensor operator*(const Operand& a, const Operand& b);
  friend Tensor operator/(const Operand& a, const Operand& b);
  friend Tensor operator%(const Operand& a, const Operand& b);
  friend Tensor operator&(const Operand& a, const Operand& b);
  friend Tensor operator|(const Operand& a, const Operand& b);
  friend Tensor operator^(const Operand& a, const Operand& b);
  friend Tensor operator<<(const Operand& a, const Operand& b);
  friend Tensor operator>>(const Operand& a, const Operand& b);
  friend Tensor operator&&(const Operand& a, const Operand& b);
  friend Tensor operator||(const Operand& a, const Operand& b);
  friend Tensor operator==(const Operand& a, const Operand& b);
  friend Tensor operator!=(const Operand& a, const Operand& b);
  friend Tensor operator<(const Operand& a, const Operand& b);
  friend Tensor operator<=(const Operand& a, const Operand& b);
  friend Tensor operator>(const Operand& a, const Operand& b);
  friend Tensor operator>=(const Operand& a, const Operand& b);
  Tensor operator+() const;
  Tensor operator-() const;
  Tensor operator~() const;
  Tensor operator!() const;

  /// `a += b` is `a = a + b`: it rebinds this handle, and other handles keep the old value.
  Tensor& operator+=(const Operand& other) & { return *this = *this + other; }
  Tensor& operator-=(const Operand& other) & { return *this = *this - other; }
  Tensor& operator*=(const Operand& other) & { return *this = *this * other; }
  Tensor& operator/=(const Operand& other) & { return *this = *this / other; }
  Tensor& operator%=(const Operand& other) & { return *this = *this % other; }
  Tensor& operator&=(const Operand& other) & { return *this = *this & other; }
  Tensor& operator|=(const Operand& other) & { return *this = *this | other; }
  Tensor& operator^=(const Operand& other) & { return *this = *this ^ other; }
  Tensor& operator<<=(const Operand& other) & { return *this = *this << other; }
  Tensor& operator>>=(const Operand& other) & { return *this = *this >> other; }
  void operator+=(const Operand&) && = delete;  // Write a = a.at(...).add(b).
  void operator-=(const Operand&) && = delete;  // Write a = a.at(...).subtract(b).
  void operator*=(const Operand&) && = delete;  // Write a = a.at(...).multiply(b).
  void operator/=(const Operand&) && = delete;  // Write a = a.at(...).divide(b).

 private:
  friend struct detail::TensorAccess;

  template <class T, class Range>
  static Tensor from_nested(const Range& range, const Stream& stream = default_stream()) {
    std::vector<std::int64_t> extents;
    std::vector<detail::InVector<T>> values;
    detail::flatten(range, 0, extents, values);
    extents.resize(detail::Nesting<Range>::depth);
    return from_bytes(std::as_bytes(std::span(values)), dtype_of<T>, extents, stream);
  }
  template <class T, class Range>
  static Tensor from_braces(const Range& range, const Stream& stream = default_stream()) {
    if constexpr (std::is_same_v<T, double>) {
      if (stream.default_float() == DType::f32) return from_nested<float>(range, stream);
    }
    return from_nested<T>(range, stream);
  }
  template <int Never>
  static Tensor refuse_mixed_types() {
    static_assert(Never < 0, "Tensor::from: the numbers need one type; write 1.0 for 1");
    return {};
  }
  static Tensor from_buffer(AnyBuffer buffer, DType dtype, const Shape& shape,
                            const Stream& stream);

  template <class T>
  static std::vector<T> unpack(std::vector<detail::InVector<T>> values) {
    if constexpr (std::is_same_v<T, bool>) {
      return {values.begin(), values.end()};
    } else {
      return values;
    }
  }
  void read_into_vector(DType dtype, detail::VectorSink& sink) const;
  void require_one_element() const;
  /// Throws if a derivative is being taken through it.
  void require_constant() const;

  /// The evaluated elements, for commands on this tensor's queue.
  struct Readout {
    AnyBuffer memory;
    /// Fails if they are invalid. It is empty if they cannot be.
    Future<void> verdict;
    /// Keeps the memory from being reused.
    std::shared_ptr<detail::GraphNode> owner;
  };
  [[nodiscard]] Readout start_reading(DType dtype) const;

  /// The bytes of the elements in `dtype`, as a vector of `Item`.
  template <class Item>
  [[nodiscard]] Future<std::vector<Item>> read_async(DType dtype) const {
    const Readout source = start_reading(dtype);
    const std::size_t count = static_cast<std::size_t>(size()) * size_of(dtype) / sizeof(Item);
    auto values = stream().queue().read_async(source.memory.reinterpret<Item>(), 0, count);
    if (!source.verdict) return values;
    return detail::chain(
        when_all(source.verdict, std::move(values)),
        [](auto both) { return std::get<1>(std::move(both)); }, &detail::Outcome::run_when_ready);
  }

  Stream stream_;
  std::shared_ptr<detail::GraphNode> node_;
};

/// The elements as `[[1.0,2.0],[3.0,4.0]]`, each in the fewest digits that read back the same.
/// Beyond 1000 elements, only the first and last three along each axis are shown.
[[nodiscard]] std::string to_string(const Tensor& tensor);

/// Prints `to_string(tensor)`.
std::ostream& operator<<(std::ostream& out, const Tensor& tensor);

/// A tensor goes into your own kernel, evaluated and without a copy, for a `const` pointer.
/// That counts as reading it: if the device may yet find an error in it, the launch waits to know.
template <>
struct ArgumentTraits<Tensor> {
  static constexpr ArgumentType type{.kind = Argument::Kind::buffer, .is_immutable = true};
  static Argument make(const Tensor& tensor);
};

}  // namespace clade
