#pragma once

#include <random>
#include <string>
#include <vector>

#include "host_tensor.hpp"

namespace clade::test {

/// A tensor, and what the interpreter says it holds.
struct Twin {
  Tensor device;
  HostTensor host;
};

/// Builds a formula out of random operations, dtypes and views, on the device and on the host.
class RandomGraph {
 public:
  /// No tensor in it has many more than `size` elements.
  RandomGraph(unsigned seed, std::int64_t size, Stream stream);

  /// Applies one more operation to the newest tensor, and perhaps to earlier ones.
  void grow();

  /// Every tensor so far; the newest is last.
  [[nodiscard]] const std::vector<Twin>& tensors() const { return tensors_; }
  /// The steps taken, for a failure's message.
  [[nodiscard]] const std::string& history() const { return history_; }

 private:
  std::int64_t pick(std::int64_t lowest, std::int64_t highest);
  template <class Range>
  const auto& pick(const Range& options) {
    return options[static_cast<std::size_t>(pick(0, std::ssize(options) - 1))];
  }
  std::size_t pick_axis(const Twin& x);
  Index pick_shape();
  Twin make_data(DType dtype, const Index& shape);
  /// A tensor that broadcasts to `shape`: an earlier one if possible, else new data.
  Twin operand_for(DType dtype, const Index& shape);
  Twin full_operand(DType dtype, const Index& shape);
  Twin make_indices(const Index& shape, std::int64_t extent);
  void note(std::string_view step);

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

  std::mt19937 engine_;
  std::int64_t size_;
  Stream stream_;
  std::vector<Twin> tensors_;
  std::string history_;
};

}  // namespace clade::test
