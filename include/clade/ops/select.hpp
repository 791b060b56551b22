#pragma once

#include <clade/graph/ordering.hpp>
#include <clade/runtime/stream.hpp>

#include <cstdint>
#include <vector>

// No output of these may share memory with an input.
namespace clade::ops {

/// Copies, in order, the elements whose byte in `mask` is not zero, and writes their number to
/// `count`. Those that `output` has no room for are only counted. Elements have 1, 2, 4, 8 or 16
/// bytes.
Event compact(const Stream& stream, const AnyBuffer& input, const AnyBuffer& mask,
              const AnyBuffer& output, const Buffer<std::int64_t>& count,
              const std::vector<Event>& wait_list = {});

/// The same for the first element of each run of equal ones, which gives the distinct values of a
/// sorted buffer. No NaN equals another.
Event unique(const Stream& stream, const AnyBuffer& sorted, const AnyBuffer& output,
             const Buffer<std::int64_t>& count, const std::vector<Event>& wait_list = {});

/// Writes for each key the position at which it would go into an ascending buffer of its type.
Event searchsorted(const Stream& stream, const AnyBuffer& sorted, const AnyBuffer& keys,
                   const Buffer<std::int64_t>& positions, Side side = Side::left,
                   const std::vector<Event>& wait_list = {});

/// Counts the values from each of the ascending `edges` up to the next; the last bin includes its
/// upper edge. Values are compared in the edges' type, which must be theirs or a wider one.
Event histogram(const Stream& stream, const AnyBuffer& values, const AnyBuffer& edges,
                const Buffer<std::int64_t>& counts, const std::vector<Event>& wait_list = {});

}  // namespace clade::ops
