#include "compiler/emit/memory.hpp"

#include <fmt/ranges.h>

#include "compiler/emit/expressions.hpp"
#include "compiler/emit/indices.hpp"

namespace clade::compiler {
namespace {

// On a CPU, alignment makes no difference worth a second build.
bool is_aligned_on_gpu(const Writer& out, ValueId address) {
  return out.program().target().family == Family::gpu && out.layout().is_aligned_run(address);
}

std::string load_lanes(std::string_view pointer, std::string_view addresses, Type stored) {
  std::vector<std::string> lanes;
  lanes.reserve(stored.width);
  for (int lane = 0; lane < stored.width; ++lane) {
    lanes.push_back(fmt::format("{}[{}]", pointer, lane_of(addresses, stored.width, lane)));
  }
  return fmt::format("({})({})", stored.name(), fmt::join(lanes, ", "));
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
    std::string addresses = widened(out, address, stored.width);
    if (!in_bounds) addresses = fmt::format("clamp({}, (index_t)0, {})", addresses, last());
    return load_lanes(pointer, addresses, stored);
  };
  if (!out.layout().is_run(address)) return by_lanes();

  const bool aligned = is_aligned_on_gpu(out, address);
  const auto whole = [&](std::string_view at) {
    return aligned ? fmt::format("*(global const {}*)({} + {})", stored.name(), pointer, at)
                   : fmt::format("vload{}(0, {} + {})", stored.width, pointer, at);
  };
  if (in_bounds && (buffer.padded || !out.layout().ragged())) return whole(first);
  // An aligned vector lies wholly outside the tensor, or wholly within it and its padding.
  if (aligned && buffer.padded) {
    return whole(fmt::format("clamp({}, (index_t)0, {} & -{})", first, last(), stored.width));
  }
  return fmt::format("({0} >= 0 && {0} + {1} <= {2} ? {3} : {4})", first, stored.width - 1, last(),
                     whole(first), by_lanes());
}

void store_lanes(Writer& out, const Store& store, int count, bool guarded) {
  const int width = out.layout().width();
  const std::string addresses = widened(out, store.address, width);
  for (int lane = 0; lane < count; ++lane) {
    out.line("{}{}[{}] = stored.s{:x};",
             guarded && lane > 0 ? fmt::format("if (live_lanes > {}) ", lane) : "",
             buffer_name(out.kernel(), store.buffer), lane_of(addresses, width, lane), lane);
  }
}

void store_whole(Writer& out, const Store& store, Type stored) {
  if (!out.layout().is_run(store.address)) return store_lanes(out, store, stored.width, false);
  const std::string at =
      fmt::format("{} + {}", buffer_name(out.kernel(), store.buffer), out.name(store.address));
  if (is_aligned_on_gpu(out, store.address)) {
    out.line("*(global {}*)({}) = stored;", stored.name(), at);
  } else {
    out.line("vstore{}(stored, 0, {});", stored.width, at);
  }
}

void store_partly(Writer& out, const Store& store, Type stored) {
  if (stored.width <= 4) return store_lanes(out, store, stored.width - 1, true);
  // A loop compiles much faster than a test for each of many lanes.
  out.line("{} values[{}];", Type{stored.dtype}.name(), stored.width);
  out.line("vstore{}(stored, 0, values);", stored.width);
  std::string address = out.name(store.address) + " + i";
  if (!out.layout().is_run(store.address)) {
    out.line("index_t addresses[{}];", stored.width);
    out.line("vstore{}({}, 0, addresses);", stored.width, out.name(store.address));
    address = "addresses[i]";
  }
  out.line("#pragma unroll 1");
  out.line("for (int i = 0; i < live_lanes; ++i) {}[{}] = values[i];",
           buffer_name(out.kernel(), store.buffer), address);
}

}  // namespace

std::string load_expression(Writer& out, ValueId id) {
  const Type stored = out.type_of(id);
  return decode(out.library(), load_stored(out, id, stored), stored);
}

void emit_store(Writer& out, const Store& store) {
  const Type stored{out.kernel().buffers[store.buffer].dtype, natural_width(out, store.address)};
  const std::string pointer = buffer_name(out.kernel(), store.buffer);
  const std::string value = encode(out.library(), widened(out, store.value, stored.width), stored);
  if (store.accumulates) {
    out.library().require(Helpers::atomic, stored);
    return out.line("accumulate_{}({} + {}, {});", stored.name(), pointer, out.name(store.address),
                    value);
  }
  if (stored.width == 1) return out.line("{}[{}] = {};", pointer, out.name(store.address), value);

  out.open("");
  out.line("const {} stored = {};", stored.name(), value);
  if (out.layout().ragged()) {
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

}  // namespace clade::compiler
