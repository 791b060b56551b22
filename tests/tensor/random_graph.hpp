#pragma once

#include <random>
#include <string>
#include <vector>

#include "host_backend.hpp"
#include "host_operations.hpp"

namespace clade::test {

/// A tensor, and what the interpreter says it holds.
struct Twin {
  Tensor device;
  HostTensor host;
};

/// The operations that a random graph draws from.
enum class Repertoire : std::uint8_t {
  /// Maps, views, reductions and indexing of real dtypes. These cost a driver few builds.
  fused,
  /// Also complex numbers, generated data, and the library operations that the host has too.
  built_in,
  /// Also the user's functions, and the steps of factorisations.
  all,
};

/// Builds a formula out of random operations, dtypes and views, and works out its answer.
class RandomGraph {
 public:
  /// No tensor in it has many more than `size` elements.
  RandomGraph(unsigned seed, std::int64_t size, Repertoire repertoire, Backend& backend);

  /// Applies one more operation to the newest tensor, and perhaps to earlier ones.
  void grow();

  /// Every tensor so far; the newest is last.
  [[nodiscard]] const std::vector<Twin>& tensors() const { return tensors_; }
  /// The steps taken, for a failure's message.
  [[nodiscard]] const std::string& history() const { return history_; }

 private:
  using Step = Twin (RandomGraph::*)(const Twin&);

  std::int64_t pick(std::int64_t lowest, std::int64_t highest);
  template <class Range>
  const auto& pick(const Range& options) {
    return options[static_cast<std::size_t>(pick(0, std::ssize(options) - 1))];
  }
  /// True once in `times`, and never in the smaller repertoire.
  bool ventures(std::int64_t times);
  Step pick_step(const Twin& x);
  DType pick_dtype();
  std::size_t pick_axis(const Twin& x);
  Index pick_shape();
  Index pick_shape_like(const Twin& x, std::int64_t rank);
  Twin make_data(DType dtype, const Index& shape);
  /// A tensor that broadcasts to `shape`: an earlier one if possible, else new data.
  Twin operand_for(DType dtype, const Index& shape);
  Twin full_operand(DType dtype, const Index& shape);
  Twin make_indices(const Index& shape, std::int64_t extent);
  void note(std::string_view step);
  Twin apply(const Function& function, const Twin& x);
  static Twin cast(const Twin& x, DType dtype);

  Twin map(const Twin& x);
  Twin choose(const Twin& x);
  Twin convert(const Twin& x);
  Twin reduce(const Twin& x);
  Twin reduce_and_broadcast(const Twin& x);
  Twin reshape(const Twin& x);
  Twin permute(const Twin& x);
  Twin broadcast(const Twin& x);
  Twin slice(const Twin& x);
  Twin replace_slice(const Twin& x);
  Twin pad(const Twin& x);
  Twin scale(const Twin& x);
  Twin concatenate(const Twin& x);
  Twin gather(const Twin& x);
  Twin scatter(const Twin& x);
  Twin keep(const Twin& x);

  // Only in the full repertoire; see random_graph_library.cpp.
  Step pick_further_step();
  Twin generate(const Index& shape);
  /// `x` if it can be ordered, or else a part of it.
  Twin ordered(const Twin& x);
  static Twin integral(const Twin& x);
  Twin ascending_data(DType dtype, std::int64_t count);

  Twin multiply_matrices(const Twin& x);
  Twin convolve(const Twin& x);
  Twin attend(const Twin& x);
  Twin scan(const Twin& x);
  Twin sort(const Twin& x);
  Twin search(const Twin& x);
  Twin count_in_bins(const Twin& x);
  Twin compact(const Twin& x);
  Twin look_up(const Twin& x);
  Twin join_or_split_parts(const Twin& x);
  Twin step_to_neighbour(const Twin& x);
  Twin call_user(const Twin& x);
  Twin fold_by_user(const Twin& x);
  Twin sort_pairs(const Twin& x);
  Twin join_many(const Twin& x);
  Twin overwrite(const Twin& x);
  Twin add_own_slice(const Twin& x);
  Twin extend(const Twin& x);
  Twin slide_windows(const Twin& x);
  Twin update_at(const Twin& x);
  Twin scan_two(const Twin& x);

  // See random_graph_families.cpp.
  Twin transform(const Twin& x);
  Twin filter(const Twin& x);
  Twin label(const Twin& x);
  Twin factorize(const Twin& x);
  Twin differentiate(const Twin& x);

  std::mt19937 engine_;
  std::int64_t size_;
  Repertoire repertoire_;
  Backend& backend_;
  std::vector<Twin> tensors_;
  std::string history_;
};

}  // namespace clade::test
