#include "ops/sort/plan.hpp"

#include <fmt/format.h>

#include <array>

#include "ops/scan/group_scan.hpp"
#include "ops/scan/plan.hpp"
#include "ops/source.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view arrays_source =
#include "ops/sort/arrays.cl.inc"
    ;

constexpr std::string_view rows_cpu_source =
#include "ops/sort/rows_cpu.cl.inc"
    ;

constexpr std::string_view rows_gpu_source =
#include "ops/sort/rows_gpu.cl.inc"
    ;

constexpr std::string_view radix_cpu_source =
#include "ops/sort/radix_cpu.cl.inc"
    ;

constexpr std::string_view radix_gpu_source =
#include "ops/sort/radix_gpu.cl.inc"
    ;

constexpr std::string_view top_k_source =
#include "ops/sort/top_k.cl.inc"
    ;

constexpr std::int64_t digits = 256;

// Keys and payloads in memory. What is not there is a null pointer.
struct Arrays {
  Parameter keys = NullPointer{};
  Parameter payloads = NullPointer{};
};

class SortPlanner {
 public:
  SortPlanner(const SortProblem& problem, const Hardware& hardware)
      : problem_(problem), split_(problem.split), hardware_(hardware) {
    compiler::HelperLibrary library(hardware.target);
    if (!sorts_in_groups(hardware_)) library.require(compiler::Helpers::lanes, {DType::u32, 4});
    problem.fused.prepend_to(routine_, library.definitions());

    std::size_t slot = 0;
    input_.keys = Slot{slot++};
    if (problem.payload == Payload::values) input_.payloads = Slot{slot++};
    if (problem.writes_keys) output_.keys = Slot{slot++};
    if (problem.payload != Payload::none) output_.payloads = Slot{slot};

    flip_ = add_key_order(routine_, problem.key, problem.order);
    routine_.define("Payload", moved_type(std::max<std::size_t>(payload_size(), 1)));
    routine_.define("StoredKey", stored_type(problem.key));
    routine_.define({{"HAS_VALUES", problem.payload == Payload::values},
                     {"HAS_INDICES", problem.payload == Payload::indices},
                     {"IS_STRIDED", split_.inner > 1}});
    routine_.source.text += arrays_source;
  }

  Routine plan() && {
    if (is_worth_selecting()) {
      plan_selection();
    } else if (!sorts_in_groups(hardware_)) {
      if (!plan_cpu_rows()) plan_cpu_radix();
    } else if (!plan_gpu_rows()) {
      plan_gpu_radix();
    }
    return std::move(routine_);
  }

 private:
  [[nodiscard]] std::int64_t key_size() const {
    return static_cast<std::int64_t>(size_of(problem_.key));
  }
  [[nodiscard]] std::int64_t payload_size() const {
    return static_cast<std::int64_t>(problem_.payload == Payload::indices ? sizeof(std::uint32_t)
                                                                          : problem_.value_size);
  }
  [[nodiscard]] std::int64_t entry_size() const { return key_size() + payload_size(); }
  void launch(std::string entry, Size groups, std::int64_t group,
              std::vector<Parameter> parameters) {
    routine_.launch(std::move(entry), groups, group,
                    problem_.fused.with_all(std::move(parameters)));
  }
  // The local memory for tiles, without what a kernel's small variables and their alignment may
  // take.
  [[nodiscard]] std::int64_t local_bytes() const {
    return static_cast<std::int64_t>(hardware_.target.local_bytes) - 256;
  }

  // At these sizes the two sorts of a selection take at most a quarter of the keys, which saves
  // more than the extra launches cost.
  [[nodiscard]] bool is_worth_selecting() const {
    return problem_.payload == Payload::indices && split_.length >= 64 * problem_.kept &&
           split_.count() >= 1 << 16;
  }

  // Adds a sort of contiguous rows of ranks, and gives the positions of each row's first.
  Scratch first_positions(const Parameter& ranks, Size length) {
    const Scratch positions =
        routine_.add_scratch(split_.rows() * problem_.kept * sizeof(std::int64_t));
    const SortProblem of_ranks{.split = {.outer = split_.rows(), .length = length},
                               .kept = problem_.kept,
                               .key = unsigned_dtype(key_size()),
                               .writes_keys = false,
                               .payload = Payload::indices};
    routine_.append(plan_sort(of_ranks, hardware_), {ranks, positions});
    return positions;
  }

