#pragma once

#include <clade/tensor.hpp>

#include <any>
#include <span>
#include <unordered_map>
#include <vector>

#include "autodiff/cotangent.hpp"
#include "graph/tape.hpp"

namespace clade::autodiff {

using Cotangents = std::unordered_map<const graph::Node*, Cotangent>;

/// One record of a tape in a backward pass: all that its rule may see and do.
///
/// A cotangent is the gradient of the final result by a tensor. What a rule adds must be linear in
/// those that it is given, since forward mode transposes it.
class Backward {
 public:
  /// Takes the cotangents of the record's outputs out of `all`.
  Backward(const graph::Tape& tape, const graph::Record& record, Cotangents& all);

  [[nodiscard]] bool is_reached() const noexcept { return stream_ != nullptr; }
  [[nodiscard]] const graph::Record& record() const noexcept { return record_; }
  /// The first output.
  [[nodiscard]] const graph::Node& node() const { return *record_.outputs.front(); }
  [[nodiscard]] const Stream& stream() const noexcept { return *stream_; }
  template <class T>
  [[nodiscard]] const T& settings() const {
    return std::any_cast<const T&>(record_.settings);
  }

  /// These give an empty handle past the last.
  [[nodiscard]] Tensor input(std::size_t index = 0) const;
  [[nodiscard]] Tensor output(std::size_t index = 0) const;
  [[nodiscard]] const Shape& input_shape(std::size_t index = 0) const {
    return record_.inputs[index]->shape();
  }

  [[nodiscard]] bool has_cotangent(std::size_t index) const {
    return index < cotangents_.size() && cotangents_[index].has_value();
  }
  /// Zeros for an output that has none.
  [[nodiscard]] Tensor cotangent(std::size_t index = 0) const;

  /// Whether the derivative by an input is being taken.
  [[nodiscard]] bool wants(std::size_t index) const {
    return index < record_.inputs.size() && tape_.has(*record_.inputs[index]);
  }
  /// Adds to an input's cotangent, if that is wanted. It sums along the axes on which the input was
  /// broadcast, and converts to the input's dtype.
  void add(std::size_t index, const Tensor& term) const;
  /// Adds to a slice of the first input's cotangent.
  void add_slice(std::vector<graph::AxisRange> ranges, const Tensor& patch) const;

 private:
  const graph::Tape& tape_;
  const graph::Record& record_;
  Cotangents& all_;
  std::vector<Tensor> cotangents_;
  const Stream* stream_ = nullptr;
};

/// Walks a tape backwards, from the cotangents of the outputs, which may be empty handles, to those
/// of the inputs.
[[nodiscard]] std::vector<Tensor> backward_pass(const graph::Tape& tape,
                                                std::span<const Tensor> inputs,
                                                std::span<const Tensor> outputs,
                                                std::span<const Tensor> cotangents);

}  // namespace clade::autodiff
