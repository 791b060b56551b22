#pragma once

#include <clade/queue.hpp>

namespace clade::test {

/// Ends a source whose macro `VALUE` is under test.
inline constexpr const char* value_kernel = "kernel void get(global int* out) { *out = VALUE; }\n";

/// What the kernel `get` of a built program writes.
inline int value_from(const Program& program) {
  const Queue queue(program.context());
  const Buffer<int> out(program.context(), 1);
  queue.launch(program.kernel("get"), Grid{1}, out);
  return queue.read(out).front();
}

}  // namespace clade::test