  void plan_selection() {
    const Size rows = split_.rows();
    const Size kept = problem_.kept;
    // The chunks are then about as many as the candidates.
    std::int64_t chunk_length = 8;
    while (chunk_length < 512 && split_.length / kept >= 4 * chunk_length * chunk_length)
      chunk_length *= 2;
    const Size chunks = ceil_div(split_.length, chunk_length);
    const std::int64_t group = hardware_.target.fitting_group(hardware_.is_cpu() ? 16 : 256);
    const std::int64_t row_lanes =
        hardware_.is_cpu() || split_.inner > 1 ? 1 : std::min<std::int64_t>(group, 8);
    routine_.define({{"GROUP", group}, {"ROW_LANES", row_lanes}});
    routine_.source.text += top_k_source;
    routine_.strategy = fmt::format("selection from the best chunks of {}", chunk_length);
    const Numbers length = as_uint(split_.length);
    const Numbers inner = as_ulong(split_.inner);

    const Scratch bests = routine_.add_scratch(rows * chunks * key_size());
    launch("find_bests", ceil_div(rows * chunks * row_lanes, group), group,
           {input_.keys, bests, as_ulong(rows), length, inner, as_uint(chunks),
            as_uint(chunk_length), flip_});
    const Scratch picked = first_positions(bests, chunks);
    const SortProblem of_picked{.split = {.outer = rows, .length = kept},
                                .kept = kept,
                                .key = DType::i64,
                                .is_in_place = true};
    routine_.append(plan_sort(of_picked, hardware_), {picked, picked});

    const Scratch candidates = routine_.add_scratch(rows * kept * chunk_length * key_size());
    launch("gather_candidates", ceil_div(rows * kept * chunk_length, group), group,
           {input_.keys, picked, candidates, as_ulong(rows), length, as_uint(kept), inner,
            as_uint(chunk_length), flip_});
    const Scratch winners = first_positions(candidates, kept * chunk_length);
    launch("write_winners", ceil_div(rows * kept, group), group,
           {input_.keys, picked, winners, output_.keys, output_.payloads, as_ulong(rows), length,
            as_uint(kept), inner, as_uint(chunk_length)});
  }

  void launch_rows(Size group_rows, std::int64_t group) {
    routine_.strategy = "each row in local memory";
    launch("sort_rows", ceil_div(split_.rows(), group_rows), group,
           {input_.keys, output_.keys, input_.payloads, output_.payloads, as_ulong(split_.rows()),
            as_uint(split_.length), as_uint(problem_.kept), as_ulong(split_.inner),
            as_uint(group_rows), flip_});
  }

  bool plan_cpu_rows() {
    constexpr std::int64_t most_keys = 1 << 15;
    const std::int64_t capacity = std::min(local_bytes() / (2 * entry_size()), most_keys);
    if (split_.length > capacity) return false;
    routine_.define({{"CAPACITY", capacity}});
    routine_.source.text += rows_cpu_source;
    launch_rows(ceil_div(most_keys, split_.length), 1);
    return true;
  }

  bool plan_gpu_rows() {
    // Odd, for the banks of local memory.
    constexpr std::int64_t items = 9;
    const Size row_lanes = ceil_div(split_.length, items);
    const std::int64_t group =
        hardware_.target.fitting_group(clamp(ceil_pow2(row_lanes), 128, 512).fixed());
    if (row_lanes > group || group * items * (key_size() + 2) > local_bytes()) return false;
    routine_.define({{"GROUP", group}, {"ITEMS", items}});
    routine_.source.text += rows_gpu_source;
    launch_rows(group / row_lanes, group);
    return true;
  }

  void plan_cpu_radix() {
    constexpr std::int64_t least_tile = 1 << 15;
    routine_.define(
        {{"LINE", std::min<std::int64_t>(floor_pow2(local_bytes() / digits / entry_size()), 64)},
         {"MOST_CACHED", most_cached(hardware_, 2 * entry_size())}});
    routine_.source.text += radix_cpu_source;
    const Size wanted = ceil_div(4 * hardware_.target.device_width, split_.rows());
    plan_counted_passes(min(wanted, ceil_div(split_.length, least_tile)), 1);
  }

  void plan_gpu_radix() {
    const Setting setting =
        choose_setting(entry_size() <= 4 ? narrow_sort_tunable() : wide_sort_tunable(), hardware_);
    const std::int64_t group = setting.at("group");
    const std::int64_t items = setting.at("items") * 8 / std::max<std::int64_t>(entry_size(), 8);
    const bool looks_back = hardware_.has(Ptx::look_back);
    add_group_sums(routine_, hardware_, group, looks_back);
    routine_.define({{"ITEMS", items}});
    routine_.source.text += radix_gpu_source;
    const Size tiles = ceil_div(split_.length, group * items);
    looks_back ? plan_swept_passes(tiles, group) : plan_counted_passes(tiles, group);
  }

  struct Pass {
    Arrays from;
    Arrays to;
    std::int64_t digit;
    // Only the input and the result are laid out as the problem says. Between them, rows are whole
    // and contiguous.
    Size inner_from;
    Size inner_to;
    Size kept;
  };

