#include <fmt/format.h>

#include <algorithm>

#include "ops/fft/banks.hpp"
#include "ops/fft/plan.hpp"

namespace clade::ops::fft {
namespace {

constexpr std::int64_t warp_size = 32;
constexpr std::int64_t usual_group = 256;
constexpr std::int64_t largest_group = 512;
constexpr std::int64_t cache_line_bytes = 128;

std::int64_t point_bytes(DType real) { return 2 * static_cast<std::int64_t>(size_of(real)); }

// A larger radix would spill registers.
std::int64_t most_gpu_radix(const Hardware& hardware, DType real) {
  return real == DType::f32 && !hardware.driver.has_few_registers ? 16 : 8;
}

// The points that a group can hold.
std::int64_t most_points(const Hardware& hardware, DType real) {
  const auto bytes = static_cast<std::int64_t>(hardware.target.local_bytes) -
                     (hardware.driver.reserves_local_memory ? 256 : 0);
  return (hardware.target.sm >= 80 && hardware.has_extended_local_memory() ? extended_local_bytes
                                                                           : bytes) /
         point_bytes(real);
}

// How the work-items of a group are laid over its lines.
enum class Walk : std::uint8_t { along, across };

class GpuPassWriter {
 public:
  GpuPassWriter(const Pass& pass, PassWriter& writer)
      : pass_(pass),
        length_(pass.length()),
        point_bytes_(point_bytes(writer.real())),
        capacity_(most_points(writer.hardware(), writer.real())),
        walk_(pass.loads_rows() ? Walk::along : Walk::across),
        last_walk_(pass.stores_rows() ? Walk::along : Walk::across) {
    for (const Transform& transform : pass.transforms)
      stages_.push_back(
          writer.stages_of(transform, most_gpu_radix(writer.hardware(), writer.real())));
    shape_group(std::min(writer.hardware().target.max_group_size, largest_group));
  }

  PassCode run() && {
    step("{}", walk_ == Walk::along ? "ALONG" : "ACROSS");
    load();
    transform(stages_.front());
    if (stages_.size() == 2) {
      apply_formula();
      transform(stages_.back());
    }
    store();
    return {
        fmt::format("  enum {{ LINES = {}, ITEMS = {} }};\n  local Pair shared[{}];\n"
                    "  const uint id = get_local_id(0);\n  int row, item;\n  Complex v[{}];\n{}",
                    lines_, items_, lines_ * most_pitch_, registers(), steps_),
        ceil_div(pass_.lines, lines_), lines_ * items_};
  }

 private:
  void shape_group(std::int64_t most_items) {
    items_ = length_ / std::ranges::max(stages_.front(), {}, &Stage::radix).radix;
    while (items_ > most_items) items_ = ceil_div(items_, 2);
    const std::int64_t most_lines =
        std::max<std::int64_t>(std::min(most_items / items_, capacity_ / length_), 1);
    if (walk_ == Walk::across) {
      lines_ = floor_pow2(
          std::min(std::max(cache_line_bytes / point_bytes_, usual_group / items_), most_lines));
      return;
    }
    // The fewest rows that make a few warps, and fill those well.
    const auto fill = [&](std::int64_t lines) {
      return static_cast<double>(lines * items_) /
             static_cast<double>(std::max(round_up(lines * items_, warp_size), usual_group / 2));
    };
    for (std::int64_t lines = 1; lines <= most_lines && lines * items_ <= usual_group; ++lines) {
      if (fill(lines_) < 0.88 && fill(lines) > fill(lines_)) lines_ = lines;
    }
    if (warp_size % items_ == 0)
      lines_ = std::min(most_lines, round_up(lines_, warp_size / items_));
  }

  [[nodiscard]] std::int64_t registers() const {
    std::int64_t most = 1;
    for (const Stage& stage : stages_.front())
      most = std::max(most, ceil_div(length_ / stage.radix, items_) * stage.radix);
    return most;
  }

  template <class... Args>
  void step(fmt::format_string<Args...> format, Args&&... args) {
    steps_ += fmt::format("  {}\n", fmt::format(format, std::forward<Args>(args)...));
  }

  // Whether so few work-items share a row that their accesses would not fill a cache line.
  [[nodiscard]] bool is_one_run(Walk walk) const {
    return walk == Walk::along && items_ * point_bytes_ < cache_line_bytes;
  }

  [[nodiscard]] Touch in_order(Walk walk) const {
    return [walk, lines = lines_, items = items_](std::int64_t id) {
      return walk == Walk::along ? Point{id / items, id % items} : Point{id % lines, id / lines};
    };
  }
  [[nodiscard]] Touch by_places(Walk walk, std::int64_t count) const {
    if (!is_one_run(walk)) return in_order(walk);
    return [count](std::int64_t id) { return Point{id / count, id % count}; };
  }
  [[nodiscard]] Touch after(const Stage& stage) const {
    return [touch = in_order(walk_), radix = stage.radix, done = stage.done](std::int64_t id) {
      const auto [line, j] = touch(id);
      return Point{line, (j / done * done * radix) + (j % done)};
    };
  }

