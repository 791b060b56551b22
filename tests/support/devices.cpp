#include "support/devices.hpp"

#include <map>
#include <string>

namespace clade::test {

const Context& shared_context() {
  static const Context context(default_device());
  return context;
}

Program built_program(std::string_view source) {
  const Context& context = shared_context();
  static std::map<std::string, Program> programs;
  Program& program = programs[std::string(source)];
  if (!program) {
    const Program fresh = Program::from_source(context, source);
    fresh.build();
    program = fresh;
  }
  return program;
}

bool on_oclgrind() { return shared_context().device().platform().name() == "Oclgrind"; }

}  // namespace clade::test