  Parameter spare_array(std::int64_t element_size) {
    if (element_size == 0) return NullPointer{};
    return routine_.add_scratch(split_.count() * element_size);
  }

  // Passes go back and forth between a spare copy and the output, if that has room.
  std::vector<Pass> lay_out_passes() {
    // A single pass cannot work in place, but repeating it changes nothing.
    const std::int64_t count =
        problem_.is_in_place ? std::max<std::int64_t>(key_size(), 2) : key_size();
    std::array<Arrays, 2> between{Arrays{}, output_};
    if (count > 1) between[0] = {spare_array(key_size()), spare_array(payload_size())};
    const bool is_whole = !problem_.fused.epilogue && problem_.kept == split_.length;
    if (count > 2 && !(is_whole && problem_.writes_keys)) between[1].keys = spare_array(key_size());
    if (count > 2 && !is_whole) between[1].payloads = spare_array(payload_size());

    std::vector<Pass> passes;
    for (std::int64_t pass = 0; pass < count; ++pass) {
      const bool is_last = pass == count - 1;
      passes.push_back({.from = pass == 0 ? input_ : passes.back().to,
                        .to = is_last ? output_ : between.at(pass % 2),
                        .digit = pass % key_size(),
                        .inner_from = pass == 0 ? split_.inner : 1,
                        .inner_to = is_last ? split_.inner : 1,
                        .kept = is_last ? problem_.kept : split_.length});
    }
    return passes;
  }

  [[nodiscard]] std::vector<Parameter> scatter_parameters(const Pass& pass, Scratch starts,
                                                          Size tiles) const {
    return {pass.from.keys,
            pass.to.keys,
            pass.from.payloads,
            pass.to.payloads,
            starts,
            as_uint(split_.length),
            as_uint(pass.kept),
            as_ulong(pass.inner_from),
            as_ulong(pass.inner_to),
            as_uint(tiles),
            as_uint(pass.digit),
            flip_};
  }

  void scan_counts(Scratch counts, Size rows, Size length) {
    const ScanProblem problem{.split = {.outer = rows, .length = length},
                              .combine = {ScanKind::exclusive}};
    routine_.append(plan_scan(problem, hardware_), {counts, counts});
  }

  void plan_counted_passes(Size tiles, std::int64_t group) {
    routine_.strategy =
        fmt::format("radix, {} tiles to a row, counted in each pass", tiles.value());
    const Size groups = split_.rows() * tiles;
    const Scratch counts = routine_.add_scratch(groups * digits * sizeof(std::uint32_t));
    for (const Pass& pass : lay_out_passes()) {
      launch("count_tiles", groups, group,
             {pass.from.keys, counts, as_uint(split_.length), as_ulong(pass.inner_from),
              as_uint(tiles), as_uint(pass.digit), flip_});
      scan_counts(counts, split_.rows(), digits * tiles);
      launch("scatter_tiles", groups, group, scatter_parameters(pass, counts, tiles));
    }
  }

  void plan_swept_passes(Size tiles, std::int64_t group) {
    routine_.strategy =
        fmt::format("radix, {} tiles to a row, one sweep for each pass", tiles.value());
    const Size rows = split_.rows();
    const Scratch counts = add_cleared_words(routine_, hardware_, rows * key_size() * digits);
    const Size counters = min(tiles, ceil_div(16 * hardware_.target.device_width, rows));
    launch("count_rows", rows * counters, group,
           {input_.keys, counts, as_uint(split_.length), as_ulong(split_.inner), as_uint(tiles),
            as_uint(counters), flip_});
    scan_counts(counts, rows * key_size(), digits);

    const Size report_words = rows * tiles * digits + 1;
    Scratch reports = add_cleared_words(routine_, hardware_, report_words);
    Scratch next_reports = routine_.add_scratch(report_words * sizeof(std::uint32_t));
    for (const Pass& pass : lay_out_passes()) {
      std::vector<Parameter> parameters = scatter_parameters(pass, counts, tiles);
      parameters.insert(parameters.end(), {reports, next_reports});
      launch("scatter_tiles", rows * tiles, group, std::move(parameters));
      std::swap(reports, next_reports);
    }
  }

  const SortProblem& problem_;
  const AxisSplit& split_;
  const Hardware& hardware_;
  Routine routine_;
  Arrays input_;
  Arrays output_;
  Numbers flip_;
};

}  // namespace

bool sorts_in_groups(const Hardware& hardware) {
  return !hardware.is_cpu() && hardware.target.max_group_size >= 32 &&
         hardware.target.local_bytes >= 32768;
}

Routine plan_sort(const SortProblem& problem, const Hardware& hardware) {
  if (problem.split.rows() * problem.kept == 0) return {};
  return SortPlanner(problem, hardware).plan();
}

}  // namespace clade::ops
