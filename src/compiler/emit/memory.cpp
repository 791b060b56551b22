#include "compiler/emit/memory.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"
#include "compiler/print.hpp"

namespace clade::compiler {
namespace {

bool is_for_gpu(const Writer& out) { return out.program().target().family == Family::gpu; }

// Whether to move a vector of narrow lanes as four words, so that it stays one access. `kept_whole`
// in prelude.cl does that.
bool moves_as_words(const Writer& out, Type stored) {
  const Target& target = out.program().target();
  return target.splits_narrow_vectors && target.inline_ptx && stored.width > 4 &&
         stored.bytes() == 16;
}

std::string load_aligned(const Writer& out, std::string_view address, Type stored) {
  return moves_as_words(out, stored)
             ? fmt::format("as_{}(kept_whole(*(global const uint4*)({})))", stored.name(), address)
             : fmt::format("*(global const {}*)({})", stored.name(), address);
}

std::string load_lanes(std::string_view pointer, std::string_view addresses, Type stored) {
  std::vector<std::string> lanes;
  lanes.reserve(stored.width);
  for (int lane = 0; lane < stored.width; ++lane) {
    lanes.push_back(fmt::format("{}[{}]", pointer, lane_of(addresses, stored.width, lane)));
  }
  return fmt::format("({})({})", stored.name(), fmt::join(lanes, ", "));
}

// Both parts of a complex number come by one load.
std::string load_part(Writer& out, const Instruction& load) {
  const BufferUse& buffer = out.kernel().buffers[load.source];
  const Instruction& address = out.kernel()[load.operands[0]];
  const std::string pointer = buffer_name(out.kernel(), load.source);
  const bool is_real = address.form.constant() % 2 == 0;
  std::string pair = out.name(load.operands[0]) + (is_real ? "" : " - 1");
  if (!address.range.within(buffer.element_count)) {
    pair = clamped(pair, out.argument(pointer + "_last", buffer.element_count - 1) + " - 1",
                   out.index_type());
  }
  return fmt::format("(*(global const {}*)({} + ({}))).{}", Type{buffer.dtype, 2}.name(), pointer,
                     pair, is_real ? 'x' : 'y');
}

// Whether a reduction walks along the rows of a large buffer, and reads most of it once. Left to
// the processor's own prefetcher, such a walk can take three times as long. In the cache it is
// faster without the extra instruction.
bool prefetches(const Writer& out, ValueId address, const BufferUse& buffer) {
  constexpr std::size_t least_bytes = std::size_t{8} << 20U;
  const LoopNest& loops = out.loops();
  const auto moves_with = [&](const LoopIndex& index) {
    return loops.depends(address, index.axis);
  };
  return !loops.reduced().empty() && !loops.across_rows() &&
         std::ranges::all_of(loops.outer(), moves_with) &&
         buffer.element_count >= least_bytes / size_of(buffer.dtype) &&
         out.kernel().points() >= buffer.element_count / 2;
}

std::string load_stored(Writer& out, ValueId id, Type stored) {
  const Instruction& load = out.kernel()[id];
  const BufferUse& buffer = out.kernel().buffers[load.source];
  const ValueId address = load.operands[0];
  const std::string pointer = buffer_name(out.kernel(), load.source);
  const std::string& first = out.name(address);
  const bool in_bounds = out.kernel()[address].range.within(buffer.element_count);
  const auto last = [&] { return out.argument(pointer + "_last", buffer.element_count - 1); };
  const auto by_lanes = [&] {
    if (stored.width > 1) out.note_gather();
    std::string addresses = widened(out, address, stored.width);
    if (!in_bounds) addresses = clamped(addresses, last(), out.index_type(stored.width));
    return load_lanes(pointer, addresses, stored);
  };
  const bool is_safe = in_bounds && (buffer.padded || !out.loops().ragged());
  if (is_for_gpu(out)) {
    if (!out.loops().is_run(address)) return by_lanes();
    if (is_safe && !out.loops().is_aligned_run(address)) {
      return fmt::format("vload{}(0, {} + {})", stored.width, pointer, first);
    }
    if (!out.loops().is_aligned_run(address) || !(is_safe || buffer.padded)) return by_lanes();
    // An aligned vector lies wholly outside the tensor, or wholly within it and its padding.
    const std::string start =
        is_safe ? first
                : clamped(first, fmt::format("{} & -{}", last(), stored.width), out.index_type());
    return load_aligned(out, fmt::format("{} + {}", pointer, start), stored);
  }
  const Size stride = out.loops().stride(address, out.loops().vector_axis());
  if (stride == 0 || stride < -2 || stride > 4) return by_lanes();
  out.library().require(Helpers::lanes, stored);
  if (stride == 1 && is_safe) {
    return fmt::format("{}_{}({} + {})", prefetches(out, address, buffer) ? "load_ahead" : "load",
                       stored.name(), pointer, first);
  }
  if (stride == 1 && out.lanes_agree() && buffer.element_count >= stored.width) {
    return fmt::format(
        "load_{}({} + {})", stored.name(), pointer,
        clamped(first, fmt::format("{} - {}", last(), stored.width - 1), out.index_type()));
  }
  return fmt::format("load_strided_{}({}, {}, {}, {})", stored.name(), pointer,
                     lane_of(first, out.type_of(address).width, 0), last(), stride.fixed());
}

void store_lanes(Writer& out, const Store& store, int count, bool guarded) {
  const int width = out.loops().width();
  const std::string addresses = widened(out, store.address, width);
  for (int lane = 0; lane < count; ++lane) {
    out.line("{}{}[{}] = stored.s{:x};",
             guarded && lane > 0 ? fmt::format("if (live_lanes > {}) ", lane) : "",
             buffer_name(out.kernel(), store.buffer), lane_of(addresses, width, lane), lane);
  }
}

// Whether an output is written in whole cache lines, and is too large to be found in the cache by
// whatever reads it next. On some of Intel's CPUs, each gather would wait for such stores to land.
bool streams(const Writer& out, const Store& store, Type stored) {
  constexpr std::size_t line_bytes = 64;
  const LoopNest& loops = out.loops();
  const BufferUse& buffer = out.kernel().buffers[store.buffer];
  return stored.bytes() >= line_bytes / 2 && !out.gathers() && buffer.reuses < 0 &&
         buffer.element_count >= out.program().target().cache_bytes / size_of(stored.dtype) &&
         loops.is_aligned_run(store.address);
}

// Whether an address is a run, except in the vector that passes the end of a rolled axis.
bool wraps_around(const Writer& out, ValueId address) {
  return std::ranges::any_of(out.kernel()[address].form.terms(), [&](const IndexForm::Term& term) {
    return out.kernel()[term.variable].kind == Kind::modulo && out.loops().varies(term.variable) &&
           term.coefficient == 1;
  });
}

// Four neighbours at any place, in as few aligned stores as that place allows.
void store_in_pairs(Writer& out, std::string_view pointer, std::string_view first, Type stored) {
  const auto pair = [&](int lane) {
    out.line("*(global {}*)({} + {} + {}) = stored.s{}{};", Type{stored.dtype, 2}.name(), pointer,
             first, lane, lane, lane + 1);
  };
  out.open("if ({} % 2 == 0)", first);
  pair(0);
  pair(2);
  out.otherwise();
  out.line("{}[{}] = stored.s0;", pointer, first);
  pair(1);
  out.line("{}[{} + 3] = stored.s3;", pointer, first);
  out.close();
}

void store_whole(Writer& out, const Store& store, Type stored) {
  const std::string pointer = buffer_name(out.kernel(), store.buffer);
  const std::string& first = out.name(store.address);
  if (is_for_gpu(out) && out.loops().is_aligned_run(store.address)) {
    const bool as_words = moves_as_words(out, stored);
    out.line("*(global {}*)({} + {}) = {};", as_words ? "uint4" : stored.name(), pointer, first,
             as_words ? "kept_whole(as_uint4(stored))" : "stored");
  } else if (is_for_gpu(out) && out.loops().is_run(store.address) && stored.width == 4 &&
             out.kernel().follows_product) {
    store_in_pairs(out, pointer, first, stored);
  } else if (!is_for_gpu(out) && out.loops().is_run(store.address)) {
    out.library().require(Helpers::lanes, stored);
    out.line("store_{}({} + {}, stored, {});", stored.name(), pointer, first,
             out.argument(pointer + "_streams", streams(out, store, stored) ? 1 : 0));
  } else if (!is_for_gpu(out) && wraps_around(out, store.address)) {
    out.library().require(Helpers::lanes, stored);
    out.open("if (all({0} == {0}.s0 + lane))", first);
    out.line("store_{}({} + {}.s0, stored, false);", stored.name(), pointer, first);
    out.otherwise();
    out.line("scatter_first_{0}({1}, {2}, stored, {3});", stored.name(), pointer,
             convert(first, out.index_type().dtype, {DType::i64, stored.width}), stored.width);
    out.close();
  } else {
    store_lanes(out, store, stored.width, false);
  }
}

void store_partly(Writer& out, const Store& store, Type stored) {
  if (is_for_gpu(out)) return store_lanes(out, store, stored.width - 1, true);
  out.library().require(Helpers::lanes, stored);
  const bool is_run = out.loops().is_run(store.address);
  out.line("{}_{}({}, {}, stored, live_lanes);", is_run ? "store_first" : "scatter_first",
           stored.name(), buffer_name(out.kernel(), store.buffer),
           convert(out.name(store.address), out.index_type().dtype,
                   {DType::i64, is_run ? 1 : stored.width}));
}

void emit_report(Writer& out, const Store& store) {
  const int width = std::max(natural_width(out, store.condition), natural_width(out, store.value));
  const Type culprit = in_registers({out.type_of(store.value).dtype, width});
  const Type mask = culprit.with(DType::i32);
  out.library().require(Helpers::integer, mask);
  out.library().require(Helpers::report, culprit);
  const std::string fails = widened(out, store.condition, width);
  const std::string pointer = buffer_name(out.kernel(), store.buffer);
  const int check = out.kernel().buffers[store.buffer].node;
  // Lanes past the end are told apart only off the usual path.
  out.line("if (any_lane_{}({})) report_{}({}, {}, {}, {}, {});", mask.name(), fails,
           culprit.name(), pointer, out.node_argument(pointer + "_slot", check, DType::u32), fails,
           widened(out, store.value, width),
           width > 1 && out.loops().ragged() ? "live_lanes" : std::to_string(width));
}

// Whether two stores are the parts of complex numbers. Written apart, each would fill only half of
// every sector of memory.
bool is_pair(const Writer& out, const Store& real, const Store& imag) {
  const IndexForm& address = out.kernel()[real.address].form;
  const LoopNest& loops = out.loops();
  const bool can_join = is_for_gpu(out) || (loops.varies(real.address) &&
                                            loops.stride(real.address, loops.vector_axis()) == 2);
  return can_join && real.effect == Effect::write && imag.effect == Effect::write &&
         real.buffer == imag.buffer && out.kernel().buffers[real.buffer].is_complex &&
         IndexForm(1).add(address) == out.kernel()[imag.address].form;
}

void emit_pair(Writer& out, const Store& real, const Store& imag) {
  const int width = natural_width(out, real.address);
  const Type stored{out.kernel().buffers[real.buffer].dtype, width};
  if (!is_for_gpu(out)) {
    out.library().require(Helpers::lanes, stored);
    return out.line("store_pairs_{}({} + {}, {}, {}, {}, false);", stored.name(),
                    buffer_name(out.kernel(), real.buffer),
                    lane_of(widened(out, real.address, width), width, 0),
                    widened(out, real.value, width), widened(out, imag.value, width),
                    out.loops().ragged() ? "live_lanes" : std::to_string(width));
  }
  const std::string pair = Type{stored.dtype, 2}.name();
  for (int lane = 0; lane < width; ++lane) {
    const auto part = [&](ValueId id) { return lane_of(widened(out, id, width), width, lane); };
    out.line("{}*(global {}*)({} + {}) = ({})({}, {});",
             lane > 0 && out.loops().ragged() ? fmt::format("if (live_lanes > {}) ", lane) : "",
             pair, buffer_name(out.kernel(), real.buffer), part(real.address), pair,
             part(real.value), part(imag.value));
  }
}

}  // namespace

std::string load_expression(Writer& out, ValueId id) {
  const Type stored = out.type_of(id);
  const Instruction& load = out.kernel()[id];
  if (is_for_gpu(out) && out.kernel().buffers[load.source].is_complex && stored.width == 1)
    return load_part(out, load);
  return decode(out.library(), load_stored(out, id, stored), stored);
}

void emit_store(Writer& out, const Store& store) {
  if (store.effect == Effect::report) return emit_report(out, store);
  const Type stored{out.kernel().buffers[store.buffer].dtype, natural_width(out, store.address)};
  const std::string pointer = buffer_name(out.kernel(), store.buffer);
  const std::string value = encode(out.library(), widened(out, store.value, stored.width), stored);
  if (store.accumulates()) {
    out.library().require(Helpers::global_atomic, stored);
    return out.line("global_atomic_{}_{}({} + {}, {});", to_string(store.effect), stored.name(),
                    pointer, out.name(store.address), value);
  }
  // Intel's CPU runtime may vectorise the loop that calls an epilogue, and then takes the wrong
  // lane for an address that is the same in each step.
  if (stored.width == 1 && !is_for_gpu(out) && out.kernel().call &&
      out.kernel()[store.address].form.terms().empty()) {
    return out.line("((volatile global {}*){})[{}] = {};", stored.name(), pointer,
                    out.name(store.address), value);
  }
  if (stored.width == 1) return out.line("{}[{}] = {};", pointer, out.name(store.address), value);

  out.open("");
  out.line("const {} stored = {};", stored.name(), value);
  if (out.loops().ragged()) {
    out.open("if (live_lanes == {})", stored.width);
    store_whole(out, store, stored);
    out.otherwise();
    store_partly(out, store, stored);
    out.close();
  } else {
    store_whole(out, store, stored);
  }
  out.close();
}

void emit_each_store(Writer& out, std::span<const Store> stores) {
  while (!stores.empty()) {
    const bool has_pair = stores.size() > 1 && is_pair(out, stores[0], stores[1]);
    has_pair ? emit_pair(out, stores[0], stores[1]) : emit_store(out, stores[0]);
    stores = stores.subspan(has_pair ? 2 : 1);
  }
}

}  // namespace clade::compiler
