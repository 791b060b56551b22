// MPI's own arithmetic will not do: it leaves NaN and overflow open, and knows no 16-bit floats.

#include "mpi/combine.hpp"

#include <clade/base/error.hpp>
#include <clade/base/half.hpp>

#include "mpi/funnel.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <vector>

namespace clade::mpi {
namespace {

template <ReduceOp Op, class T>
T combined(T a, T b) {
  if constexpr (Op == ReduceOp::min || Op == ReduceOp::max) {
    if constexpr (std::is_floating_point_v<T>) {
      if (std::isnan(b)) return b;
      // So that the order of the operands, which differs between ranks, cannot show in a zero.
      if (a == b) return std::signbit(a) == (Op == ReduceOp::min) ? a : b;
    }
    return Op == ReduceOp::min ? std::min(a, b) : std::max(a, b);
  } else {
    using Wrapping = std::conditional_t<std::is_integral_v<T>, std::uint64_t, T>;
    const auto left = static_cast<Wrapping>(+a);
    const auto right = static_cast<Wrapping>(+b);
    return static_cast<T>(Op == ReduceOp::sum ? left + right : left * right);
  }
}

template <ReduceOp Op, class T>
// NOLINTNEXTLINE(readability-non-const-parameter): the signature is MPI's.
void combine_arrays(void* from, void* into, int* count, MPI_Datatype* /*type*/) {
  const T* const given = static_cast<const T*>(from);
  T* const totals = static_cast<T*>(into);
  std::transform(given, given + *count, totals, totals,
                 [](T a, T b) { return combined<Op>(a, b); });
}

template <class T>
MPI_User_function* combiner(ReduceOp op) {
  if constexpr (std::totally_ordered<T>) {
    if (op == ReduceOp::min) return combine_arrays<ReduceOp::min, T>;
    if (op == ReduceOp::max) return combine_arrays<ReduceOp::max, T>;
  }
  return op == ReduceOp::sum ? combine_arrays<ReduceOp::sum, T> : combine_arrays<ReduceOp::prod, T>;
}

/// Where the elements of an all-reduce are, and whom they go to.
struct Combination {
  std::span<std::byte> elements;
  MPI_Comm communicator;

  template <class T>
  void as(MPI_Datatype type, ReduceOp op) const {
    const auto reduce_by = [&](MPI_Op function) {
      complete("all_reduce", [&](MPI_Request* request) {
        return MPI_Iallreduce(MPI_IN_PLACE, elements.data(),
                              static_cast<int>(elements.size() / sizeof(T)), type, function,
                              communicator, request);
      });
    };
    if (op == ReduceOp::bitwise_and) return reduce_by(MPI_BAND);
    if (op == ReduceOp::bitwise_or) return reduce_by(MPI_BOR);
    if (op == ReduceOp::bitwise_xor) return reduce_by(MPI_BXOR);
    MPI_Op function = MPI_OP_NULL;
    call_mpi("all_reduce", [&] { return MPI_Op_create(combiner<T>(op), 1, &function); });
    const auto free_function = [&] {
      call_mpi("all_reduce", [&] { return MPI_Op_free(&function); });
    };
    try {
      reduce_by(function);
    } catch (const Error&) {
      free_function();
      throw;
    }
    free_function();
  }

  template <class Narrow>
  void widened_from(ReduceOp op) const {
    const std::span narrow(reinterpret_cast<Narrow*>(elements.data()),
                           elements.size() / sizeof(Narrow));
    std::vector<float> wide(narrow.begin(), narrow.end());
    Combination{std::as_writable_bytes(std::span(wide)), communicator}.as<float>(MPI_FLOAT, op);
    std::ranges::transform(wide, narrow.begin(), [](float value) { return Narrow(value); });
  }
};

}  // namespace

void combine_over_ranks(std::span<std::byte> elements, DType dtype, ReduceOp op,
                        MPI_Comm communicator) {
  const Combination all{elements, communicator};
  switch (dtype) {
    case DType::boolean:
      return all.as<std::uint8_t>(MPI_UINT8_T, op == ReduceOp::sum ? ReduceOp::max : op);
    case DType::i8: return all.as<std::int8_t>(MPI_INT8_T, op);
    case DType::i16: return all.as<std::int16_t>(MPI_INT16_T, op);
    case DType::i32: return all.as<std::int32_t>(MPI_INT32_T, op);
    case DType::i64: return all.as<std::int64_t>(MPI_INT64_T, op);
    case DType::u8: return all.as<std::uint8_t>(MPI_UINT8_T, op);
    case DType::u16: return all.as<std::uint16_t>(MPI_UINT16_T, op);
    case DType::u32: return all.as<std::uint32_t>(MPI_UINT32_T, op);
    case DType::u64: return all.as<std::uint64_t>(MPI_UINT64_T, op);
    case DType::f16: return all.widened_from<Half>(op);
    case DType::bf16: return all.widened_from<BFloat16>(op);
    case DType::f32: return all.as<float>(MPI_FLOAT, op);
    case DType::f64: return all.as<double>(MPI_DOUBLE, op);
    case DType::c64: return all.as<std::complex<float>>(MPI_C_FLOAT_COMPLEX, op);
    case DType::c128: return all.as<std::complex<double>>(MPI_C_DOUBLE_COMPLEX, op);
  }
}

}  // namespace clade::mpi
