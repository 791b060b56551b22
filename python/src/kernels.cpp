// The user's own OpenCL C.

#include <clade/program.hpp>
#include <clade/tensor.hpp>

#include <algorithm>
#include <complex>
#include <deque>

#include "bindings.hpp"
#include "runtime/blocking.hpp"
#include "runtime/stream_state.hpp"
#include "tensor/access.hpp"
#include "tensor/recording.hpp"
#include "tensor/sharing.hpp"

namespace clade::python {
namespace {

using Sizes = std::vector<std::size_t>;

struct LocalMemory {
  std::size_t count;
  DType dtype;
};

// Anything but an array or an `Output`. It may refer to the object.
Argument plain_argument(nb::handle object) {
  if (object.is_none()) return {};
  if (nb::isinstance<LocalMemory>(object)) {
    const auto [count, dtype] = nb::cast<LocalMemory>(object);
    return Argument::local(count, dtype);
  }
  if (nb::isinstance<nb::bytes>(object)) {
    const auto bytes = nb::borrow<nb::bytes>(object);
    return Argument::value({static_cast<const std::byte*>(bytes.data()), bytes.size()});
  }
  const Scalar number = to_scalar(object);
  if (number.dtype() == DType::c128)
    return std::complex(static_cast<float>(number.real()), static_cast<float>(number.imag()));
  if (number.dtype() == DType::f64) return number.real();
  if (number.dtype() == DType::u64) return static_cast<std::uint64_t>(number.integer());
  return number.integer();
}

class BoundKernel {
 public:
  BoundKernel(Kernel kernel, Stream stream)
      : kernel_(std::move(kernel)), stream_(std::move(stream)) {
    const detail::Blocking blocking;
    signature_ = kernel_.signature();
  }

  [[nodiscard]] const Signature& signature() const noexcept { return signature_; }

  [[nodiscard]] bool is_written(std::size_t i) const {
    return i < signature_.parameters.size() &&
           signature_.parameters[i].kind != ParameterKind::value &&
           !signature_.parameters[i].is_const;
  }

  void launch(const Grid& grid, const std::vector<nb::handle>& objects) const {
    Launch launch{grid, objects, stream_of(objects), std::vector<Argument>(objects.size()), {}};
    for (std::size_t i = 0; i < objects.size(); ++i) {
      const Array* const array = array_at(objects, i);
      if (array == nullptr) {
        launch.arguments[i] = plain_argument(objects[i]);
      } else if (!is_written(i)) {
        const Tensor& x = launch.held.emplace_back(array->value());
        detail::refuse_recorded("launch a kernel on an array", x);
        launch.arguments[i] = Argument::buffer(detail::valid_buffer(x), x.dtype(), x.size());
      }
    }
    bind_written(launch, 0);
    const auto is_shared = [](const Tensor& x) { return detail::node_of(x)->borrows(); };
    if (std::ranges::any_of(launch.held, is_shared)) wait_if_in_host_memory(launch.stream);
  }

  [[nodiscard]] std::vector<Tensor> call(const Grid& grid,
                                         const std::vector<nb::handle>& objects) const {
    std::deque<Tensor> inputs;
    std::vector<CallArgument> arguments;
    for (std::size_t i = 0; i < objects.size(); ++i) {
      if (const Array* const array = array_at(objects, i)) {
        arguments.emplace_back(inputs.emplace_back(array->value()));
      } else if (nb::isinstance<Output>(objects[i])) {
        arguments.emplace_back(nb::cast<const Output&>(objects[i]));
      } else {
        arguments.emplace_back(plain_argument(objects[i]));
      }
    }
    return call_kernel(stream_of(objects), kernel_, grid, std::span<const CallArgument>(arguments));
  }

 private:
  struct Launch {
    const Grid& grid;
    const std::vector<nb::handle>& objects;
    Stream stream;
    std::vector<Argument> arguments;
    std::vector<Tensor> held;
  };

  // A scalar, such as a sum, serves a parameter that takes a value.
  [[nodiscard]] const Array* array_at(const std::vector<nb::handle>& objects, std::size_t i) const {
    const Array* const array = array_in(objects[i]);
    const bool takes_value =
        i < signature_.parameters.size() && signature_.parameters[i].kind == ParameterKind::value;
    return array != nullptr && takes_value && array->shape().empty() ? nullptr : array;
  }

  [[nodiscard]] Stream stream_of(const std::vector<nb::handle>& objects) const {
    Stream stream;
    for (const nb::handle object : objects) {
      const Array* const array = array_in(object);
      if (array == nullptr) continue;
      if (stream && stream != array->stream())
        throw ArgumentError("launch \"" + signature_.name +
                            "\": its arrays are on different devices");
      stream = array->stream();
    }
    return stream ? stream : stream_;
  }

