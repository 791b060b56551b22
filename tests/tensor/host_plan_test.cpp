// The interpreter of plans must notice each way in which a plan can be wrong.

#include "host_plan.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "host_library.hpp"
#include "host_streams.hpp"

namespace clade::test {
namespace {

class InterpretedPlans : public testing::Test {
 protected:
  using Formula = Tensor (*)(const Tensor& x);
  using Fault = void (*)(compiler::FusedKernel& kernel, compiler::Plan& plan);

  // What the interpreter says to a formula of the numbers 0 to 11 in three rows, once a fault has
  // changed its plan, or its last kernel.
  std::string verdict(Formula formula, Fault fault) {
    PlanInterpreter host(streams_.get(true), {},
                         [&](const auto& /*graph*/, compiler::Fusion& fusion, auto& plan) {
                           fault(fusion.kernels.back(), plan);
                         });
    const Tensor x = host.upload(host_positions({3, 4}));
    const Tensor result = formula(x);
    try {
      host.eval(std::span(&result, 1));
    } catch (const std::exception& error) {
      return error.what();
    }
    return "fine";
  }

  static Tensor doubled(const Tensor& x) { return x + x; }
  static Tensor staged(const Tensor& x) { return -fusion_barrier(x + x); }
  static Tensor padded(const Tensor& x) { return x.pad({1, 0}, {0, 0}); }
  static Tensor product(const Tensor& x) { return -matmul(x, x.transpose()); }
  static Tensor picked(const Tensor& x) { return take(x, x); }

  static compiler::Instruction& first(compiler::FusedKernel& kernel, compiler::Kind kind) {
    return *std::ranges::find(kernel.values, kind, &compiler::Instruction::kind);
  }

  // Gives the first store an address of its own.
  static void move_store(compiler::FusedKernel& kernel, compiler::IndexForm form) {
    kernel.stores[0].address = kernel.size();
    kernel.values.push_back(
        {.kind = compiler::Kind::index, .form = std::move(form), .range = {-99, 99}});
  }

 private:
  DriverlessStreams streams_;
};

// The fault is statements that change `kernel` or `plan`.
#define EXPECT_VERDICT(formula, words, ...)                                                 \
  EXPECT_THAT(verdict(formula, []([[maybe_unused]] compiler::FusedKernel& kernel,           \
                                  [[maybe_unused]] compiler::Plan& plan) { __VA_ARGS__; }), \
              testing::HasSubstr(words))

TEST_F(InterpretedPlans, RunWhereNothingIsWrong) {
  for (const Formula formula : {doubled, staged, padded, product, picked}) {
    EXPECT_VERDICT(formula, "fine", static_cast<void>(0));
  }
}

TEST_F(InterpretedPlans, MustLoadWithinTheirBuffers) {
  using compiler::Kind;
  EXPECT_VERDICT(doubled, "leaves its range",
                 first(kernel, Kind::index).form.add(compiler::IndexForm(1)));
  EXPECT_VERDICT(doubled, "loads from outside", kernel.buffers[0].element_count = 13;
                 first(kernel, Kind::index).form.add(compiler::IndexForm(1));
                 first(kernel, Kind::index).range = {1, 12});
  EXPECT_VERDICT(padded, "stores what was loaded from outside",
                 kernel.stores[0].value = kernel[kernel.stores[0].value].operands[1]);
  EXPECT_VERDICT(product, "read outside its buffer", kernel.call.operands[1].offset = 1);
}

TEST_F(InterpretedPlans, MustNotGiveTheUserUndefinedValues) {
  const Formula formula = [](const Tensor& x) {
    return user_functions()[0].on_device(padded(x), padded(x));
  };
  EXPECT_VERDICT(formula, "the user's function gets",
                 auto& operands = kernel.values[kernel.stores[0].value].operands;
                 operands[0] = kernel[operands[0]].operands[1]);
}

TEST_F(InterpretedPlans, MustWriteEachElementOnce) {
  using compiler::IndexForm;
  EXPECT_VERDICT(doubled, "stores outside",
                 move_store(kernel, IndexForm::of(kernel.outer_axes[0], 2)));
  EXPECT_VERDICT(doubled, "writes an element twice", move_store(kernel, IndexForm(3)));
  EXPECT_VERDICT(doubled, "written only in part", kernel.values[kernel.outer_axes[0]].bound += -1);
  EXPECT_VERDICT(doubled, "adds to what nothing", kernel.stores[0].effect = compiler::Effect::add);
  EXPECT_VERDICT(doubled, "loads what nothing", first(kernel, compiler::Kind::load).source = 1);
  EXPECT_VERDICT(product, "another element than it is given",
                 IndexForm& position = first(kernel, compiler::Kind::index).form;
                 position = IndexForm(8).add(position, -1));
}

TEST_F(InterpretedPlans, MustKeepMemoryExactlyWhileItIsNeeded) {
  EXPECT_VERDICT(staged, "has been freed", plan.steps[0].releases = plan.steps[1].releases);
  EXPECT_VERDICT(staged, "never freed", plan.steps[1].releases.clear());
  EXPECT_VERDICT(doubled, "not yet written", plan.steps.clear());
}

TEST_F(InterpretedPlans, MustOverwriteOnlyWhatNothingNeeds) {
  EXPECT_VERDICT(doubled, "is overwritten", plan.steps[0].allocations[0].reuses = 0);
  EXPECT_VERDICT([](const Tensor& x) { return fusion_barrier(-x).flip(0); }, "may have overwritten",
                 kernel.buffers[1].reuses = kernel.buffers[0].node);
}

TEST_F(InterpretedPlans, MustMakeEveryCheck) {
  EXPECT_VERDICT([](const Tensor& x) { return take(x, x + 1); }, "index 12 is out of range",
                 static_cast<void>(0));
  EXPECT_VERDICT(picked, "never checked", plan.steps[0].checks.clear());
  EXPECT_VERDICT(picked, "checked only in part",
                 std::erase_if(kernel.stores, [](const auto& s) { return s.condition >= 0; }));
}

}  // namespace
}  // namespace clade::test
