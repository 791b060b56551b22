#include "compiler/emit/writer.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "compiler/arithmetic.hpp"
#include "compiler/emit/expressions.hpp"

namespace clade::compiler {

std::string buffer_name(const Kernel& kernel, int buffer) {
  return fmt::format("{}{}", kernel.buffers[buffer].written ? "out" : "in", buffer);
}

Writer::Writer(ProgramWriter& program)
    : program_(program), scopes_(1, std::vector<bool>(program.kernel().size())) {}

void Writer::write(std::string_view text) {
  body_.append(2 * scopes_.size(), ' ').append(text).push_back('\n');
}

void Writer::open_scope(std::string_view head) {
  line("{}{}{{", head, head.empty() ? "" : " ");
  scopes_.push_back(scopes_.back());
}

void Writer::close() {
  scopes_.pop_back();
  write("}");
}

void Writer::otherwise() {
  scopes_.pop_back();
  open_scope("} else");
}

void Writer::declare(const std::string& declaration) {
  if (std::ranges::find(declarations_, declaration) == declarations_.end()) {
    declarations_.push_back(declaration);
  }
}

// Values are numbered as they appear, so that axes which were merged away leave no trace.
const std::string& Writer::name(ValueId id) {
  const char letter = kernel()[id].is_index() ? 'i' : 'v';
  return names_.try_emplace(id, fmt::format("{}{}", letter, names_.size())).first->second;
}

void Writer::define(ValueId id, std::string_view expression) {
  line("const {} {} = {};", in_registers(type_of(id)).name(), name(id), expression);
  mark_defined(id);
}

std::string Writer::argument(const std::string& name, std::int64_t value) {
  return argument(name, value, kernel().index_dtype);
}

std::string Writer::argument(const std::string& name, std::int64_t value, DType dtype) {
  if (std::ranges::find(arguments_, name, &Argument::name) != arguments_.end()) return name;
  arguments_.push_back({name, dtype, launch_.words.size()});
  const auto bits = static_cast<std::uint64_t>(value);
  launch_.words.push_back(static_cast<std::uint32_t>(bits));
  if (size_of(dtype) == 8) launch_.words.push_back(static_cast<std::uint32_t>(bits >> 32U));
  return name;
}

std::string Writer::node_argument(const std::string& name, int node, DType dtype) {
  const std::size_t first_word = launch_.words.size();
  argument(name, 0, in_registers({dtype}).dtype);
  const std::size_t added = launch_.words.size() - first_word;
  if (added != 0) launch_.scalars.push_back({node, first_word, added});
  return name;
}

// Below 2^31, a multiplication by the rounded-up reciprocal and a shift give the exact quotient
// (Granlund and Montgomery's method), at a fraction of a division's cost.
std::string Writer::divide(std::string_view dividend, int width, const std::string& name,
                           std::int64_t divisor) {
  if (kernel().index_dtype == DType::i64) {
    return fmt::format("{} / {}", dividend, argument(name, divisor));
  }
  const int shift = 31 + ceil_log2(divisor);
  const std::int64_t reciprocal = ceil_div(std::int64_t{1} << shift, divisor);
  const std::string factor = argument(name + "_reciprocal", reciprocal, DType::u32);
  const std::string places = argument(name + "_shift", shift, DType::u32);
  return fmt::format("convert_{}(convert_{}(as_{}({})) * (ulong){} >> {})",
                     index_type(width).name(), Type{DType::u64, width}.name(),
                     Type{DType::u32, width}.name(), dividend, factor, places);
}

std::vector<std::string> Writer::parameters() const {
  std::vector<std::string> list;
  for (int buffer = 0; buffer < std::ssize(kernel().buffers); ++buffer) {
    const BufferUse& use = kernel().buffers[buffer];
    list.push_back(fmt::format("global {}{}* restrict {}", use.written ? "" : "const ",
                               Type{use.dtype}.name(), buffer_name(kernel(), buffer)));
  }
  if (program_.has_scratch()) list.emplace_back("global uchar* restrict scratch");
  if (launch_.words_in_buffer) {
    list.emplace_back("global const uint* restrict words");
    return list;
  }
  for (std::size_t i = 0; i < launch_.words.size() / words_per_argument; ++i) {
    list.push_back(fmt::format("uint{} words{}", words_per_argument, i));
  }
  return list;
}

std::string Writer::unpack(const Argument& argument) const {
  const auto word = [&](std::size_t i) {
    return launch_.words_in_buffer
               ? fmt::format("words[{}]", i)
               : fmt::format("words{}.s{}", i / words_per_argument, i % words_per_argument);
  };
  const std::size_t first = argument.first_word;
  const std::string bits = size_of(argument.dtype) == 8
                               ? fmt::format("upsample({}, {})", word(first + 1), word(first))
                               : word(first);
  return fmt::format("const {0} {1} = as_{0}({2});", Type{argument.dtype}.name(), argument.name,
                     bits);
}

void Writer::place_words(std::size_t other_bytes) {
  launch_.words.resize(round_up(std::ssize(launch_.words), words_per_argument));
  // One more argument's worth covers the scratch pointer and the padding before the words.
  const std::size_t bytes = (sizeof(std::uint64_t) * (kernel().buffers.size() + 1)) +
                            (sizeof(std::uint32_t) * (launch_.words.size() + words_per_argument));
  launch_.words_in_buffer = bytes + other_bytes > program_.target().argument_bytes;
}

std::string Writer::statements() const {
  std::string text = fmt::format("  typedef {} index_t;\n", index_type().name());
  for (const std::string& declaration : declarations_) text += fmt::format("  {}\n", declaration);
  for (const Argument& each : arguments_) text += fmt::format("  {}\n", unpack(each));
  return text + body_;
}

void Writer::finish(std::int64_t groups, std::int64_t group_size) {
  launch_.entry = program_.next_entry();
  launch_.global_size = static_cast<std::size_t>(groups * group_size);
  launch_.local_size = static_cast<std::size_t>(group_size);
  place_words(0);
  const std::string source = fmt::format(
      "kernel __attribute__((reqd_work_group_size({}, 1, 1)))\nvoid {}(\n    {}) {{\n{}}}\n\n",
      group_size, launch_.entry, fmt::join(parameters(), ",\n    "), statements());
  program_.add(std::move(launch_), source);
}

void Writer::finish_epilogue(Type product) {
  place_words(product_argument_bytes);
  const std::vector<std::string> declared = parameters();
  std::vector<std::string> names;
  names.reserve(declared.size());
  for (const std::string& parameter : declared) {
    names.push_back(parameter.substr(parameter.rfind(' ') + 1));
  }
  const std::string source = fmt::format(
      "#define EPILOGUE_WIDTH {}\n#define EPILOGUE_PARAMETERS {}\n#define EPILOGUE_ARGUMENTS {}\n\n"
      "HELPER void epilogue({} position, int live_lanes, {} product, EPILOGUE_PARAMETERS) "
      "{{\n{}}}\n\n",
      product.width, fmt::join(declared, ", "), fmt::join(names, ", "), index_type().name(),
      product.name(), statements());
  program_.add(std::move(launch_), source);
}

}  // namespace clade::compiler
