#include "compiler/emit/bins.hpp"

#include <algorithm>

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/memory.hpp"
#include "compiler/emit/values.hpp"
#include "compiler/print.hpp"
#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

constexpr std::int64_t least_updates = 16384;
constexpr std::int64_t least_updates_per_place = 32;
constexpr std::int64_t most_copies = 32;
constexpr std::int64_t least_owners = 64;
constexpr std::int64_t most_contenders = 8;

// A GPU reserves some local memory, and runs more groups at once if each takes less.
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
  if (!store.accumulates() || store.effect == Effect::multiply || store.effect == Effect::divide)
    return false;
  const BufferUse& buffer = program.kernel().buffers[store.buffer];
  const Size updates = program.loops().rows();
  return updates >= least_updates && updates / least_updates_per_place >= buffer.element_count &&
         buffer.element_count <= count_bins(program.target(), buffer.dtype);
}

// The extent of the innermost axis, if points at different places along it never meet. Else 1.
Size Bins::count_columns() const {
  const LoopIndex& inner = out_.loops().outer().back();
  const IndexForm& address = out_.kernel()[first_.address].form;
  const bool keeps_apart =
      address.coefficient(inner.axis) == 1 && address.constant() % inner.count == 0 &&
      std::ranges::all_of(address.terms(), [&](const IndexForm::Term& term) {
        return term.variable == inner.axis || term.coefficient % inner.count == 0;
      });
  return keeps_apart ? inner.count : 1;
}

Bins::Bins(Writer& out)
    : out_(out),
      first_(out.kernel().stores.front()),
      buffer_(out.kernel().buffers[first_.buffer]),
      type_{buffer_.dtype} {
  const Target& target = out.program().target();
  const std::int64_t capacity = count_bins(target, type_.dtype);
  const bool has_pairs = first_.effect == Effect::add_to_pair;
  const Size places = buffer_.element_count;
  Size columns = 1;
  Size copies = 1;
  are_owned_ = target.family == Family::cpu && !has_pairs;
  // Atomics on integers are instructions, but those on floats are loops.
  if (target.family == Family::gpu && !has_pairs && graph::is_floating(type_.dtype)) {
    columns = count_columns();
    group_size_ = target.fitting_group(floor_pow2(min(capacity / places * columns, 256)).fixed());
    are_owned_ = group_size_ >= least_owners && columns <= group_size_;
    copies = group_size_ / columns;
  }
  if (target.family == Family::gpu && !are_owned_) {
    group_size_ = target.fitting_group(512);
    columns = 1;
    copies = has_pairs ? 1 : min(floor_pow2(capacity / places), most_copies);
  }
  workers_ = are_owned_ ? copies * columns : group_size_;

  out.declare(fmt::format("local {} bins[{}];", type_.name(), capacity));
  out.argument("places", places);
  if (group_size_ == 1 || has_pairs) {
    out.line("const index_t copies = 1, place_step = 1, copy_step = 0, copy = 0;");
  } else {
    // Neighbouring work-items take neighbouring bins, which lie in different banks.
    const Size is_wide = min(columns / 16, 1);
    out.argument("copies", copies);
    out.argument("place_step", copies - (is_wide * (copies - 1)));
    out.argument("copy_step", 1 + (is_wide * (places - 1)));
    out.line("const index_t copy = (index_t)get_local_id(0) / {} % copies;",
             out.argument("columns", columns));
  }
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
    const std::string bin =
        fmt::format("bins[{} * place_step + copy * copy_step]", out_.name(store.address));
    const std::string& value = out_.name(store.value);
    if (are_owned_) {
      out_.line("{} = {};", bin,
                apply(out_.library(), combiner(reduction_of(store.effect)), type_, bin, value));
    } else {
      out_.library().require(Helpers::local_atomic, type_);
      out_.line("local_atomic_{}_{}(&{}, {});", to_string(store.effect), type_.name(), bin, value);
    }
  }
}

void Bins::update_place(Writer& out) const {
  out.library().require(Helpers::global_atomic, type_);
  out.line("global_atomic_{}_{}({} + {}, total);", to_string(first_.effect), type_.name(),
           buffer_name(out.kernel(), first_.buffer),
           first_.effect == Effect::add_to_pair ? "(bin & ~1)" : "bin");
}

void Bins::add_up_groups(Size groups) const {
  Writer out(out_.program());
  out.argument("places", buffer_.element_count);
  out.line("const index_t split = (index_t)get_global_id(0) / places;");
  out.line("const index_t bin = (index_t)get_global_id(0) - split * places;");
  out.line("if (split >= {}) return;", most_contenders);
  out.line("{} total = 0, carry = 0;", type_.name());
  out.line("#pragma unroll 8");
  out.open("for (index_t group = split; group < {}; group += {})", out.argument("groups", groups),
           most_contenders);
  out.library().require(Helpers::real, type_);
  out.line("add_compensated_{0}(&total, &carry, ((global {0}*)scratch)[group * places + bin]);",
           type_.name());
  out.close();
  update_place(out);
  out.finish(ceil_div(buffer_.element_count * most_contenders, group_size_), group_size_);
}

void Bins::finish(Size groups) {
  const Target& target = out_.program().target();
  // The time of a compare-and-swap loop grows with the square of the number of contenders.
  const bool is_staged = target.family == Family::gpu && !target.float_atomics &&
                         graph::is_floating(type_.dtype) &&
                         reduction_of(first_.effect) == graph::Op::sum && groups > most_contenders;
  synchronise();
  open_loop("places");
  out_.line("{} total = bins[bin * place_step];", type_.name());
  out_.open("for (index_t other = 1; other < copies; ++other)");
  out_.line("total = {};", apply(out_.library(), combiner(reduction_of(first_.effect)), type_,
                                 "total", "bins[bin * place_step + other * copy_step]"));
  out_.close();
  if (is_staged) {
    out_.program().reserve_scratch(first_.value, 0, groups * buffer_.element_count * type_.bytes());
    out_.line("((global {}*)scratch)[get_group_id(0) * places + bin] = total;", type_.name());
  } else {
    update_place(out_);
  }
  out_.close();
  out_.finish(groups, group_size_);
  if (is_staged) add_up_groups(groups);
}

}  // namespace clade::compiler
