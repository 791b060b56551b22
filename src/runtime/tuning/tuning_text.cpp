#include <clade/base/error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "runtime/tuning/tuning_table.hpp"

namespace clade::detail {
namespace {

constexpr std::string_view table_format = "clade tuning table";
constexpr int table_version = 1;
constexpr int max_table_depth = 8;
// The parser's time grows with the square of this.
constexpr int max_table_objects = 5000;

[[noreturn]] void refuse_table(const std::string& reason) {
  throw Error(reason, Status::invalid_value);
}

nlohmann::json parse_bounded_json(std::string_view text) {
  using Event = nlohmann::json::parse_event_t;
  int objects = 0;
  return nlohmann::json::parse(text, [&](int depth, Event event, nlohmann::json& /*value*/) {
    if (depth > max_table_depth) refuse_table("it is nested too deeply to be a tuning table");
    if (event == Event::object_start && ++objects > max_table_objects) {
      refuse_table(fmt::format("it has more than {} entries, the limit", max_table_objects));
    }
    return true;
  });
}

// The library would round or wrap other numbers without a word.
std::int64_t whole_number(const nlohmann::json& value) {
  if (value.is_number_float() ||
      (value.is_number_unsigned() && value.get<std::uint64_t>() > INT64_MAX)) {
    refuse_table(fmt::format("{} is not a whole number of 64 bits", value.dump()));
  }
  return value.get<std::int64_t>();
}

const nlohmann::json::object_t& members_of(const nlohmann::json& value) {
  if (!value.is_object())
    refuse_table(fmt::format("expected an object, but got {}", value.type_name()));
  return value.get_ref<const nlohmann::json::object_t&>();
}

TuningTable table_from(const nlohmann::json& document) {
  if (!document.is_object() || !document.contains("format") ||
      document["format"].get<std::string>() != table_format) {
    refuse_table("it is not a tuning table");
  }
  if (const auto version = whole_number(document.at("version")); version != table_version) {
    refuse_table(fmt::format("it has version {}, but this Clade reads only version {}", version,
                             table_version));
  }
  TuningTable table;
  for (const auto& [device, kernels] : members_of(document.at("devices"))) {
    for (const auto& [kernel, knobs] : members_of(kernels)) {
      Setting& setting = table[device][kernel];
      for (const auto& [knob, value] : members_of(knobs)) setting[knob] = whole_number(value);
    }
  }
  return table;
}

}  // namespace

TuningTable parse_tuning_table(std::string_view text) {
  try {
    return table_from(parse_bounded_json(text));
  } catch (const nlohmann::json::exception& error) {
    refuse_table(error.what());
  }
}

std::string tuning_table_text(const TuningTable& table) {
  const nlohmann::ordered_json document{
      {"format", table_format}, {"version", table_version}, {"devices", table}};
  return document.dump(2) + "\n";
}

}  // namespace clade::detail
