#include "support/errors.hpp"
#include "support/features.hpp"

#include <algorithm>

namespace clade {
namespace {

using test::throws;
using Words = std::vector<std::uint32_t>;

// `kernel void put(global uint* out) { *out = CONSTANT; }`, where constant 7 is 5 by default. It is
// assembled here because OpenCL C has no way to write a specialization constant.
Words module_with_a_constant(std::uint32_t memory_model = 2) {
  enum Id : std::uint32_t {
    void_type = 1,
    uint_type,
    pointer,
    function,
    constant,
    put,
    out,
    start,
    bound
  };
  Words words{0x07230203, 0x00010000, 0, bound, 0};
  const auto add = [&](std::uint32_t opcode, const Words& operands) {
    words.push_back(static_cast<std::uint32_t>(operands.size() + 1) << 16U | opcode);
    words.insert(words.end(), operands.begin(), operands.end());
  };
  add(17, {4});                             // OpCapability Addresses
  add(17, {6});                             // OpCapability Kernel
  add(14, {2, memory_model});               // OpMemoryModel Physical64
  add(15, {6, put, 0x00747570});            // OpEntryPoint Kernel "put"
  add(71, {constant, 1, 7});                // OpDecorate SpecId 7
  add(19, {void_type});                     // OpTypeVoid
  add(21, {uint_type, 32, 0});              // OpTypeInt
  add(32, {pointer, 5, uint_type});         // OpTypePointer CrossWorkgroup
  add(33, {function, void_type, pointer});  // OpTypeFunction
  add(50, {uint_type, constant, 5});        // OpSpecConstant
  add(54, {void_type, put, 0, function});   // OpFunction
  add(55, {pointer, out});                  // OpFunctionParameter
  add(248, {start});                        // OpLabel
  add(62, {out, constant});                 // OpStore
  add(253, {});                             // OpReturn
  add(56, {});                              // OpFunctionEnd
  return words;
}

class Spirv : public testing::Test {
 public:
  void SetUp() override { CLADE_SKIP_WITHOUT(Feature::spirv); }

  [[nodiscard]] Program load(const Words& words) const {
    return Program::from_il(context, std::as_bytes(std::span(words)));
  }

  [[nodiscard]] std::uint32_t value_put_by(const Kernel& kernel) const {
    const Buffer<std::uint32_t> out(context, 1);
    queue.launch(kernel, Grid{1}, out);
    return queue.read(out)[0];
  }

  Context context = test::shared_context();
  Queue queue{context};
};

TEST_F(Spirv, RunsInEitherByteOrder) {
  Words words = module_with_a_constant();
  for (std::uint32_t& word : words)
    std::ranges::reverse(std::as_writable_bytes(std::span(&word, 1)));
  const Program program = load(words);
  EXPECT_EQ(program.info<ProgramInfo::il>().size(), 4 * words.size());
  program.build();
  EXPECT_EQ(value_put_by(program.kernel("put")), 5U);
}

TEST_F(Spirv, AConstantIsSpecializedForLaterBuildsOnly) {
  CLADE_SKIP_WITHOUT(Feature::specialization_constants);
  const Program program = load(module_with_a_constant());
  program.specialize(7, 11U);
  program.build();
  const Kernel earlier = program.kernel("put");
  program.specialize(7, 12U);
  program.build();
  EXPECT_EQ(value_put_by(earlier), 11U);
  EXPECT_EQ(value_put_by(program.kernel("put")), 12U);
  EXPECT_EQ(value_put_by(Program::link({program.compile()}).kernel("put")), 12U);
  EXPECT_THAT([&] { program.specialize(8, 1); }, throws<ArgumentError>("constant 8"));
  EXPECT_THAT([&] { program.specialize(7, 1.0); }, throws<ArgumentError>("8 bytes"));
  EXPECT_THAT([&] { Program::from_source(context, "int x();").specialize(7, 1); },
              throws<ArgumentError>("not from SPIR-V"));
}

TEST_F(Spirv, AnythingElseIsRefused) {
  for (Words words = module_with_a_constant(); words.size() > 1;) {
    words.pop_back();
    EXPECT_THAT([&] { return load(words); }, throws<ArgumentError>("cut short")) << words.size();
  }
  EXPECT_THAT([&] { return load({}); }, throws<ArgumentError>("empty"));
  EXPECT_THAT([&] { return load({1, 2}); }, throws<ArgumentError>("magic number"));
  EXPECT_THAT([&] { return load(module_with_a_constant(1)); }, throws<ArgumentError>("Vulkan"));
}

}  // namespace
}  // namespace clade
