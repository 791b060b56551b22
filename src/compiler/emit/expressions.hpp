#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/emit/helper_library.hpp"
#include "graph/op.hpp"

// OpenCL C for element-wise work, on scalars or vectors alike. A `Type` here gives the tensor's
// dtype; the code holds such a value in `in_registers(type)`.
namespace clade::compiler {

[[nodiscard]] Type in_registers(Type type);

/// Converts between two types in registers. Integers wrap.
[[nodiscard]] std::string convert(std::string_view value, DType from, Type to);

/// A scalar in every lane.
[[nodiscard]] std::string splat(std::string_view value, Type type);

/// What a built-in reduction starts from.
[[nodiscard]] std::string identity_of(graph::Op reduction, Type type);

/// An index forced into the range from 0 to the scalar `last`.
[[nodiscard]] std::string clamped(std::string_view index, std::string_view last, Type type);

/// One lane of a vector, or the scalar itself.
[[nodiscard]] std::string lane_of(std::string_view value, int width, int lane);

/// The result of comparing two values of `compared`, as a bool.
[[nodiscard]] std::string to_bool(std::string_view comparison, Type compared);

/// `condition ? if_true : if_false`, by lanes if the condition is a vector.
[[nodiscard]] std::string choose(std::string_view condition, int condition_width,
                                 std::string_view if_true, std::string_view if_false, Type type);

/// Wraps or rounds a result as storing it would, so that no value depends on what is materialised.
[[nodiscard]] std::string narrow(HelperLibrary& library, std::string value, Type type);

/// From the form in memory to that in registers, and back.
[[nodiscard]] std::string decode(HelperLibrary& library, std::string_view stored, Type type);
[[nodiscard]] std::string encode(HelperLibrary& library, std::string_view value, Type type);

/// `astype`.
[[nodiscard]] std::string cast(HelperLibrary& library, std::string_view value, DType from, Type to);

/// An operation from the table, on operands of `type`.
[[nodiscard]] std::string apply(HelperLibrary& library, graph::Op op, Type type, std::string_view a,
                                std::string_view b);

/// A user's function, applied to each lane. The operands all have the result's width. It may loop
/// or divide, so it must be spared the lanes that hold no element.
[[nodiscard]] std::string apply_function(HelperLibrary& library,
                                         const graph::UserFunction& function, Type result,
                                         const std::vector<std::string>& operands,
                                         std::vector<DType> dtypes, bool live_lanes_only);

}  // namespace clade::compiler