  // Each array that the kernel may write lends its memory for the rest of the launch.
  void bind_written(Launch& launch, std::size_t first) const {  // NOLINT(misc-no-recursion)
    const auto written_at = [&](std::size_t i) {
      return is_written(i) ? array_at(launch.objects, i) : nullptr;
    };
    while (first < launch.objects.size() &&
           (written_at(first) == nullptr || launch.arguments[first].kind() != Argument::Kind::null))
      ++first;
    if (first == launch.objects.size()) {
      detail::StreamState& state = detail::StreamState::of(launch.stream);
      const auto lock = state.lock();
      state.throttle();
      return state.submit([&](const Queue& queue) {
        queue.launch(kernel_, launch.grid, std::span<const Argument>(launch.arguments));
      });
    }
    const Array array = *written_at(first);
    array.write_in_place([&](const Buffer<std::byte>& memory) {
      for (std::size_t i = first; i < launch.objects.size(); ++i) {
        if (written_at(i) != nullptr && written_at(i)->is_same_view(array))
          launch.arguments[i] =
              Argument::buffer(memory, array.dtype(), array.shape().element_count());
      }
      bind_written(launch, first + 1);
    });
  }

  Kernel kernel_;
  Stream stream_;
  Signature signature_;
};

void bind_programs(nb::module_& module) {
  nb::class_<BuildOptions>(module, "BuildOptions")
      .def(nb::init<>())
      .def("define", [](BuildOptions& options, std::string_view name,
                        std::string_view text) { options.define(name, text); })
      .def("include_dir",
           [](BuildOptions& options, const std::string& path) { options.include_dir(path); })
      .def("flag", [](BuildOptions& options, const std::string& text) { options.flag(text); });
  nb::class_<Program>(module, "Program")
      .def("__init__",
           [](Program* self, const std::string& text, bool is_path, const BuildOptions& options,
              const Stream& stream) {
             const detail::Blocking blocking;
             const Program program = is_path ? Program::from_file(stream.context(), text)
                                             : Program::from_source(stream.context(), text);
             program.build({stream.device()}, options);
             std::construct_at(self, program);
           })
      .def_prop_ro("build_log", &Program::build_log)
      .def_prop_ro("kernel_names", &Program::kernel_names);
}

void bind_element_functions(nb::module_& module) {
  nb::class_<ElementFunction>(module, "ElementFunction")
      .def("__init__",
           [](ElementFunction* self, const std::vector<std::string>& parameters,
              std::string_view code, std::optional<DType> dtype, std::string_view helpers) {
             const ElementFunction function(parameters, code, dtype);
             std::construct_at(self, helpers.empty() ? function : function.with_helpers(helpers));
           })
      .def("apply", [](const ElementFunction& function, const std::vector<nb::handle>& objects) {
        std::vector<Value> values(objects.size());
        to_values(objects, values);
        return function.apply(std::vector<Operand>(values.begin(), values.end()));
      });
}

}  // namespace

void bind_kernels(nb::module_& module) {
  bind_programs(module);
  bind_element_functions(module);
  nb::class_<Grid>(module, "Grid")
      .def("__init__", [](Grid* self, const Sizes& sizes, const Sizes& local, const Sizes& offset,
                          Flag rounds_up) {
        Grid grid{std::span(sizes)};
        if (!local.empty()) grid = grid.local(std::span(local));
        if (!offset.empty()) grid = grid.offset(std::span(offset));
        std::construct_at(self, rounds_up ? grid.rounded_up() : grid);
      });
  nb::class_<LocalMemory>(module, "Local", "Local memory for `count` elements in each work-group.")
      .def(nb::init<std::size_t, DType>(), nb::arg("count"), nb::arg("dtype"));
  nb::class_<Output>(
      module, "Output",
      "An array that `Kernel.call` makes. Without `fill`, the kernel must write all of it.")
      .def(nb::init<Shape, DType, std::optional<Scalar>>(), nb::arg("shape"), nb::arg("dtype"),
           nb::arg("fill") = nb::none());
  nb::class_<BoundKernel>(module, "Kernel")
      .def("__init__",
           [](BoundKernel* self, const Program& program, std::string_view name,
              const Stream& stream) { std::construct_at(self, program.kernel(name), stream); })
      .def_prop_ro("signature",
                   [](const BoundKernel& kernel) { return to_string(kernel.signature()); })
      .def("is_written", &BoundKernel::is_written)
      .def("launch", &BoundKernel::launch)
      .def("call", &BoundKernel::call);
}

}  // namespace clade::python
