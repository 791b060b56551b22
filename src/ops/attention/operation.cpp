#include "ops/attention/operation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/arithmetic.hpp"
#include "compiler/attention.hpp"
#include "compiler/emit/expressions.hpp"
#include "graph/promotion.hpp"
#include "ops/product/plan.hpp"
#include "ops/product/writer.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view attention_problem_source =
#include "ops/attention/cl/problem.cl.inc"
    ;
constexpr std::string_view attention_shared_source =
#include "ops/attention/cl/mask_bounds.cl.inc"
#include "ops/attention/cl/output.cl.inc"
    ;
constexpr std::string_view attention_blocked_source =
#include "ops/attention/cl/blocked.cl.inc"
    ;
constexpr std::string_view attention_tiled_source =
#include "ops/attention/cl/tiled.cl.inc"
    ;
constexpr std::string_view attention_one_query_source =
#include "ops/attention/cl/one_query.cl.inc"
    ;
constexpr std::string_view attention_mma_source =
#include "ops/attention/cl/mma.cl.inc"
    ;
constexpr std::string_view attention_wgmma_source =
#include "ops/attention/cl/wgmma.cl.inc"
    ;
constexpr std::string_view attention_fragments_source =
#include "ops/attention/cl/fragments.cl.inc"
    ;
constexpr std::string_view attention_tensor_cores_source =
#include "ops/attention/cl/tensor_cores.cl.inc"
    ;

struct AttentionKernel {
  std::string entry;
  std::string source;
  std::int64_t group_size = 1;
  std::int64_t tile_rows = 1;
  std::int64_t tile_keys = 64;
  /// If not 0, groups share the columns of the values, and each computes the scores.
  std::int64_t tile_columns = 0;
  /// The elements that it reads at once.
  std::int64_t run_length = 4;
};

using Form = Attention::Form;

class AttentionWriter {
 public:
  AttentionWriter(Form form, const Invocation& invocation, const Hardware& hardware)
      : form_(form),
        fused_(invocation.fused),
        hardware_(hardware),
        dtype_(invocation.operands[0].dtype),
        operands_{invocation.operands[0].layout, transposed(invocation.operands[1].layout)},
        rows_(operands_[0].shape.end()[-2]),
        keys_(operands_[1].shape.end()[-2]),
        depth_(operands_[0].shape.back()),
        columns_(invocation.results[0].layout.shape.back()),
        batches_(batch_axes(operands_[0].shape, 1)) {
    operands_.push_back(form == Form::logsumexp ? operands_[1] : invocation.operands[2].layout);
    value_depth_ = operands_[2].shape.back();
    if (form != Form::gradient) return;
    operands_.push_back(invocation.operands[3].layout);
    offsets_ = invocation.operands[4].layout;
  }

  Routine write() && {
    if (hardware_.is_cpu()) return finish(choose_blocked());
    if (form_ == Form::softmax &&
        (rows_ <= compiler::few_queries || hardware_.target.max_group_size < 64))
      return finish(choose_one_query());
    return finish(takes_tensor_cores() ? choose_mma() : choose_tiled());
  }

 private:
  using Batches = std::array<Size, max_batch_axes>;

  static Strided transposed(Strided matrices) {
    std::swap(matrices.shape.end()[-2], matrices.shape.back());
    std::swap(matrices.strides.end()[-2], matrices.strides.back());
    return matrices;
  }

  static Batches batch_axes(const Extents& all, Size missing) {
    Batches batches;
    batches.fill(missing);
    std::copy_backward(all.begin(), all.end() - 2, batches.end());
    return batches;
  }

  static Numbers layout_of(const Strided& matrices) {
    const auto& [shape, offset, strides] = matrices;
    const Batches steps = batch_axes(strides, 0);
    return as_longs(
        {offset, strides.end()[-2], strides.back(), steps[0], steps[1], steps[2], 0, 0});
  }

  [[nodiscard]] Size batch_count() const { return batches_[0] * batches_[1] * batches_[2]; }
  [[nodiscard]] std::int64_t width() const { return hardware_.target.product_width(); }
  [[nodiscard]] compiler::Type value_type(int lanes = 1) const {
    return compiler::in_registers({dtype_, lanes});
  }
  // The size class of the rows of all three operands.
  [[nodiscard]] std::int64_t max_depth(std::int64_t grain) const {
    return round_up(max(depth_, value_depth_), grain).fixed();
  }

  [[nodiscard]] bool has_runs(std::int64_t length) const {
    return std::ranges::all_of(operands_, [&](const Strided& each) {
      const auto is_aligned = [&](Size distance) {
        return hardware_.is_cpu() || distance % length == 0;
      };
      return each.strides.back() == 1 && each.shape.back() % length == 0 &&
             is_aligned(each.offset) &&
             std::all_of(each.strides.begin(), each.strides.end() - 1, is_aligned);
    });
  }

