// Written by `clade bind` from "released.cl". Do not edit.
// NOLINTBEGIN
#pragma once

#include <clade/program/takes.hpp>
#include <clade/queue.hpp>

#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

namespace released_0_1 {

/// The kernels of "released.cl", built for one context. Copies share them.
class ReleasedProgram {
 public:
  /// Builds the embedded source. A define in `options` replaces one that it was bound with.
  explicit ReleasedProgram(const clade::Context& context, const clade::BuildOptions& options = {},
      clade::Origin origin = clade::Origin::current())
      : m_program(clade::takes::build_bound(context, embedded_files(), clade::BuildOptions(), options, origin)),
        m_kernels{
            m_program.kernel("reverse", origin),} {}

  [[nodiscard]] const clade::Program& program() const noexcept { return m_program; }

  /// Launches `reverse(global const int* in, global int* out, local int* tile, Line line, int bias)`.
  template <class Target>
  void reverse(const clade::Commands<Target>& queue, const clade::Grid& grid,
      clade::takes::Global<const std::int32_t> in,
      clade::takes::Global<std::int32_t> out,
      clade::takes::LocalMemory<std::int32_t> tile,
      clade::takes::Value<clade::takes::Struct<8>> line,
      clade::takes::Value<std::int32_t> bias) const {
    queue.launch(m_kernels[0], grid, in.argument(), out.argument(), tile.argument(), line.argument(), bias.argument());
  }

  /// The same, flushed and with an event.
  template <class Target>
  clade::Event reverse_async(const clade::Commands<Target>& queue, const clade::Grid& grid,
      clade::takes::Global<const std::int32_t> in,
      clade::takes::Global<std::int32_t> out,
      clade::takes::LocalMemory<std::int32_t> tile,
      clade::takes::Value<clade::takes::Struct<8>> line,
      clade::takes::Value<std::int32_t> bias) const {
    return queue.launch_async(m_kernels[0], grid, in.argument(), out.argument(), tile.argument(), line.argument(), bias.argument());
  }

 private:
  static std::vector<clade::SourceFile> embedded_files() {
    using namespace std::string_literals;
    return {
        clade::SourceFile{"released.cl",
            "typedef struct { int factor; int offset; } Line;\n"
            "\n"
            "kernel void reverse(global const int* in, global int* out, local int* tile, Line line, int bias) {\n"
            "  const size_t i = get_local_id(0);\n"
            "  tile[i] = in[i] * line.factor + line.offset + bias;\n"
            "  barrier(CLK_LOCAL_MEM_FENCE);\n"
            "  out[i] = tile[get_local_size(0) - 1 - i];\n"
            "}\n"s},};
  }

  clade::Program m_program;
  std::vector<clade::Kernel> m_kernels;
};

}  // namespace released_0_1

#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif
// NOLINTEND
