#pragma once

#include <algorithm>
#include <any>
#include <initializer_list>
#include <span>
#include <string_view>

#include "graph/tape.hpp"
#include "tensor/access.hpp"

// For functions whose derivative is not that of their formula. src/autodiff/rules.cpp has a rule
// for each name.
namespace clade::detail {

/// Whether a derivative is being taken through a tensor, which may be an empty handle.
[[nodiscard]] inline bool is_recorded(const Tensor& tensor) {
  return tensor.has_value() && graph::is_recorded(*node_of(tensor));
}

/// As `graph::record_function`. Empty handles at the end of either list are left out.
void record(std::string_view function, std::span<const Tensor> inputs, std::span<Tensor> outputs,
            const std::any& settings = {});

/// The same for one output, which it gives back.
template <class... Settings>
[[nodiscard]] Tensor recorded(std::string_view function, std::initializer_list<Tensor> inputs,
                              Tensor output, const Settings&... settings) {
  if (std::ranges::any_of(inputs, is_recorded))
    record(function, inputs, std::span(&output, 1), settings...);
  return output;
}

/// The same value, through which no derivative passes.
[[nodiscard]] Tensor detached(const Tensor& tensor);

/// Throws if a derivative is being taken through a tensor whose elements would come back as a
/// constant.
void refuse_recorded(std::string_view action, const Tensor& tensor);

}  // namespace clade::detail
