#pragma once

#include <clade/tensor/tensor.hpp>

#include <array>
#include <initializer_list>
#include <span>
#include <string>

namespace clade {

/// Evaluates several tensors together, so that work they share is done once, often by one kernel.
void eval(std::span<const Tensor> tensors);
inline void eval(std::initializer_list<Tensor> tensors) { eval(std::span(tensors)); }
template <std::same_as<Tensor>... More>
void eval(const Tensor& first, const More&... more) {
  eval(std::array{first, more...});
}

/// The same value, but written to memory by kernels of its own instead of being fused into what
/// uses it. Unlike `eval` it keeps nothing: the memory is freed after its last use.
[[nodiscard]] Tensor fusion_barrier(const Tensor& tensor);

/// How much `explain` tells.
enum class ExplainLevel : std::uint8_t { plan, source };

/// The kernels that evaluating would launch, what each computes, and why it ends where it does. The
/// first line is their number. None of them is built or launched, but planning may run a small
/// probe of the device, and tiny tensors are computed on the host.
[[nodiscard]] std::string explain(const Tensor& tensor, ExplainLevel level = ExplainLevel::plan);
[[nodiscard]] std::string explain(std::span<const Tensor> tensors,
                                  ExplainLevel level = ExplainLevel::plan);

}  // namespace clade
