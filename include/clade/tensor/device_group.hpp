#pragma once

#include <clade/graph/reduce_op.hpp>
#include <clade/tensor/tensor.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace clade {

/// One tensor on each stream of a `DeviceGroup`, in the group's order.
using Shards = std::vector<Tensor>;

/// Devices or sub-devices that work on one job at once, each through a stream of its own.
/// Copies share the streams.
class DeviceGroup {
 public:
  /// Gives each device a context and a stream, so they may be of different platforms.
  explicit DeviceGroup(const std::vector<Device>& devices, Origin origin = Origin::current());
  /// Uses your streams. Between those of one context, nothing goes through the host.
  explicit DeviceGroup(std::vector<Stream> streams);

  [[nodiscard]] std::size_t size() const noexcept { return streams_.size(); }
  [[nodiscard]] const std::vector<Stream>& streams() const noexcept { return streams_; }

  /// Splits a tensor along an axis into one part for each device. If the parts cannot be equal, the
  /// first ones are longer by one.
  [[nodiscard]] Shards scatter(const Tensor& whole, std::int64_t axis = 0) const;
  /// The same into parts of these extents, for devices of different speeds.
  [[nodiscard]] Shards scatter(const Tensor& whole, std::int64_t axis, const Shape& extents) const;

  /// A copy on each device.
  [[nodiscard]] Shards broadcast(const Tensor& tensor) const;

  /// Calls `function` for each device, with that device's tensor from each argument, and starts
  /// evaluating what it returns. It waits for no device, so they all compute at once.
  template <class Function, std::same_as<Shards>... More>
  [[nodiscard]] Shards map(Function function, const Shards& first, const More&... more) const {
    require_shards("map", first);
    (require_shards("map", more), ...);
    Shards results;
    results.reserve(size());
    for (std::size_t index = 0; index < size(); ++index) {
      results.push_back(started(function(first[index], more[index]...)));
    }
    return results;
  }

  /// The parts end to end along an axis, on the first stream of the group or on the given one.
  [[nodiscard]] Tensor gather(const Shards& parts, std::int64_t axis = 0) const;
  [[nodiscard]] Tensor gather(const Shards& parts, std::int64_t axis, const Stream& stream) const;

  /// Combines tensors of one shape and dtype by elements. Every device gets the same bits.
  [[nodiscard]] Shards all_reduce(const Shards& parts, ReduceOp op = ReduceOp::sum) const;

 private:
  void require_shards(const char* action, const Shards& shards) const;
  static Tensor started(const Tensor& tensor);

  std::vector<Stream> streams_;
};

/// Blocks until all that has been evaluated on the group's streams has run.
void synchronize(const DeviceGroup& group);

}  // namespace clade
