// Each of the verifier's rules, on a kernel that breaks it.

#include "compiler/verify.hpp"

#include <clade/base/error.hpp>

#include <gmock/gmock.h>

#include <algorithm>

#include "sample_kernels.hpp"

namespace clade::compiler {
namespace {

ValueId id_of(const FusedKernel& kernel, Kind kind) {
  return static_cast<ValueId>(std::ranges::find(kernel.values, kind, &Instruction::kind) -
                              kernel.values.begin());
}

Instruction& first(FusedKernel& kernel, Kind kind) { return kernel.values.at(id_of(kernel, kind)); }

Instruction& operand_of(FusedKernel& kernel, Kind kind) {
  return kernel.values.at(first(kernel, kind).operands.at(0));
}

Store& report_of(FusedKernel& kernel) {
  return *std::ranges::find(kernel.stores, Effect::report, &Store::effect);
}

std::string complaint_about(const FusedKernel& kernel) {
  try {
    verify(kernel);
  } catch (const Error& error) {
    return error.what();
  }
  return "none";
}

// The fault is statements that change `k`. Making a sample verifies it.
#define EXPECT_REFUSED(sample, rule, ...)                      \
  {                                                            \
    FusedKernel k = samples::sample();                         \
    __VA_ARGS__;                                               \
    EXPECT_THAT(complaint_about(k), testing::HasSubstr(rule)); \
  }

TEST(Verifier, NamesThePlaceAndPrintsTheKernel) {
  EXPECT_EQ(complaint_about(samples::rows()), "none");
  EXPECT_REFUSED(rows, "store 0: it names no value\nkernel outer(", k.stores[0].value = 99);
}

TEST(Verifier, ChecksTheDomain) {
  EXPECT_REFUSED(rows, "indices must be i32 or i64", k.index_dtype = DType::u32);
  EXPECT_REFUSED(rows, "too many axes", k.outer_axes.resize(63));
  EXPECT_REFUSED(rows, "must list axes", k.outer_axes.push_back(id_of(k, Kind::load)));
  EXPECT_REFUSED(rows, "each once", k.outer_axes.push_back(k.outer_axes[0]));
  EXPECT_REFUSED(rows, "on the wrong side", std::swap(k.outer_axes, k.reduced_axes));
  EXPECT_REFUSED(rows, "at least 2", first(k, Kind::axis).bound = 1);
  EXPECT_REFUSED(rows, "not in the domain", k.outer_axes.clear());
}

TEST(Verifier, ChecksBuffers) {
  EXPECT_REFUSED(rows, "b0: complex numbers", k.buffers[0].dtype = DType::c64);
  EXPECT_REFUSED(rows, "b0: it needs i64", k.buffers[0].element_count = 1LL << 31);
  EXPECT_REFUSED(rows, "marked as written", k.buffers[0].written = true);
  EXPECT_REFUSED(rows, "marked as written", k.buffers[1].written = false);
}

TEST(Verifier, ChecksEveryValue) {
  EXPECT_REFUSED(rows, "does not come before", first(k, Kind::load).operands = {k.size() - 1});
  EXPECT_REFUSED(rows, "complex numbers", first(k, Kind::load).dtype = DType::c64);
  EXPECT_REFUSED(rows, "under construction", first(k, Kind::load).kind = Kind::alias);
  EXPECT_REFUSED(rows, "under construction", k.values.emplace_back());
  EXPECT_REFUSED(rows, "number of operands", first(k, Kind::load).operands.clear());
}

TEST(Verifier, ChecksIndices) {
  EXPECT_REFUSED(rows, "leave its stated range", first(k, Kind::index).range.high += -1);
  EXPECT_REFUSED(rows, "leave its stated range", first(k, Kind::axis).bound += 1);
  EXPECT_REFUSED(padded, "leave its stated range", first(k, Kind::quotient).range.high += -1);
  EXPECT_REFUSED(rows, "needs i64", Instruction& index = first(k, Kind::index);
                 index.form = IndexForm(1LL << 31); index.range = {0, 1LL << 31});
  EXPECT_REFUSED(
      rows, "variables must be indices",
      k.values.push_back({.kind = Kind::index, .form = IndexForm::of(id_of(k, Kind::load))}));
  EXPECT_REFUSED(rows, "must be an index", first(k, Kind::load).operands = {0});
  EXPECT_REFUSED(padded, "must not be negative", operand_of(k, Kind::quotient).range.low = -1);
  EXPECT_REFUSED(padded, "must be positive", first(k, Kind::modulo).bound = 0);
  EXPECT_REFUSED(scatter, "not empty", first(k, Kind::clamp).bound = 0);
  EXPECT_REFUSED(scatter, "clamp an integer", Instruction& load = operand_of(k, Kind::clamp);
                 load.dtype = k.buffers[load.source].dtype = DType::f32);
  EXPECT_REFUSED(padded, "it has the wrong dtype", first(k, Kind::within).dtype = DType::i32);
}

TEST(Verifier, ChecksSources) {
  EXPECT_REFUSED(padded, "names no node", first(k, Kind::scalar).source = -1);
  EXPECT_REFUSED(scatter, "names no node", first(k, Kind::random).source = -1);
  EXPECT_REFUSED(scatter, "it has the wrong dtype", first(k, Kind::random).dtype = DType::i32);
  EXPECT_REFUSED(rows, "names no buffer", first(k, Kind::load).source = 2);
  EXPECT_REFUSED(rows, "the kernel writes", first(k, Kind::load).source = k.stores[0].buffer);
  EXPECT_REFUSED(rows, "an empty buffer", k.buffers[0].element_count = 0);
  EXPECT_REFUSED(rows, "it has the wrong dtype", k.buffers[0].dtype = DType::f16);
}

TEST(Verifier, ChecksOperations) {
  using graph::Op;
  EXPECT_REFUSED(padded, "must be a `where`", first(k, Kind::branch).op = Op::add);
  EXPECT_REFUSED(padded, "must be a bool", first(k, Kind::branch).operands[0] = 0);
  EXPECT_REFUSED(checked, "no function", for (Instruction& each : k.values) each.function = {});
  EXPECT_REFUSED(checked, "number of operands",
                 std::ranges::find(k.values, Op::custom, &Instruction::op)->operands.clear());
  EXPECT_REFUSED(rows, "not element-wise", first(k, Kind::operation).op = Op::sum);
  EXPECT_REFUSED(rows, "number of operands", first(k, Kind::operation).op = Op::exp);
  EXPECT_REFUSED(rows, "not defined for", first(k, Kind::operation).op = Op::bitwise_or);
  EXPECT_REFUSED(rows, "differ in dtype", first(k, Kind::operation).operands[0] = 0);
  EXPECT_REFUSED(rows, "it has the wrong dtype", first(k, Kind::operation).op = Op::less);
}

TEST(Verifier, ChecksReductions) {
  using graph::Op;
  EXPECT_REFUSED(rows, "no reduction", first(k, Kind::reduce).op = Op::add);
  EXPECT_REFUSED(rows, "no reduced axes", k.values[k.reduced_axes[0]].reduced = false;
                 k.outer_axes.push_back(k.reduced_axes[0]); k.reduced_axes.clear());
  EXPECT_REFUSED(rows, "number of operands", first(k, Kind::reduce).op = Op::argmax);
  EXPECT_REFUSED(rows, "it has the wrong dtype", first(k, Kind::reduce).dtype = DType::f64);
  EXPECT_REFUSED(rows, "function and an identity", first(k, Kind::reduce).op = Op::custom_reduce);
  EXPECT_REFUSED(argmax, "second operand must be an index",
                 first(k, Kind::reduce).operands[1] = id_of(k, Kind::load));
  EXPECT_REFUSED(argmax, "reduction of two", first(k, Kind::second).operands = {0});
  EXPECT_REFUSED(argmax, "it has the wrong dtype", first(k, Kind::second).dtype = DType::f32);
}

TEST(Verifier, ChecksStores) {
  EXPECT_REFUSED(rows, "store 1: it names no buffer", k.stores.push_back({.buffer = 2}));
  EXPECT_REFUSED(rows, "names no value", k.stores[0].condition = 0);
  EXPECT_REFUSED(checked, "names no value", report_of(k).condition = -1);
  EXPECT_REFUSED(rows, "address must be an index", k.stores[0].address = k.stores[0].value);
  EXPECT_REFUSED(rows, "a report's buffer", k.buffers[1].takes_report = true);
  EXPECT_REFUSED(checked, "must be a bool", report_of(k).condition = report_of(k).value);
  EXPECT_REFUSED(rows, "its value has the wrong dtype", k.buffers[1].dtype = DType::i32);
  EXPECT_REFUSED(rows, "leave its buffer", k.buffers[1].element_count += -1);
  EXPECT_REFUSED(scatter, "leave its buffer", k.stores[0].effect = Effect::add_to_pair);
  EXPECT_REFUSED(rows, "only a map can add", k.stores[0].effect = Effect::add);
  EXPECT_REFUSED(padded, "in 32 or 64 bits", Store& store = k.stores[0]; store.effect = Effect::add;
                 store.value = id_of(k, Kind::within);
                 k.buffers[store.buffer].dtype = DType::boolean);
  EXPECT_REFUSED(rows, "once for each element", k.stores[0].address = k.size();
                 k.values.push_back({.kind = Kind::index}));
  EXPECT_REFUSED(argmax, "differs within a row", k.stores[0].value = k.reduced_axes[0]);
}

TEST(Verifier, ChecksCalls) {
  EXPECT_REFUSED(rows, "has no effect", k.stores.clear(); k.buffers[1].written = false);
  EXPECT_REFUSED(epilogue, "no other kernel but a prologue may read one", k.call = {});
  EXPECT_REFUSED(padded, "must read its result once", k.call.node = 0);
  EXPECT_REFUSED(epilogue, "reduce only rows", k.values[k.outer_axes[0]].reduced = true;
                 k.follows_product = false; k.columns = 1; std::swap(k.outer_axes, k.reduced_axes));
  EXPECT_REFUSED(epilogue, "writes an operand", k.call.operands[0].node = k.buffers[0].node);
}

}  // namespace
}  // namespace clade::compiler
