#include "ops/fft/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "compiler/emit/helper_library.hpp"
#include "graph/promotion.hpp"
#include "ops/fft/factors.hpp"

namespace clade::ops::fft {
namespace {

constexpr std::string_view common_source =
#include "ops/fft/cl/common.cl.inc"
    ;
constexpr std::string_view gpu_source =
#include "ops/fft/cl/gpu.cl.inc"
    ;
constexpr std::string_view cpu_source =
#include "ops/fft/cl/cpu.cl.inc"
    ;

class TransformPlanner {
 public:
  TransformPlanner(std::span<const Transform> transforms, const Invocation& invocation,
                   const Hardware& hardware)
      : transforms_(transforms),
        invocation_(invocation),
        hardware_(hardware),
        input_(invocation.operands[0].layout.shape),
        result_(invocation.results[0]),
        columns_(input_.size() == 3 ? input_[2] : 1),
        points_(input_[0] * transforms.front().length * columns_),
        real_(graph::part_dtype(result_.dtype)),
        writer_(hardware, real_) {}

  Routine run() && {
    const std::vector<std::int64_t> lengths = lengths_of_passes();
    const std::vector<Pass> passes = passes_of(lengths);
    // The passes between the first and the last alternate between two scratch buffers.
    while (routine_.scratch_bytes.size() < std::min<std::size_t>(passes.size() - 1, 2))
      static_cast<void>(routine_.add_scratch(points_ * 2 * size_of(real_)));
    std::string kernels;
    for (const Pass& pass : passes) kernels += add_kernel(pass);
    const Table roots = writer_.roots().finish(graph::to_complex(real_));
    for (Launch& launch : routine_.launches) launch.parameters[2] = roots;
    write_source(kernels);
    routine_.strategy =
        fmt::format("Stockham's algorithm on {} points{}", fmt::join(lengths, " x "),
                    transforms_.size() == 2 ? ", there and back" : "");
    return std::move(routine_);
  }

 private:
  [[nodiscard]] std::vector<std::int64_t> lengths_of_passes() const {
    const Transform& transform = transforms_.front();
    if (transform.is_real || transform.length <= longest_pass(hardware_, real_, input_.size() == 2))
      return {transform.length};
    std::vector<std::int64_t> lengths =
        even_factors(transform.length, longest_pass(hardware_, real_, false));
    if (transform.is_inverse) std::ranges::reverse(lengths);
    return lengths;
  }

  // The second transform takes the lengths backwards, so its first pass has the lines of the first
  // one's last pass, and the two are one.
  [[nodiscard]] std::vector<Pass> passes_of(std::vector<std::int64_t> lengths) const {
    std::vector<Pass> passes;
    for (const Transform& whole : transforms_) {
      std::int64_t done = 1;
      for (const std::int64_t length : lengths) {
        if (done > 1 || passes.empty()) passes.emplace_back();
        Pass& pass = passes.back();
        pass.blocks = whole.length / (done * length);
        pass.transforms.push_back(
            {length, whole.is_real, whole.is_inverse, pass.blocks == 1 ? whole.scale : 1});
        pass.columns = columns_;
        pass.inner = input_.size() == 3 ? columns_ * done : Size(done);
        pass.lines = points_ / length;
        done *= length;
      }
      std::ranges::reverse(lengths);
    }
    passes.front().is_first = passes.back().is_last = true;
    return passes;
  }

  std::string add_kernel(const Pass& pass) {
    const std::size_t number = routine_.launches.size();
    const std::string entry = fmt::format("fft_{}_pass{}", pass.length(), number);
    const std::string constants = writer_.constants_of(pass);
    const PassCode code =
        hardware_.is_cpu() ? write_cpu_pass(pass, writer_) : write_gpu_pass(pass, writer_);
    const Size span = pass.is_last ? result_.layout.shape[1] * columns_ : points_ / input_[0];
    const Size loaded = pass.is_first ? product_of(input_) : points_;
    // Whole vectors of a large result are best written past the cache.
    const Size run = pass.stores_rows()   ? Size(pass.length())
                     : input_.size() == 3 ? columns_
                                          : pass.inner;
    const bool streams = hardware_.is_cpu() &&
                         gcd(run, span) % hardware_.target.vector_width == 0 &&
                         points_ * 2 * size_of(real_) >= hardware_.target.cache_bytes;
    routine_.launch(
        entry, code.groups, code.group_size,
        invocation_.fused.with_all(
            {pass.is_first ? Parameter(Slot{0}) : Parameter(Scratch{(number - 1) % 2}),
             pass.is_last ? Parameter(Slot{invocation_.operands.size()})
                          : Parameter(Scratch{number % 2}),
             NullPointer{},
             hardware_.is_cpu() ? Parameter(routine_.add_scratch(code.scratch_bytes))
                                : Parameter(NullPointer{}),
             as_longs({pass.lines, pass.inner, pass.is_last ? result_.layout.offset * columns_ : 0,
                       span, columns_, loaded, streams ? 1 : 0, 0})}));
    return fmt::format("PASS({}, {}) {{\n{}{}}}\n\n", entry, code.group_size, constants,
                       code.statements);
  }

  void write_source(const std::string& kernels) {
    const compiler::Type vector{real_, hardware_.is_cpu() ? hardware_.target.vector_width : 1};
    compiler::HelperLibrary library(hardware_.target);
    if (hardware_.is_cpu()) library.require(compiler::Helpers::lanes, vector);
    const Size reals = 2 * (points_ + (input_[0] * columns_));
    routine_.define("Index", reals < max_narrow_index ? "int" : "long");
    routine_.define("Unsigned", reals < max_narrow_index ? "uint" : "ulong");
    routine_.define("Lane", compiler::Type{real_}.name());
    routine_.define("Pair", compiler::Type{real_, 2}.name());
    routine_.define("Real", vector.name());
    const Transform& last = transforms_.back();
    routine_.define(
        {{"LANES", vector.width},
         {"IS_REAL_TRANSFORM", last.is_real},
         {"TAKES_REALS", transforms_.front().takes_reals()},
         {"GIVES_REALS", last.gives_reals()},
         {"IS_SLICED",
          result_.layout.shape[1] !=
              (last.gives_reals() ? 2 * last.length : last.length + (last.is_real ? 1 : 0))}});
    routine_.source.text.append(common_source)
        .append(hardware_.is_cpu() ? cpu_source : gpu_source)
        .append(writer_.codelets())
        .append(kernels);
    invocation_.fused.prepend_to(routine_, library.definitions());
  }

  std::span<const Transform> transforms_;
  const Invocation& invocation_;
  const Hardware& hardware_;
  const Extents& input_;
  const Invocation::Array& result_;
  Size columns_;
  Size points_;
  DType real_;
  PassWriter writer_;
  Routine routine_;
};

}  // namespace

Routine plan_transforms(std::span<const Transform> transforms, const Invocation& invocation,
                        const Hardware& hardware) {
  return TransformPlanner(transforms, invocation, hardware).run();
}

}  // namespace clade::ops::fft
