#include "program/type_probe.hpp"

#include "base/log.hpp"
#include "program/assemble.hpp"
#include "program/build.hpp"
#include "program/tokens.hpp"
#include "program/type_names.hpp"

#include <set>
#include <span>
#include <vector>

namespace clade::detail {
namespace {

constexpr std::string_view probe_macros =
#include "program/type_probe.cl.inc"
    ;

constexpr std::size_t answer_bytes = 32;
constexpr std::size_t answer_size_bytes = 4;

// A driver's name for a struct that has none is a description, such as "(unnamed at a.cl:1:1)".
bool can_be_spelled(std::string_view name) {
  return name.find_first_of(":;,{}\n") == std::string_view::npos;
}

std::vector<std::string> unresolved_names(const Executable& executable) {
  std::set<std::string> names;
  for (const Signature& signature : executable.declared_signatures()) {
    for (const Parameter& parameter : signature.parameters) {
      const std::string_view name = element_type_name(parameter);
      if (is_unresolved(parameter) && can_be_spelled(name)) names.emplace(name);
    }
  }
  return {names.begin(), names.end()};
}

// A driver reports a name as the preprocessor left it, so no macro may replace it again. Nor may
// one replace the words that the probe compares it with.
std::string without_macros_for(std::span<const std::string> names) {
  std::set<std::string> words{"signed", "enum", "sizeof", "void", "queue_t", "sampler_t"};
  for (const char* scalar : {"char", "uchar", "short", "ushort", "int", "uint", "long", "ulong",
                             "half", "float", "double"}) {
    for (const char* lanes : {"", "2", "3", "4", "8", "16"}) {
      words.insert(std::string(scalar) + lanes);
    }
  }
  for (const std::string& name : names) {
    for (const Token& token : tokens_of(name)) {
      if (token.is_name()) words.insert(token.text);
    }
  }
  std::string source;
  for (const std::string& word : words) source += fmt::format("#undef {}\n", word);
  // Clang prints this spelling, which OpenCL C lacks.
  return words.contains("typeof") ? source + "#define typeof __typeof__\n" : source;
}

std::string probe_source(std::span<const std::string> names) {
  std::string source = fmt::format("{}#define CLADE_PROBE_BYTES {}\n{}", without_macros_for(names),
                                   answer_bytes, probe_macros);
  source += "__kernel void clade_probe(__global char* clade_answers) {\n";
  for (std::size_t index = 0; index < names.size(); ++index) {
    source += fmt::format("CLADE_PROBE({}, {})\n", index, names[index]);
  }
  return source + "}\n";
}

// On a queue of its own, since the user's may be held back by an event.
void run_probe(const Executable& probe, std::string& answers) {
  Status status{};
  const auto check = [](Status result) { raw::check(result, "resolve a program's typedefs"); };
  raw::cl_context context = probe.context().native();
  const Owned<raw::cl_kernel> kernel = probe.create_kernel("clade_probe");
  const Owned<raw::cl_mem> memory(raw::create_buffer(context, raw::MemFlags::copy_host_ptr,
                                                     answers.size(), answers.data(), &status));
  check(status);
  const Owned<raw::cl_command_queue> queue(
      raw::create_command_queue(context, probe.devices().front().native(), {}, &status));
  check(status);

  raw::cl_mem argument = memory.get();
  const std::size_t one = 1;
  check(raw::set_kernel_arg(kernel.get(), 0, sizeof(argument), &argument));
  check(raw::enqueue_nd_range_kernel(queue.get(), kernel.get(), 1, nullptr, &one, &one, 0, nullptr,
                                     nullptr));
  check(raw::enqueue_read_buffer(queue.get(), argument, 1, 0, answers.size(), answers.data(), 0,
                                 nullptr, nullptr));
}

// All zeros for a name that the compiler refuses, such as that of an incomplete struct.
std::string ask_compiler(const Executable& executable, const CompilerInput& text,
                         std::span<const std::string> names) {
  std::string answers(names.size() * answer_bytes, '\0');
  try {
    run_probe(*compile_extended(executable, text, probe_source(names)), answers);
    return answers;
  } catch (const BuildError& error) {
    log(LogLevel::debug, "resolve typedefs: {}", error.what());
  }
  if (names.size() == 1) return answers;
  const std::size_t half = names.size() / 2;
  return ask_compiler(executable, text, names.first(half)) +
         ask_compiler(executable, text, names.subspan(half));
}

ProbedType read_answer(std::string_view answer) {
  ProbedType type;
  for (std::size_t index = 0; index < answer_size_bytes; ++index) {
    type.size |= std::size_t{static_cast<unsigned char>(answer[index])} << (8 * index);
  }
  answer.remove_prefix(answer_size_bytes);
  type.built_in_name = answer.substr(0, answer.find('\0'));
  return type;
}

/// Probes the names at the end of `text`, and leaves out those that are not types there.
ProbedTypes probe_text(const Executable& executable, const CompilerInput& text,
                       std::span<const std::string> names) {
  ProbedTypes types;
  if (names.empty()) return types;
  const std::string answers = executable.cached_answer(
      probe_source(names), [&] { return ask_compiler(executable, text, names); });
  for (std::size_t index = 0; index < names.size(); ++index) {
    const ProbedType type =
        read_answer(std::string_view(answers).substr(index * answer_bytes, answer_bytes));
    if (type != ProbedType()) types[names[index]] = type;
  }
  return types;
}

}  // namespace

ProbedTypes probe_types(const Executable& executable) {
  const BuildRecord& record = executable.record();
  if (!record.input && record.units.empty()) return {};
  const std::vector<std::string> names = unresolved_names(executable);
  if (record.input) return probe_text(executable, *record.input, names);

  ProbedTypes types;
  for (const CompiledUnit& unit : record.units) {
    std::vector<std::string> mentioned = names;
    std::erase_if(mentioned, [&](const std::string& name) {
      return unit.input->text.find(name.substr(name.rfind(' ') + 1)) == std::string::npos;
    });
    for (const auto& [name, type] : probe_text(executable, *unit.input, mentioned)) {
      // A driver does not tell which unit a kernel is from, so an ambiguous name stays unresolved.
      ProbedType& known = types.try_emplace(name, type).first->second;
      if (known != type) known = {};
    }
  }
  return types;
}

}  // namespace clade::detail
