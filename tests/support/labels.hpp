#pragma once

#include <initializer_list>
#include <string_view>

namespace clade::test {

/// What decides where and when a test runs. tests/jobs.cmake chooses by these.
enum class Label {
  small,              ///< A test of tensors or operations that Oclgrind can simulate.
  each_runtime,       ///< Its answer depends on the driver, so CI runs it on more than one.
  no_driver,          ///< It is slow and needs no driver, so one runtime is enough.
  threads,            ///< Of the tests of tensors and of stress, one that has several threads.
  gpu_kernels,        ///< Its kernels are written for a GPU, and PoCL is slow to optimise them.
  cpu_kernels,        ///< Its kernels are written for a CPU, so a GPU never gets them.
  exhaustive,         ///< It builds many programs or takes long, so only the matrix has it.
  much_local_memory,  ///< It needs Oclgrind with as much local memory as NVIDIA's largest GPUs.
  ends_mpi,           ///< It finalizes MPI, and so runs by itself.
  any_ranks,          ///< A test of MPI that is quick enough to repeat for each number of ranks.
};

/// What the macros below declare.
struct LabelRule {
  enum class Scope { next_test, file, parameter };
  LabelRule(Scope scope, std::string_view file_or_parameter, int line,
            std::initializer_list<Label> labels);
};

/// Narrows GoogleTest's filter by `--labels=A,B`, which keeps the tests with one of these, and by
/// `--without-labels=A,B`. Throws at any other argument, and at a rule that labels no test.
void select_by_labels(int argc, char** argv);

}  // namespace clade::test

#define CLADE_JOIN_EXPANDED(a, b) a##b
#define CLADE_JOIN(a, b) CLADE_JOIN_EXPANDED(a, b)
#define CLADE_LABEL_RULE(scope, where, ...)                                                  \
  static const ::clade::test::LabelRule CLADE_JOIN(label_rule_, __COUNTER__) = [] {          \
    using enum ::clade::test::Label;                                                         \
    return ::clade::test::LabelRule(::clade::test::LabelRule::Scope::scope, where, __LINE__, \
                                    {__VA_ARGS__});                                          \
  }()

/// Labels the test that begins on the next line.
#define CLADE_LABELS(...) CLADE_LABEL_RULE(next_test, __FILE__, __VA_ARGS__)
/// Labels every test in this file.
#define CLADE_FILE_LABELS(...) CLADE_LABEL_RULE(file, __FILE__, __VA_ARGS__)
/// Labels every test that is run with the parameter of this name.
#define CLADE_PARAMETER_LABELS(name, ...) CLADE_LABEL_RULE(parameter, name, __VA_ARGS__)
