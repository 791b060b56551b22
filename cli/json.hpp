#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace clade::cli {

using Json = nlohmann::ordered_json;

/// Prints valid JSON even where a name or a log is not valid UTF-8.
inline void print_json(const Json& json) {
  fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
}

}  // namespace clade::cli
