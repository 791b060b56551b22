#include "compiler/emit/bins.hpp"

#include <algorithm>

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/memory.hpp"
#include "compiler/emit/values.hpp"
#include "compiler/print.hpp"

namespace clade::compiler {
namespace {

constexpr std::int64_t least_updates = 16384;
constexpr std::int64_t least_updates_per_place = 32;
constexpr std::int64_t most_copies = 32;

// A GPU keeps some for its own use, and runs more groups at once if each takes less.
std::int64_t count_bins(const Target& target, DType dtype) {
  const std::size_t bytes = target.family == Family::cpu
                                ? std::min<std::size_t>(target.local_bytes / 2, 256 << 10)
                                : std::min<std::size_t>(target.local_bytes * 3 / 4, 32 << 10);
  return static_cast<std::int64_t>(bytes / size_of(dtype));
}

graph::Op reduction_of(Effect effect) {
  if (effect == Effect::min) return graph::Op::min;
  return effect == Effect::max ? graph::Op::max : graph::Op::sum;
}

}  // namespace

bool Bins::suit(const ProgramWriter& program) {
  const Store& store = program.kernel().stores.front();
  if (!store.accumulates() || store.effect == Effect::multiply) return false;
  const BufferUse& buffer = program.kernel().buffers[store.buffer];
  const Size updates = program.layout().rows();
  return updates >= least_updates && updates / least_updates_per_place >= buffer.element_count &&
         buffer.element_count <= count_bins(program.target(), buffer.dtype);
}

Bins::Bins(Writer& out, std::int64_t group_size)
    : out_(out),
      group_size_(group_size),
      first_(out.kernel().stores.front()),
      buffer_(out.kernel().buffers[first_.buffer]),
      type_{buffer_.dtype} {
  const std::int64_t capacity = count_bins(out.program().target(), type_.dtype);
  const bool has_copies = group_size > 1 && first_.effect != Effect::add_to_pair;
  out.declare(fmt::format("local {} bins[{}];", type_.name(), capacity));
  out.argument("places", buffer_.element_count);
  if (has_copies) {
    const Size copies = min(floor_pow2(capacity / buffer_.element_count), most_copies);
    out.argument("copies", copies);
  } else {
    out.line("const index_t copies = 1;");
  }
  out.line("const index_t copy = get_local_id(0) & (copies - 1);");
  open_loop("places * copies");
  out.line("bins[bin] = {};", identity_of(reduction_of(first_.effect), type_));
  out.close();
  synchronise();
}

void Bins::open_loop(std::string_view end) {
  out_.open("for (index_t bin = get_local_id(0); bin < {}; bin += {})", end, group_size_);
}

void Bins::synchronise() {
  if (group_size_ > 1) out_.line("barrier(CLK_LOCAL_MEM_FENCE);");
}

void Bins::update() {
  emit_values(out_, roots_of(out_.kernel().stores));
  for (const Store& store : out_.kernel().stores) {
    if (store.effect == Effect::report) {
      emit_store(out_, store);
      continue;
    }
    const std::string bin = fmt::format("bins[{} * copies + copy]", out_.name(store.address));
    const std::string& value = out_.name(store.value);
    if (group_size_ == 1 && store.effect != Effect::add_to_pair) {
      out_.line("{} = {};", bin,
                apply(out_.library(), combiner(reduction_of(store.effect)), type_, bin, value));
    } else {
      out_.library().require(Helpers::local_atomic, type_);
      out_.line("local_atomic_{}_{}(&{}, {});", to_string(store.effect), type_.name(), bin, value);
    }
  }
}

void Bins::flush() {
  synchronise();
  open_loop("places");
  // Starting at different copies spreads the work-items over the banks of local memory.
  out_.line("{} total = bins[bin * copies + copy];", type_.name());
  out_.open("for (index_t other = 1; other < copies; ++other)");
  out_.line("total = {};", apply(out_.library(), combiner(reduction_of(first_.effect)), type_,
                                 "total", "bins[bin * copies + (copy ^ other)]"));
  out_.close();
  out_.library().require(Helpers::global_atomic, type_);
  out_.line("global_atomic_{}_{}({} + {}, total);", to_string(first_.effect), type_.name(),
            buffer_name(out_.kernel(), first_.buffer),
            first_.effect == Effect::add_to_pair ? "(bin & ~1)" : "bin");
  out_.close();
}

}  // namespace clade::compiler