  [[nodiscard]] bool takes_tensor_cores() const {
    return graph::is_half(dtype_) && max(depth_, value_depth_) <= 128 && has_runs(8) &&
           hardware_.target.max_group_size >= 256 && hardware_.has(Ptx::mma);
  }

  [[nodiscard]] bool has_few_registers() const {
    return hardware_.driver.has_few_registers ||
           (hardware_.driver.spills_wide_sums && dtype_ == DType::f64);
  }

  // How many vectors of accumulators for each row fit in registers and local memory.
  [[nodiscard]] std::int64_t most_item_vectors() const {
    if (has_few_registers()) return 1;
    return dtype_ == DType::f64 && hardware_.target.local_bytes < 48 << 10 ? 2 : 4;
  }

  AttentionKernel choose_blocked() {
    routine_.define(
        {{"MAX_DEPTH", max_depth(64)}, {"LEAST_EXPONENT", dtype_ == DType::f64 ? -690 : -75}});
    return {.entry = "attention_blocked",
            .source = std::string(attention_blocked_source),
            .tile_rows = 64,
            .tile_keys = 32,
            .run_length = width()};
  }

  AttentionKernel choose_one_query() {
    // If each query has a compute unit to itself, a larger group takes its keys in fewer steps.
    const bool is_alone =
        batch_count() * rows_ <= hardware_.target.device_width && dtype_ != DType::f64;
    const std::int64_t group_size = hardware_.target.fitting_group(is_alone ? 1024 : 256);
    const std::int64_t vectors = ceil_pow2(max(ceil_div(columns_, 4), 8)).fixed();
    const std::int64_t lanes = std::min(vectors, group_size);
    routine_.define({{"MAX_DEPTH", round_up(depth_, 32).fixed()},
                     {"COLUMN_LANES", lanes},
                     {"ITEM_VECTORS", vectors / lanes}});
    return {.entry = "attention_one_query",
            .source = std::string(attention_one_query_source),
            .group_size = group_size,
            .tile_keys = group_size};
  }

  AttentionKernel choose_tiled() {
    const std::int64_t vectors = min(ceil_div(columns_, 64), most_item_vectors()).fixed();
    const std::int64_t item_rows = 4;
    const std::int64_t group_size = hardware_.target.fitting_group(256);
    // A gradient holds two tiles of products. With few registers, none are left for prefetching.
    const bool is_tight = form_ == Form::gradient && has_few_registers();
    routine_.define({{"ITEM_ROWS", item_rows},
                     {"ITEM_VECTORS", vectors},
                     {"PREFETCHES", !is_tight},
                     {"UNROLL", is_tight ? 1 : 4}});
    return {.entry = "attention_tiled",
            .source = std::string(attention_tiled_source),
            .group_size = group_size,
            .tile_rows = group_size / 16 * item_rows,
            .tile_columns = columns_ > 64 * vectors ? 64 * vectors : 0};
  }

  AttentionKernel choose_mma() {
    const std::int64_t depth = ceil_pow2(max(max(depth_, value_depth_), 32)).fixed();
    const bool uses_wgmma = depth >= 64 && hardware_.has(Ptx::warp_group);
    constexpr std::int64_t warps = 4;
    routine_.define({{"MAX_DEPTH", depth}});
    routine_.source.for_sm_90a = uses_wgmma;
    return {.entry = "attention_mma",
            .source = fmt::format("{}{}{}{}{}", hardware_.ptx_source, hardware_.matrix_ptx_source,
                                  attention_fragments_source,
                                  uses_wgmma ? attention_wgmma_source : attention_mma_source,
                                  attention_tensor_cores_source),
            .group_size = 32 * warps,
            .tile_rows = 16 * warps,
            .run_length = 8};
  }

  // Splits cost a launch, so they are only for keys that would leave most of the device idle.
  [[nodiscard]] Size count_split_tiles(const AttentionKernel& kernel, Size jobs) const {
    constexpr std::int64_t least_keys = 512;
    const std::int64_t units = hardware_.target.device_width;
    const Size tiles = ceil_div(keys_, kernel.tile_keys);
    if (jobs >= units || keys_ <= 2 * least_keys) return tiles;
    return ceil_div(tiles, min(ceil_div(2 * units, jobs), keys_ / least_keys));
  }

  [[nodiscard]] std::vector<Parameter> with_scores(std::vector<Parameter> parameters) const {
    const std::vector<Parameter>& more = fused_.scores.value().parameters;
    parameters.insert(parameters.end(), more.begin(), more.end());
    return parameters;
  }

  Parameter add_bounds(const AttentionKernel& kernel, const Numbers& sizes) {
    const std::int64_t items = hardware_.group_or_one(256);
    const Size tiles = (fused_.scores.value().bound.varies_with_batch ? batch_count() : 1) *
                       ceil_div(rows_, kernel.tile_rows) * ceil_div(keys_, kernel.tile_keys);
    const Scratch bounds = routine_.add_scratch(tiles * value_type().bytes());
    routine_.define({{"BOUND_ITEMS", items}});
    routine_.launch("find_bounds", tiles, items, with_scores({bounds, sizes}));
    return bounds;
  }

