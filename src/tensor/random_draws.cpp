// Random numbers from distributions that have parameters.

#include <clade/tensor/creation.hpp>
#include <clade/tensor/element_function.hpp>
#include <clade/tensor/random.hpp>
#include <clade/tensor/reductions.hpp>

#include <fmt/format.h>

#include <array>
#include <cfloat>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "graph/views.hpp"
#include "tensor/conversion.hpp"
#include "tensor/generator.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"

namespace clade {
namespace {

using detail::Sequence;

constexpr std::string_view rejection_source =
#include "tensor/rejection.cl.inc"
    ;

struct ParameterRange {
  std::string_view action;
  std::string_view rule;
  double most;

  [[noreturn]] void refuse(const Scalar& value) const {
    throw ArgumentError(fmt::format("{}: {}, but is {}", action, rule, graph::to_text(value)));
  }

  [[nodiscard]] Tensor check(double value, DType dtype, const Stream& stream) const {
    if (std::isnan(value) || value < 0 || value > most) refuse(value);
    return full({}, value, dtype, stream);
  }

  [[nodiscard]] Tensor check(const Tensor& values, const Shape& shape) const {
    const Tensor wide = detail::widened_to_float(values);
    const Tensor valid =
        detail::checked(wide, !(wide >= 0 && wide <= most), wide,
                        [range = *this](const Scalar& value) { range.refuse(value); });
    return detail::derive(values, graph::broadcast(action, detail::node_of(valid), shape));
  }
};

constexpr ParameterRange probabilities{"random_bernoulli", "the probability must be from 0 to 1",
                                       1};
constexpr ParameterRange alphas{"random_gamma", "alpha must be finite and at least 0", DBL_MAX};
constexpr ParameterRange rates{"random_poisson", "the rate must be from 0 to 2^62", 0x1p62};

// With 64 bits, a probability far below 2^-32 is still met.
Tensor trial(const Shape& shape, std::uint64_t seed, const Tensor& threshold,
             const Tensor& is_sure) {
  return detail::Generator(shape, seed, threshold.stream()).long_words(Sequence::trials) <
             threshold ||
         is_sure;
}

ElementFunction sampler(std::string_view name, Sequence sequence, DType real, DType result) {
  const std::string call =
      fmt::format("{}(seed, position, {}, parameter)", name, static_cast<std::uint32_t>(sequence));
  return ElementFunction({"seed", "position", "parameter"}, call, result)
      .with_helpers(rejection_source,
                    BuildOptions().define("Real", real == DType::f64 ? "double" : "float"));
}

// `samplers` are for f32 and f64.
Tensor draw(const std::array<ElementFunction, 2>& samplers, const Shape& shape, std::uint64_t seed,
            const Tensor& parameter) {
  return samplers[parameter.dtype() == DType::f64 ? 1 : 0](
      seed, detail::derive(parameter, graph::position(shape)), parameter);
}

Tensor draw_gamma(const Shape& shape, std::uint64_t seed, const Tensor& alpha) {
  static const std::array samplers{sampler("draw_gamma", Sequence::gammas, DType::f32, DType::f32),
                                   sampler("draw_gamma", Sequence::gammas, DType::f64, DType::f64)};
  return detail::recorded("random_gamma", {alpha}, draw(samplers, shape, seed, alpha));
}

Tensor draw_poisson(const Shape& shape, std::uint64_t seed, const Tensor& rate) {
  static const std::array samplers{
      sampler("draw_poisson", Sequence::counts, DType::f32, DType::i64),
      sampler("draw_poisson", Sequence::counts, DType::f64, DType::i64)};
  return draw(samplers, shape, seed, rate);
}

}  // namespace

Tensor random_bernoulli(const Shape& shape, std::uint64_t seed, double probability,
                        const Stream& stream) {
  static_cast<void>(probabilities.check(probability, DType::f32, stream));
  return trial(shape, seed, full({}, graph::neighbour(probability * 0x1p64, DType::u64), stream),
               full({}, probability == 1, stream));
}

Tensor random_bernoulli(const Shape& shape, std::uint64_t seed, const Tensor& probability) {
  const Tensor valid = probabilities.check(probability, shape);
  return trial(shape, seed, (valid * 0x1p64).astype(DType::u64), valid == 1);
}

Tensor random_gamma(const Shape& shape, std::uint64_t seed, double alpha, const Stream& stream) {
  return draw_gamma(shape, seed, alphas.check(alpha, stream.default_float(), stream));
}

Tensor random_gamma(const Shape& shape, std::uint64_t seed, const Tensor& alpha) {
  return draw_gamma(shape, seed, alphas.check(alpha, shape)).astype(detail::floating_dtype(alpha));
}

Tensor random_poisson(const Shape& shape, std::uint64_t seed, double rate, const Stream& stream) {
  // Above this, f32 would move the mean by a noticeable part of the spread.
  const DType dtype = rate > 0x1p24 ? detail::widest_real(stream) : stream.default_float();
  return draw_poisson(shape, seed, rates.check(rate, dtype, stream));
}

Tensor random_poisson(const Shape& shape, std::uint64_t seed, const Tensor& rate) {
  return draw_poisson(shape, seed, rates.check(rate, shape));
}

// The Gumbel-max trick: the class whose exponential wait, divided by its weight, is the shortest.
Tensor random_categorical(const Shape& shape, std::uint64_t seed, const Tensor& logits) {
  constexpr std::string_view action = "random_categorical";
  const std::int64_t classes = logits.shape()[graph::resolve_axis(action, -1, logits.shape())];
  std::vector<std::int64_t> extents = graph::extents_of(shape);
  extents.push_back(classes);
  const Shape races(extents);
  const Tensor wide = detail::widened_to_float(logits);
  const Tensor highest = max(wide, -1, keepdims);
  const Tensor shift =
      detail::checked(highest, !isfinite(highest), highest, [](const Scalar& logit) {
        throw ArgumentError(
            fmt::format("random_categorical: the greatest logit must be finite, but is {}",
                        graph::to_text(logit)));
      });
  const Tensor weights =
      detail::derive(logits, graph::broadcast(action, detail::node_of(wide - shift), races));
  return argmax(weights - log(detail::Generator(races, seed, logits.stream())
                                  .exponentials(Sequence::races, wide.dtype())),
                -1);
}

}  // namespace clade
