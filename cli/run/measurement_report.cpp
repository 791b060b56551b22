#include "run/measurement_report.hpp"

#include <fmt/format.h>

namespace clade::cli {
namespace {

double median_milliseconds(const Measurement& measured) {
  return measured.milliseconds[measured.milliseconds.size() / 2];
}

std::optional<double> gigabytes_per_second(const Measurement& measured) {
  if (median_milliseconds(measured) == 0) return std::nullopt;
  return static_cast<double>(measured.moved_bytes) / median_milliseconds(measured) / 1e6;
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

std::string three_digits(double number) {
  return number >= 100 ? fmt::format("{:.0f}", number) : fmt::format("{:.3g}", number);
}

}  // namespace

void print_measurement(const Job& job, const Measurement& measured) {
  const Grid& grid = measured.grid;
  const std::vector<double>& times = measured.milliseconds;
  fmt::print(
      "device: {}\nkernel: {} over {}, {:.3f} ms{}\n", job.context.device.name(),
      job.signature.name, to_string(job.grid.groups() == Grid::Groups::automatic ? job.grid : grid),
      median_milliseconds(measured),
      times.size() == 1
          ? ""
          : fmt::format(" (median of {} runs, best {:.3f} ms)", times.size(), times.front()));
  if (!grid.local_sizes().empty())
    fmt::print("local size: {}\n", fmt::join(grid.local_sizes(), "x"));
  if (const auto speed = gigabytes_per_second(measured); speed && measured.copy_bytes_per_second) {
    fmt::print("bandwidth: {} GB/s for {} bytes; a copy of as many reaches {} GB/s\n",
               three_digits(*speed), measured.moved_bytes,
               three_digits(*measured.copy_bytes_per_second / 1e9));
  }
  const KernelResources& used = measured.resources;
  fmt::print("memory: {} bytes local, {} private{}{}\n", used.local_memory_bytes,
             used.private_memory_bytes,
             used.registers ? fmt::format(", {} registers", *used.registers) : "",
             used.spill_bytes ? fmt::format(", {} bytes spilled", *used.spill_bytes) : "");
}

void add_measurement(Json& json, const Measurement& measured) {
  const Grid& grid = measured.grid;
  json["global"] = grid.global_sizes();
  json["local"] = grid.local_sizes().empty() ? Json() : Json(grid.local_sizes());
  json["runs"] = measured.milliseconds.size();
  json["milliseconds"] = median_milliseconds(measured);
  json["best_milliseconds"] = measured.milliseconds.front();
  json["bytes"] = measured.moved_bytes;
  json["gb_per_second"] = or_null(gigabytes_per_second(measured));
  json["copy_gb_per_second"] =
      measured.copy_bytes_per_second ? Json(*measured.copy_bytes_per_second / 1e9) : Json();
  json["local_memory_bytes"] = measured.resources.local_memory_bytes;
  json["private_memory_bytes"] = measured.resources.private_memory_bytes;
  json["registers"] = or_null(measured.resources.registers);
  json["spill_bytes"] = or_null(measured.resources.spill_bytes);
}

}  // namespace clade::cli
