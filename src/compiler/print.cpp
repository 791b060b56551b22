#include "compiler/print.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace clade::compiler {
namespace {

std::string print_ids(const std::vector<ValueId>& ids) {
  return ids.empty() ? "" : fmt::format("%{}", fmt::join(ids, ", %"));
}

std::string print_form(const IndexForm& form) {
  std::string text;
  const auto append = [&](std::string_view term) {
    const bool is_negative = term.starts_with('-');
    text += text.empty()
                ? std::string(term)
                : fmt::format(" {} {}", is_negative ? '-' : '+', term.substr(is_negative ? 1 : 0));
  };
  for (const auto [variable, coefficient] : form.terms()) {
    append(coefficient.value() == 1 ? fmt::format("%{}", variable)
                                    : fmt::format("{} * %{}", coefficient.value(), variable));
  }
  if (form.constant().value() != 0 || text.empty()) append(fmt::to_string(form.constant().value()));
  return text;
}

std::string print_instruction(const Instruction& value) {
  const std::string_view kind = to_string(value.kind);
  const std::string_view op = info(value.op).name;
  const std::string operands = print_ids(value.operands);
  switch (value.kind) {
    case Kind::pending: return std::string(kind);
    case Kind::axis: return fmt::format("{} {}", kind, value.bound.value());
    case Kind::index: return print_form(value.form);
    case Kind::quotient:
    case Kind::modulo:
    case Kind::clamp:
    case Kind::within: return fmt::format("{} {}, {}", kind, operands, value.bound.value());
    case Kind::scalar: return fmt::format("{} t{}", kind, value.source);
    case Kind::load: return fmt::format("{} b{}[{}]", kind, value.source, operands);
    case Kind::random:
      return fmt::format("{} {}, seed t{}, sequence {}", kind, operands, value.source,
                         value.bound.value());
    case Kind::operation: return fmt::format("{} {}", op, operands);
    case Kind::reduce:
      return fmt::format("{} {} {}{}", kind, op, operands,
                         value.source < 0 ? "" : fmt::format(", identity t{}", value.source));
    case Kind::result:
      return fmt::format("{} {}{}", kind, operands, value.bound.value() == 1 ? ", imaginary" : "");
    case Kind::alias:
    case Kind::branch:
    case Kind::second: break;
  }
  return fmt::format("{} {}", kind, operands);
}

std::string print_buffer(const BufferUse& buffer) {
  if (buffer.takes_report) return fmt::format("report of t{}", buffer.node);
  return fmt::format("{} t{} {}[{}]{}{}", buffer.written ? "output" : "input", buffer.node,
                     to_string(buffer.dtype), buffer.element_count.value(),
                     buffer.padded ? "" : ", unpadded",
                     buffer.reuses < 0 ? "" : fmt::format(", over t{}", buffer.reuses));
}

}  // namespace

std::string_view to_string(Kind kind) noexcept {
  switch (kind) {
    case Kind::pending: return "pending";
    case Kind::alias: return "alias";
    case Kind::axis: return "axis";
    case Kind::index: return "index";
    case Kind::quotient: return "quotient";
    case Kind::modulo: return "modulo";
    case Kind::clamp: return "clamp";
    case Kind::within: return "within";
    case Kind::scalar: return "scalar";
    case Kind::load: return "load";
    case Kind::random: return "random";
    case Kind::result: return "result";
    case Kind::operation: return "operation";
    case Kind::branch: return "branch";
    case Kind::reduce: return "reduce";
    case Kind::second: return "second";
  }
  return "?";
}

std::string_view to_string(Effect effect) noexcept {
  switch (effect) {
    case Effect::write: return "write";
    case Effect::add: return "add";
    case Effect::add_to_pair: return "add_to_pair";
    case Effect::multiply: return "multiply";
    case Effect::divide: return "divide";
    case Effect::min: return "min";
    case Effect::max: return "max";
    case Effect::put: return "put";
    case Effect::yield: return "yield";
    case Effect::report: return "report";
  }
  return "?";
}

std::string to_string(const FusedKernel& kernel) {
  std::string text =
      fmt::format("kernel outer({}) reduced({}), {} indices\n", print_ids(kernel.outer_axes),
                  print_ids(kernel.reduced_axes), to_string(kernel.index_dtype));
  if (kernel.call) text += fmt::format("  call t{}\n", kernel.call.node);
  for (const StridedOperand& operand : kernel.call.operands) {
    text += fmt::format("    on t{}, offset {}, strides {}\n", operand.node, operand.offset.value(),
                        values_of(operand.strides));
  }
  for (std::size_t buffer = 0; buffer < kernel.buffers.size(); ++buffer) {
    text += fmt::format("  b{} = {}\n", buffer, print_buffer(kernel.buffers[buffer]));
  }
  for (ValueId id = 0; id < kernel.size(); ++id) {
    const Instruction& value = kernel[id];
    const std::string type =
        value.is_index() ? fmt::format("{}..{}", value.range.low.value(), value.range.high.value())
                         : std::string(to_string(value.dtype));
    text += fmt::format("  %{}: {} = {}\n", id, type, print_instruction(value));
  }
  for (const Store& store : kernel.stores) {
    text += fmt::format("  {} {}[%{}], %{}{}\n", to_string(store.effect),
                        store.effect == Effect::yield ? "" : fmt::format("b{}", store.buffer),
                        store.address, store.value,
                        store.condition < 0 ? "" : fmt::format(" if %{}", store.condition));
  }
  for (const FusedKernel& prologue : kernel.prologues) text += "prologue " + to_string(prologue);
  return text;
}

}  // namespace clade::compiler
