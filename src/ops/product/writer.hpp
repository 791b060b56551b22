#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ops/product/plan.hpp"

namespace clade::ops {

/// Appends cl/elements.cl, with the macros that it needs.
void define_elements(Routine& routine, compiler::HelperLibrary& library, DType dtype,
                     std::int64_t width);

/// Puts together the routine of one product: what all its kernels share, around the chosen one.
class ProductWriter {
 public:
  ProductWriter(const Product& product, const ProductEpilogue& epilogue, const Hardware& hardware)
      : product_(product), epilogue_(epilogue), hardware_(hardware), split_length_(product.inner) {
    routine_.scratch_bytes.resize(epilogue.fused.partial_bytes.size());
  }

  [[nodiscard]] const Product& product() const noexcept { return product_; }
  [[nodiscard]] const Hardware& hardware() const noexcept { return hardware_; }
  /// For the kernel's own macros and scratch memory, and launches that come before it.
  [[nodiscard]] Routine& routine() noexcept { return routine_; }

  /// The lanes of a `Vector`, and the bytes of one lane.
  [[nodiscard]] std::int64_t width() const noexcept { return hardware_.target.product_width(); }
  [[nodiscard]] std::int64_t value_bytes() const noexcept;
  /// The tiles of this size in all of the result.
  [[nodiscard]] Size count_tiles(Size rows, Size columns) const;

  /// Divides K so that `jobs` become about `wanted`, with no split shorter than `least_length`.
  void split_k(Size jobs, std::int64_t wanted, std::int64_t least_length);
  [[nodiscard]] Size splits() const;
  /// The inner positions that one part sums.
  [[nodiscard]] Size split_length() const noexcept { return split_length_; }
  /// Whether the epilogue reduces rows.
  [[nodiscard]] bool reduces() const noexcept { return epilogue_.fused.reduces(); }
  /// Whether indices need 64 bits, as far as the work has been divided.
  [[nodiscard]] bool has_long_indices() const;

  /// Has the main kernel read operand 0 or 1 from a copy.
  void replace_operand(std::size_t which, const ProductOperand& layout, Scratch copy);

  struct MainKernel {
    std::string_view source;
    std::string entry;
    Size groups = 1;
    std::int64_t group_size = 1;
    /// Those between `PROBLEM_PARAMETERS` and `OUTPUT_PARAMETERS`.
    std::vector<Parameter> parameters{};
    std::string strategy;
    /// The elements that it reads at once on a GPU.
    std::int64_t run_length = 4;
    /// The segments in which it hands a row to an epilogue that reduces; see cl/output.cl.
    Size segments{};
  };
  [[nodiscard]] Routine finish(const MainKernel& kernel) &&;

 private:
  void write_source(const MainKernel& kernel);
  [[nodiscard]] Numbers sizes() const;
  [[nodiscard]] std::vector<Parameter> problem_parameters() const;

  Product product_;
  std::array<Parameter, 2> operands_{Slot{0}, Slot{1}};
  const ProductEpilogue& epilogue_;
  const Hardware& hardware_;
  Routine routine_;
  Size split_length_;
  Size segments_;
};

}  // namespace clade::ops
