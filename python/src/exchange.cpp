// Arrays to and from the host's memory and other libraries.

#include <clade/tensor/creation.hpp>

#include <nanobind/ndarray.h>

#include <bit>
#include <cstring>

#include "bindings.hpp"
#include "tensor/access.hpp"
#include "tensor/recording.hpp"
#include "tensor/sharing.hpp"

namespace clade::python {
namespace {

using Foreign = nb::ndarray<nb::ro, nb::device::cpu>;
using WritableForeign = nb::ndarray<nb::device::cpu>;

// Below this, a copy is quicker than a mapping.
constexpr std::size_t least_mapped_bytes = 16 << 10;

constexpr std::string_view exporting = "convert an array to NumPy's, a list or a DLPack copy";

nb::dlpack::dtype to_dlpack(DType dtype) {
  using Code = nb::dlpack::dtype_code;
  constexpr std::array codes{Code::Bool, Code::Int, Code::UInt, Code::Float, Code::Complex};
  const Code code =
      dtype == DType::bf16 ? Code::Bfloat : codes.at(static_cast<std::size_t>(kind_of(dtype)));
  return {static_cast<std::uint8_t>(code), static_cast<std::uint8_t>(8 * size_of(dtype)), 1};
}

DType from_dlpack(nb::dlpack::dtype given) {
  for (const detail::DTypeRow& row : detail::dtype_rows) {
    if (to_dlpack(row.dtype) == given) return row.dtype;
  }
  throw nb::buffer_error("the elements have a type that Clade has not");
}

template <class Source>
Shape shape_of(const Source& source) {
  return Shape(std::span(source.shape_ptr(), source.ndim()));
}

template <class Source>
bool is_dense(const Source& source) {
  return Layout{0, {source.stride_ptr(), source.stride_ptr() + source.ndim()}}.is_dense(
      shape_of(source));
}

std::vector<std::byte> gathered(const Foreign& source) {
  const auto bytes = static_cast<std::int64_t>(source.itemsize());
  std::vector<std::byte> dense(source.nbytes());
  std::vector<std::size_t> at(source.ndim());
  const auto* from = static_cast<const std::byte*>(source.data());
  for (std::size_t to = 0; to < dense.size(); to += bytes) {
    std::memcpy(&dense[to], from, bytes);
    for (std::size_t axis = at.size(); axis-- > 0; at[axis] = 0) {
      from += source.stride(axis) * bytes;
      if (++at[axis] < source.shape(axis)) break;
      from -= source.stride(axis) * bytes * source.shape_ptr()[axis];
    }
  }
  return dense;
}

PyArray copy_in(const Foreign& source, const Stream& stream) {
  const DType dtype = from_dlpack(source.dtype());
  if (!is_dense(source))
    return Array(Tensor::from_bytes(gathered(source), dtype, shape_of(source), stream));
  const std::span bytes(static_cast<const std::byte*>(source.data()), source.nbytes());
  return Array(Tensor::from_bytes(bytes, dtype, shape_of(source), stream));
}

// The buffer starts at the aligned address before the array, which lies in the same page.
std::optional<PyArray> share_in(const WritableForeign& source, const Stream& stream) {
  const DType dtype = from_dlpack(source.dtype());
  const std::size_t lead = std::bit_cast<std::uintptr_t>(source.data()) %
                           stream.device().limits().sub_buffer_alignment_bytes;
  if (!works_in_host_memory(stream) || !is_dense(source) || lead % size_of(dtype) != 0 ||
      source.size() == 0)
    return std::nullopt;
  const std::span memory(static_cast<std::byte*>(source.data()) - lead, lead + source.nbytes());
  return PyArray(Array(std::make_shared<SharedMemory>(
      stream, Buffer<std::byte>::wrap(stream.context(), memory), dtype, shape_of(source),
      lead / size_of(dtype), std::make_shared<WritableForeign>(source))));
}

template <class Kept>
nb::capsule keeping(std::unique_ptr<Kept> kept) {
  return {kept.release(), [](void* owned) noexcept {
            const std::unique_ptr<Kept> last(static_cast<Kept*>(owned));
          }};
}

std::vector<std::size_t> extents_of(const Shape& shape) { return {shape.begin(), shape.end()}; }

template <class... Traits>
nb::ndarray<Traits...> copy_out(const Tensor& x) {
  detail::refuse_recorded(exporting, x);
  const std::size_t count = detail::node_of(x)->byte_count();
  const nb::object bytes =
      nb::module_::import_("numpy").attr("empty")(std::max<std::size_t>(count, 1), "u1");
  auto* const memory = static_cast<std::byte*>(nb::cast<WritableForeign>(bytes).data());
  x.read_bytes_into({memory, count}, x.dtype());
  return {memory, x.rank(), extents_of(x.shape()).data(), bytes, nullptr, to_dlpack(x.dtype())};
}

// A tensor never changes, and its memory is not reused while this holds it.
nb::ndarray<nb::numpy, nb::ro> snapshot(const Tensor& given) {
  detail::refuse_recorded(exporting, given);
  const Tensor x = detach_from_shared(given);
  if (!works_in_host_memory(x.stream()) || detail::node_of(x)->byte_count() < least_mapped_bytes)
    return copy_out<nb::numpy, nb::ro>(x);
  auto kept = std::make_unique<std::pair<Tensor, Mapping<std::byte>>>(x, Mapping<std::byte>());
  const Buffer<std::byte>& memory = detail::valid_buffer(x);
  synchronize(x.stream());
  kept->second = x.stream().queue().map_async(memory, MapAccess::read).get();
  const void* const address = kept->second.data();
  return {address,
          x.rank(),
          extents_of(x.shape()).data(),
          keeping(std::move(kept)),
          nullptr,
          to_dlpack(x.dtype())};
}

Layout layout_to_share(const Array& x) {
  std::optional<Layout> layout = x.layout();
  if (!layout) throw nb::buffer_error("a read-only view cannot be shared; share a copy");
  return *std::move(layout);
}

nb::ndarray<nb::array_api> share_out(const Array& x, int device_id) {
  constexpr int opencl = 4;
  const Layout layout = layout_to_share(x);
  auto kept = std::make_unique<std::shared_ptr<SharedMemory>>(x.share());
  SharedMemory& memory = **kept;
  const bool is_on_host = works_in_host_memory(x.stream());
  const std::size_t offset = layout.offset * size_of(x.dtype());
  synchronize(x.stream());
  void* const data =
      is_on_host ? static_cast<void*>(memory.address() + offset) : memory.buffer().native();
  return {data,
          x.shape().rank(),
          extents_of(x.shape()).data(),
          keeping(std::move(kept)),
          layout.strides.data(),
          to_dlpack(x.dtype()),
          is_on_host ? nb::device::cpu::value : opencl,
          is_on_host ? 0 : device_id,
          'C',
          is_on_host ? 0 : memory.first_byte() + offset};
}

// nanobind does not set this flag of a `DLManagedTensorVersioned`.
void mark_as_copied(const nb::capsule& capsule) {
  struct Head {
    std::array<std::uint32_t, 2> version;
    void* context;
    void (*deleter)(void*);
    std::uint64_t flags;
  };
  constexpr std::uint64_t is_copied = 2;
  if (std::string_view(capsule.name()) == "dltensor_versioned")
    static_cast<Head*>(capsule.data())->flags |= is_copied;
}

}  // namespace

void bind_exchange(nb::module_& module) {
  module.def("copy_in", copy_in,
             nb::sig("def copy_in(source: object, stream: Stream, /) -> clade.ndarray"));
  module.def("share_in", [](nb::handle source, const Stream& stream) {
    WritableForeign writable;
    return nb::try_cast(source, writable, false) ? share_in(writable, stream) : std::nullopt;
  });
  module.def("copy_to_numpy", copy_out<nb::numpy>,
             nb::sig("def copy_to_numpy(x: clade.ndarray, /) -> typing.Any"));
  module.def("snapshot", snapshot, nb::sig("def snapshot(x: clade.ndarray, /) -> typing.Any"));
  module.def("copy_out", copy_out<nb::array_api>,
             nb::sig("def copy_out(x: clade.ndarray, /) -> typing.Any"));
  module.def("share_out", share_out,
             nb::sig("def share_out(x: clade.ndarray, device_id: int, /) -> typing.Any"));
  module.def("mark_as_copied", mark_as_copied,
             nb::sig("def mark_as_copied(capsule: object, /) -> None"));
  module.def("can_share", [](const Array& x) {
    return x.layout().has_value() && x.shape().element_count() > 0;
  });
  module.def("lend_buffer", [](const Array& x) {
    const Layout layout = layout_to_share(x);
    const std::shared_ptr<SharedMemory> memory = x.share();
    memory->lend_permanently();
    return std::tuple(std::bit_cast<std::uintptr_t>(memory->buffer().native()),
                      memory->first_byte() + (layout.offset * size_of(x.dtype())), layout.strides);
  });
  module.def("borrow_buffer", [](std::uintptr_t native, std::int64_t first, const Shape& shape,
                                 DType dtype, const Stream& stream) {
    auto buffer = Buffer<std::byte>::retain(std::bit_cast<raw::cl_mem>(native));
    if (buffer.context() != stream.context())
      throw ArgumentError("the buffer belongs to another context than the queue");
    return PyArray(Array(
        std::make_shared<SharedMemory>(stream, std::move(buffer), dtype, shape, first, nullptr)));
  });
}

}  // namespace clade::python
