#include "array.hpp"

#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>

#include <fmt/format.h>

#include <bit>
#include <mutex>

#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "runtime/blocking.hpp"
#include "tensor/sharing.hpp"

// NOLINTBEGIN(misc-no-recursion): a view asks the one that it was made from.
namespace clade::python {

/// Holds a tensor, or shared memory, or stands for a view that is no `Window`, such as a reshape.
class Array::Variable {
 public:
  struct View {
    Array parent;
    std::function<Tensor(const Tensor&)> read;
    /// From the parent's value and this one's, to the parent's. Null if it is read-only.
    std::function<Tensor(const Tensor&, const Tensor&)> write{};
    std::optional<Layout> layout{};
    bool is_reshape = false;
    int depth = parent.variable_->view ? parent.variable_->view->depth + 1 : 1;
  };

  explicit Variable(Tensor value) : tensor(std::move(value)) {}
  explicit Variable(std::shared_ptr<SharedMemory> memory) : shared(std::move(memory)) {
    describe(shared->read());
  }
  explicit Variable(View from) : view(std::make_unique<View>(std::move(from))) { describe(get()); }

  [[nodiscard]] Tensor get() {
    if (view) return view->read(view->parent.value());
    if (!shared) return tensor;
    const std::shared_ptr<SharedMemory> memory = shared;
    if (memory.use_count() > 2 || !memory->reclaim().has_value()) return memory->read();
    tensor = memory->reclaim();
    shared.reset();
    return tensor;
  }

  void modify(const std::function<Tensor(const Tensor&)>& change) {
    if (view && !view->write) throw ShapeError("the array is a read-only view; write to a copy");
    if (view) {
      return view->parent.modify(
          [&](const Tensor& whole) { return view->write(whole, change(view->read(whole))); });
    }
    const auto lock = lock_for_writing();
    Tensor changed = change(get());
    if (const std::shared_ptr<SharedMemory> memory = shared) return memory->write(changed);
    tensor = detach_from_shared(std::move(changed));
  }

  // Another thread may be half way through a write, and have given up the GIL.
  [[nodiscard]] std::unique_lock<std::recursive_mutex> lock_for_writing() {
    std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) {
      const detail::Blocking blocking;
      lock.lock();
    }
    return lock;
  }

  // `tensor` then only has the shape, the dtype and the stream.
  void describe(const Tensor& like) { tensor = zeros_like(like); }

  Tensor tensor;
  std::shared_ptr<SharedMemory> shared;
  std::unique_ptr<const View> view;

 private:
  std::recursive_mutex mutex_;
};

Array::Array(Tensor value, bool is_scalar)
    : variable_(std::make_shared<Variable>(detach_from_shared(std::move(value)))),
      is_scalar_(is_scalar) {}

Array::Array(std::shared_ptr<SharedMemory> memory)
    : variable_(std::make_shared<Variable>(std::move(memory))) {}

Shape Array::shape() const { return window_ ? window_->shape() : variable_->tensor.shape(); }

DType Array::dtype() const { return variable_->tensor.dtype(); }

Stream Array::stream() const { return variable_->tensor.stream(); }

Tensor Array::value() const { return window_ ? window_->read(variable_->get()) : variable_->get(); }

void Array::modify(const std::function<Tensor(const Tensor&)>& change) const {
  if (!window_) return variable_->modify(change);
  variable_->modify(
      [&](const Tensor& whole) { return window_->written(whole, change(window_->read(whole))); });
}

void Array::assign(const Tensor& values) const {
  variable_->modify(
      [&](const Tensor& whole) { return window_ ? window_->written(whole, values) : values; });
}

Window Array::window() const { return window_ ? *window_ : Window(shape()); }

Array Array::through(Window window) const {
  Array view(variable_);
  view.window_ = std::make_shared<const Window>(std::move(window));
  return view;
}

Array Array::permuted(const Axes& order) const {
  const Shape extents = shape();
  if (order.size() != extents.rank()) {
    throw ShapeError(fmt::format("permute_dims: axes {} must name each axis of shape {} once",
                                 to_string(order), to_string(extents)));
  }
  static_cast<void>(graph::resolve_axes("permute_dims", order, extents));
  return viewable().through(window().permuted(order));
}