  Spacing space(Touch write, Touch read, std::int64_t least_period = 2,
                std::int64_t whole_periods = 1) {
    const Spacing spacing = avoid_bank_conflicts(
        {length_, lines_ * items_, static_cast<std::size_t>(point_bytes_), capacity_ / lines_,
         least_period, whole_periods, std::move(write), std::move(read)});
    most_pitch_ = std::max(most_pitch_, spacing.pitch);
    return spacing;
  }

  void write(const Stage& stage, const Spacing& spacing, Walk next) {
    if (std::exchange(is_shared_in_use_, true)) step("WAIT");
    step("WRITE({}, {}, {}, {}, {})", stage.radix, stage.done, spacing.pitch, spacing.period,
         spacing.gap);
    step("WAIT");
    if (std::exchange(walk_, next) != next) step("ALONG");
  }
  void read(const Stage& stage, const Spacing& spacing) {
    step("READ({}, {}, {}, {})", stage.radix, spacing.pitch, spacing.period, spacing.gap);
  }

  void load() {
    const Stage& first = stages_.front().front();
    const bool is_spectrum = pass_.transforms.front().gives_reals();
    if (!is_spectrum && !is_one_run(walk_)) return step("LOAD({})", first.radix);
    const Spacing spacing =
        space(by_places(walk_, is_spectrum ? (length_ / 2) + 1 : length_), in_order(walk_));
    step("{}({}, {:d})", is_spectrum ? "LOAD_SPECTRUM" : "LOAD_LINES", spacing.pitch,
         is_one_run(walk_));
    step("WAIT");
    is_shared_in_use_ = true;
    read(first, spacing);
  }

  void transform(const std::vector<Stage>& stages) {
    for (std::size_t number = 0; number < stages.size(); ++number) {
      const Stage& stage = stages[number];
      step("STAGE({})", stage.arguments);
      if (number + 1 == stages.size()) return;
      const Stage& next = stages[number + 1];
      const Walk walk = &next == &stages_.back().back() ? last_walk_ : walk_;
      const Spacing spacing =
          space(after(stage), in_order(walk), stage.done * stage.radix, length_ / next.radix);
      write(stage, spacing, walk);
      read(next, spacing);
    }
  }

  void apply_formula() {
    const Stage& last = stages_.front().back();
    if (!pass_.transforms.front().is_real) return step("APPLY_FORMULA({})", last.radix);
    const Spacing spacing = space(in_order(walk_), by_places(walk_, (length_ / 2) + 1));
    write(last, spacing, walk_);
    step("APPLY_FORMULA_TO_SPECTRUM({}, {:d})", spacing.pitch, is_one_run(walk_));
    step("WAIT");
    read(stages_.back().front(), spacing);
  }

  void store() {
    const Stage& last = stages_.back().back();
    if (pass_.blocks > 1) step("TWIDDLE({})", last.radix);
    const bool is_spectrum = pass_.transforms.back().takes_reals();
    if (!is_spectrum && !is_one_run(last_walk_) && walk_ == last_walk_)
      return step("STORE({})", last.radix);
    const Spacing spacing =
        space(in_order(walk_), by_places(last_walk_, is_spectrum ? (length_ / 2) + 1 : length_));
    write(last, spacing, last_walk_);
    step("{}({}, {:d})", is_spectrum ? "STORE_SPECTRUM" : "STORE_LINES", spacing.pitch,
         is_one_run(walk_));
  }

  const Pass& pass_;
  std::int64_t length_;
  std::int64_t point_bytes_;
  std::int64_t capacity_;
  Walk walk_;
  Walk last_walk_;
  /// For each transform.
  std::vector<std::vector<Stage>> stages_;
  std::int64_t lines_ = 1;
  std::int64_t items_ = 1;
  std::int64_t most_pitch_ = 1;
  bool is_shared_in_use_ = false;
  std::string steps_;
};

}  // namespace

// A group of columns should fill at least half of each cache line.
std::int64_t longest_gpu_pass(const Hardware& hardware, DType real, bool along_rows) {
  const std::int64_t points = std::min(
      most_points(hardware, real),
      std::min(hardware.target.max_group_size, largest_group) * most_gpu_radix(hardware, real));
  return along_rows ? points : points / (cache_line_bytes / 2 / point_bytes(real));
}

PassCode write_gpu_pass(const Pass& pass, PassWriter& writer) {
  return GpuPassWriter(pass, writer).run();
}

}  // namespace clade::ops::fft