  Routine finish(const AttentionKernel& kernel) {
    const Size row_tiles = ceil_div(rows_, kernel.tile_rows);
    const Size split_tiles = count_split_tiles(kernel, batch_count() * row_tiles);
    const Size splits = ceil_div(ceil_div(keys_, kernel.tile_keys), split_tiles);
    const compiler::ScoreBound bound = fused_.scores.value().bound;
    // Finding the bounds costs a launch too.
    const bool has_bounds = bound.exists && kernel.tile_rows > 1 && keys_ > 4 * kernel.tile_keys;
    const Numbers sizes = compiler::numbers_of(
        DType::i32,
        {rows_, keys_, depth_, columns_, batches_[1], batches_[2], batch_count(), splits,
         split_tiles, bound.varies_with_batch ? row_tiles : 0, value_depth_, 0, 0, 0, 0, 0});
    std::vector<Parameter> inputs{Slot{0}, Slot{1}, Slot{form_ == Form::logsumexp ? 1U : 2U},
                                  has_bounds ? add_bounds(kernel, sizes) : NullPointer{}, sizes};
    for (const Strided& operand : operands_) inputs.emplace_back(layout_of(operand));
    if (form_ == Form::gradient) {
      inputs.insert(inputs.end(), {layout_of(offsets_), Slot{3}, Slot{4}});
      routine_.define({{"OFFSETS_BY_KEY", offsets_.shape.back() > 1}});
    }
    inputs = with_scores(std::move(inputs));

    const ProductEpilogue epilogue =
        fused_epilogue(fused_, dtype_, columns_, rows_ * columns_, columns_);
    const Size groups = batch_count() * row_tiles * splits *
                        (kernel.tile_columns == 0 ? 1 : ceil_div(columns_, kernel.tile_columns));
    routine_.strategy = fmt::format("tiles of {}x{}{}", kernel.tile_rows, kernel.tile_keys,
                                    has_bounds ? ", skipping those that a mask rules out" : "");
    if (splits == 1) {
      inputs.insert(inputs.end(), epilogue.parameters.begin(), epilogue.parameters.end());
      routine_.launch(kernel.entry, groups, kernel.group_size, std::move(inputs));
    } else {
      const Size lines = batch_count() * rows_;
      const Size vectors = ceil_div(columns_, width());
      const Scratch parts =
          routine_.add_scratch(splits * lines * (vectors + 1) * width() * value_type().bytes());
      inputs.emplace_back(parts);
      routine_.launch(kernel.entry, groups, kernel.group_size, std::move(inputs));
      std::vector<Parameter> outputs{parts, sizes};
      outputs.insert(outputs.end(), epilogue.parameters.begin(), epilogue.parameters.end());
      const std::int64_t items = hardware_.target.fitting_group(64);
      routine_.define({{"COMBINE_ITEMS", items}});
      routine_.launch("combine", ceil_div(lines * vectors, items), items, std::move(outputs));
      routine_.strategy += fmt::format(", with the keys split {} ways", splits.value());
    }
    routine_.define({{"HAS_BOUNDS", has_bounds}, {"SPLIT", splits > 1}});
    write_source(kernel, epilogue);
    return std::move(routine_);
  }

  void write_source(const AttentionKernel& kernel, const ProductEpilogue& epilogue) {
    compiler::HelperLibrary library(hardware_.target);
    define_elements(routine_, library, dtype_, width());
    for (const int lanes : {1, static_cast<int>(width())})
      library.require(compiler::Helpers::real, value_type(lanes));
    routine_.define({{"GROUP_ITEMS", kernel.group_size},
                     {"TILE_ROWS", kernel.tile_rows},
                     {"TILE_KEYS", kernel.tile_keys},
                     {"TILE_COLUMNS", kernel.tile_columns},
                     {"NORMALIZES", form_ == Form::softmax || form_ == Form::logsumexp},
                     {"HAS_SUMS", form_ != Form::logsumexp},
                     {"IS_GRADIENT", form_ == Form::gradient},
                     {"HAS_RUNS", has_runs(kernel.run_length)}});
    routine_.source.text += fmt::format("{}{}{}{}", attention_problem_source, epilogue.source,
                                        attention_shared_source, kernel.source);
    fused_.prepend_to(routine_, library.definitions());
  }

  Form form_;
  const Fused& fused_;
  const Hardware& hardware_;
  DType dtype_;
  /// q, k, v and perhaps a, each with a row for each query or key; and c.
  std::vector<Strided> operands_;
  Strided offsets_;
  Size rows_;
  Size keys_;
  Size depth_;
  Size value_depth_;
  /// Of the result.
  Size columns_;
  Batches batches_;
  Routine routine_;
};

}  // namespace

Routine Attention::plan(const Invocation& invocation, const Hardware& hardware) const {
  return AttentionWriter(form_, invocation, hardware).write();
}

}  // namespace clade::ops