std::optional<Array> Array::reshaped(const Shape& shape) const {
  const Shape old = this->shape();
  const Shape resolved = graph::resolve_shape("reshape", old, shape);
  if (resolved == old) return *this;
  if (is_scalar_) return viewable().reshaped(shape);
  std::optional<Layout> places = layout();
  if (places) places = places->reshaped(old, resolved);
  if (!places) return std::nullopt;
  // A loop that slices and reshapes its own result would make each read longer than the last.
  constexpr int most_depth = 16;
  if (variable_->view && variable_->view->depth >= most_depth) {
    if (std::optional<Array> direct = by_positions(resolved, *places)) return direct;
  }
  const bool skips_a_reshape = !window_ && variable_->view && variable_->view->is_reshape;
  return Array(std::make_shared<Variable>(Variable::View{
      .parent = skips_a_reshape ? variable_->view->parent : *this,
      .read = [resolved](const Tensor& x) { return x.reshape(resolved); },
      .write = [](const Tensor& whole, const Tensor& x) { return x.reshape(whole.shape()); },
      .layout = std::move(places),
      .is_reshape = true}));
}

std::optional<Array> Array::by_positions(const Shape& shape, const Layout& layout) const {
  if (root()->tensor.dtype() != dtype()) return std::nullopt;
  Tensor positions = full({}, layout.offset, stream());
  for (std::size_t axis = 0; axis < shape.rank(); ++axis)
    positions = positions.expand_dims(-1) + (arange(shape[axis], stream()) * layout.strides[axis]);
  return Array(std::make_shared<Variable>(Variable::View{
      .parent = Array(root()),
      .read =
          [positions](const Tensor& whole) { return take(whole, positions, OutOfRange::clamp); },
      .write =
          [positions](const Tensor& whole, const Tensor& x) {
            return whole.reshape({-1}).at(positions).set(x).reshape(whole.shape());
          },
      .layout = layout}));
}

Array Array::part(int which) const {
  if (is_scalar_) return Array(which == 0 ? real(value()) : imag(value()), true);
  std::optional<Layout> places = layout();
  if (places) {
    places->offset = (2 * places->offset) + which;
    for (std::int64_t& stride : places->strides) stride *= 2;
  }
  return Array(std::make_shared<Variable>(
      Variable::View{.parent = *this,
                     .read = which == 0 ? real : imag,
                     .write =
                         [which](const Tensor& z, const Tensor& x) {
                           return which == 0 ? make_complex(x, imag(z)) : make_complex(real(z), x);
                         },
                     .layout = std::move(places)}));
}

Array Array::read_only(std::function<Tensor(const Tensor&)> view) const {
  return Array(
      std::make_shared<Variable>(Variable::View{.parent = *this, .read = std::move(view)}));
}

bool Array::is_same_view(const Array& other) const {
  return variable_ == other.variable_ && window() == other.window();
}

std::shared_ptr<Array::Variable> Array::root() const {
  return variable_->view ? variable_->view->parent.root() : variable_;
}

std::uintptr_t Array::identity() const { return std::bit_cast<std::uintptr_t>(root().get()); }

std::optional<Layout> Array::layout() const {
  std::optional<Layout> whole =
      variable_->view ? variable_->view->layout : Layout::dense(variable_->tensor.shape());
  return whole && window_ ? window_->within(*whole) : whole;
}

std::shared_ptr<SharedMemory> Array::share() const {
  Variable& variable = *variable_;
  if (is_scalar_) return viewable().share();
  if (variable.view) return variable.view->parent.share();
  const auto lock = variable.lock_for_writing();
  if (!variable.shared) {
    Buffer<std::byte> buffer = detail::make_exclusive("share an array", variable.tensor);
    variable.shared = std::make_shared<SharedMemory>(variable.tensor, std::move(buffer));
    variable.describe(variable.tensor);
  }
  return variable.shared;
}

void Array::write_in_place(const std::function<void(const Buffer<std::byte>&)>& write) const {
  constexpr std::string_view action = "launch a kernel on an array";
  Variable& variable = *variable_;
  const std::shared_ptr<SharedMemory> memory = variable.shared;
  // A kernel may leave any bytes in bools.
  const bool are_bools = dtype() == DType::boolean;
  if (window_ || variable.view || are_bools || (memory && memory->first_byte() != 0)) {
    Tensor copy = are_bools ? value().astype(DType::u8) : value();
    write(detail::make_exclusive(action, copy));
    return assign(copy.astype(dtype()));
  }
  const auto lock = variable.lock_for_writing();
  write(memory ? memory->buffer() : detail::make_exclusive(action, variable.tensor));
  if (memory) wait_if_in_host_memory(stream());
}

}  // namespace clade::python
// NOLINTEND(misc-no-recursion)
