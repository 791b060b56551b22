#include "compiler/emit/writer.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "compiler/arithmetic.hpp"
#include "compiler/emit/expressions.hpp"

namespace clade::compiler {
namespace {

// Scalars reach a kernel packed into vectors of this many 32-bit words, so that a launch sets one
// or two arguments rather than dozens.
constexpr std::int64_t words_per_argument = 8;

}  // namespace

std::string buffer_name(const FusedKernel& kernel, int buffer) {
  return fmt::format("{}{}", kernel.buffers[buffer].written ? "out" : "in", buffer);
}

std::string local_array(std::string_view name, std::size_t bytes) {
  return fmt::format("local ulong4 {}[{}];", name, (bytes + 31) / 32);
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

void Writer::declare_local(const std::string& name, std::size_t bytes) {
  if (program_.part() == nullptr) return declare(local_array(name, bytes));
  program_.part()->local_bytes[name] = bytes;
}

std::string_view Writer::group_id() const {
  return program_.part() != nullptr ? "group_id" : "get_group_id(0)";
}

std::string_view Writer::global_id() const {
  return program_.part() != nullptr ? "group_id * get_local_size(0) + get_local_id(0)"
                                    : "get_global_id(0)";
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

void Writer::add_argument(const std::string& name, DType dtype, Numbers::Lane word) {
  if (std::ranges::find(arguments_, name, &Argument::name) != arguments_.end()) return;
  arguments_.push_back({name, dtype, words_.lanes.size()});
  words_.lanes.push_back(word);
  word.is_high = true;
  if (size_of(dtype) == 8) words_.lanes.push_back(word);
}

std::string Writer::argument(const std::string& name, Size value) {
  return argument(name, value, kernel().index_dtype);
}

std::string Writer::argument(const std::string& name, Size value, DType dtype) {
  add_argument(name, dtype, {.number = value});
  return name;
}

std::string Writer::node_argument(const std::string& name, int node, DType dtype) {
  add_argument(name, in_registers({dtype}).dtype, {.scalar = node});
  return name;
}

std::string Writer::counters() {
  has_counters_ = true;
  return "counters";
}

// Below 2^31, a multiplication by the rounded-up reciprocal and a shift give the exact quotient
// (Granlund and Montgomery's method), at a fraction of a division's cost.
std::string Writer::divide(std::string_view dividend, int width, const std::string& name,
                           Size divisor) {
  if (kernel().index_dtype == DType::i64) {
    return fmt::format("{} / {}", dividend, argument(name, divisor));
  }
  const Size shift = 31 + ceil_log2(divisor);
  const Size reciprocal = ceil_div((std::int64_t{1} << 31) * ceil_pow2(divisor), divisor);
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
    list.push_back(fmt::format("global {}{}* {}{}", use.written ? "" : "const ",
                               Type{use.dtype}.name(), kernel().is_aliased(use) ? "" : "restrict ",
                               buffer_name(kernel(), buffer)));
  }
  if (program_.has_scratch())
    list.push_back(fmt::format("global uchar* {}scratch", has_counters_ ? "" : "restrict "));
  if (has_counters_) list.emplace_back("global uint* counters");
  if (words_.in_buffer) {
    list.emplace_back("global const uint* restrict words");
    return list;
  }
  for (std::size_t i = 0; i < words_.lanes.size() / words_per_argument; ++i) {
    list.push_back(fmt::format("uint{} words{}", words_per_argument, i));
  }
  return list;
}

std::vector<Parameter> Writer::launch_parameters() const {
  std::vector<Parameter> list;
  list.reserve(kernel().buffers.size());
  for (std::size_t buffer = 0; buffer < kernel().buffers.size(); ++buffer) {
    list.emplace_back(program_.slot_of(buffer));
  }
  if (program_.has_scratch()) list.emplace_back(Scratch{0});
  if (has_counters_) list.emplace_back(Counters{});
  if (words_.in_buffer) {
    list.emplace_back(words_);
    return list;
  }
  for (auto first = words_.lanes.begin(); first != words_.lanes.end();
       first += words_per_argument) {
    list.emplace_back(Numbers{DType::u32, {first, first + words_per_argument}});
  }
  return list;
}

std::string Writer::unpack(const Argument& argument) const {
  const auto word = [&](std::size_t i) {
    return words_.in_buffer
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
  words_.lanes.resize(round_up(std::ssize(words_.lanes), words_per_argument));
  // Two pointers are for scratch and counters. One more argument's worth covers any padding.
  const std::size_t bytes = (sizeof(std::uint64_t) * (kernel().buffers.size() + 2)) +
                            (sizeof(std::uint32_t) * (words_.lanes.size() + words_per_argument));
  words_.in_buffer = bytes + other_bytes > program_.target().argument_bytes;
}

std::string Writer::statements() const {
  std::string text = fmt::format("  typedef {} index_t;\n", index_type().name());
  for (const std::string& declaration : declarations_) text += fmt::format("  {}\n", declaration);
  for (const Argument& each : arguments_) text += fmt::format("  {}\n", unpack(each));
  return text + body_;
}

void Writer::finish(Size groups, std::int64_t group_size) {
  std::string entry = program_.next_entry();
  if (LaunchPart* part = program_.part()) {
    place_words(part->other_argument_bytes);
    part->parameters = parameters();
    part->statements = statements();
    return program_.add({std::move(entry), groups, group_size, launch_parameters()}, {});
  }
  place_words(0);
  const std::string source = fmt::format(
      "kernel __attribute__((reqd_work_group_size({}, 1, 1)))\nvoid {}(\n    {}) {{\n{}}}\n\n",
      group_size, entry, fmt::join(parameters(), ",\n    "), statements());
  program_.add({std::move(entry), groups, group_size, launch_parameters()}, source);
}

void Writer::finish_function(std::string_view returned, std::string_view name,
                             std::string_view given, std::size_t other_bytes) {
  place_words(other_bytes);
  std::string declared;
  std::string listed;
  for (const std::string& parameter : parameters()) {
    const std::size_t space = parameter.rfind(' ');
    declared += ", " + parameter;
    listed +=
        fmt::format(" X({}, {}_{})", parameter.substr(0, space), name, parameter.substr(space + 1));
  }
  std::string macro(name);
  for (char& letter : macro)
    letter = static_cast<char>(letter >= 'a' ? letter - 'a' + 'A' : letter);
  const std::string source = fmt::format(
      "#define {0}_WIDTH {1}\n#define {0}_EACH(X){2}\n\n"
      "HELPER {3} {4}({5}{6}) {{\n{7}}}\n\n",
      macro, loops().width(), listed, returned, name, given, declared, statements());
  program_.add({std::string(name), 0, 0, launch_parameters()}, source);
}

}  // namespace clade::compiler
