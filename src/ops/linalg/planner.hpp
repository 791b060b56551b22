#pragma once

#include <concepts>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ops/linalg/block.hpp"
#include "ops/linalg/panel.hpp"
#include "ops/operation.hpp"

namespace clade::ops::linalg {

/// cl/numbers.cl, which all other files there follow.
[[nodiscard]] std::string_view numbers_source();
/// Starts a program with cl/numbers.cl, for vectors that hold `width` matrices.
[[nodiscard]] compiler::Source begin_source(DType dtype, int width, std::int64_t items,
                                            const Hardware& hardware);

/// The arguments of a launch. A block is two, as in `MATRIX` of cl/panel.cl.
class Arguments {
 public:
  template <class... Each>
  Arguments(const Each&... each) {
    (add(each), ...);
  }

  void add(const Parameter& parameter) { list_.push_back(parameter); }
  void add(const Block& block);
  void add(const std::same_as<Arguments> auto& more) {
    list_.insert(list_.end(), more.list_.begin(), more.list_.end());
  }
  [[nodiscard]] const std::vector<Parameter>& list() const noexcept { return list_; }

 private:
  std::vector<Parameter> list_;
};

[[nodiscard]] inline Numbers as_ints(std::initializer_list<Size> lanes) {
  return numbers_of(DType::i32, lanes);
}

/// How a product meets its destination.
enum class Accumulate : std::uint8_t { no, subtract };

/// Collects the launches of an operation on a batch of matrices. Its operands and results are
/// `[batch, rows, columns]`, `[batch, rows]` or `[batch]`. A plan is for one size of matrix, but
/// any batch, and no size stands in its source.
class Planner {
 public:
  Planner(const Invocation& invocation, const Hardware& hardware);

  [[nodiscard]] DType dtype() const noexcept { return dtype_; }
  [[nodiscard]] Size batch() const noexcept { return batch_; }
  [[nodiscard]] const Hardware& hardware() const noexcept { return hardware_; }
  [[nodiscard]] const PanelFitter& panels() const noexcept { return panels_; }

  [[nodiscard]] Block operand(std::size_t index) const;
  [[nodiscard]] bool is_wanted(std::size_t result) const;
  /// In scratch memory if it is not wanted.
  [[nodiscard]] Block result(std::size_t index);
  /// Dense matrices in scratch memory, which all with the same name share.
  [[nodiscard]] Block temporary(const std::string& name, std::int64_t rows, std::int64_t columns);
  [[nodiscard]] Block temporary(const std::string& name, std::int64_t rows, std::int64_t columns,
                                DType dtype);

  /// Launches a kernel of a source that follows cl/numbers.cl.
  void launch(const std::string& source, const std::string& entry, GroupKind group, Size groups,
              const Arguments& arguments);
  /// The same for one that follows cl/panel.cl too, and has no panel.
  void launch_plain(std::string_view source, const std::string& entry, Size groups,
                    const Arguments& arguments);
  /// The same for a kernel with `count` panels. Each has one group, unless `groups` gives their
  /// total.
  void launch_on_panels(std::string_view source, const std::string& entry, const Panel& panel,
                        Size count, const Arguments& arguments, std::optional<Size> groups = {});

  /// With `sources`, row `i` is the one that they name.
  void copy(const Block& from, const Block& to, const Block& sources = {});
  /// By the kernels of `matmul`. The rows of `c` are contiguous.
  void multiply(Block a, Block b, const Block& c, Accumulate accumulate = Accumulate::no);

  [[nodiscard]] Routine finish(std::string strategy) &&;

 private:
  void launch_copy(const std::string& entry, const Block& from, const Block& to,
                   const Arguments& more);

  const Invocation& invocation_;
  const Hardware& hardware_;
  DType dtype_;
  Size batch_;
  PanelFitter panels_;
  Routine routine_;
  std::map<std::string, Scratch> temporaries_;
  std::map<std::pair<std::string, GroupKind>, std::shared_ptr<const compiler::Source>> programs_;
};

}  // namespace clade::ops::linalg
