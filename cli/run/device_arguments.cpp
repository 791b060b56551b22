#include "run/device_arguments.hpp"

#include "run/images.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace clade::cli {
namespace {

constexpr double min_guard_bytes = 1 << 16;
constexpr double max_guard_bytes = 1 << 28;

double work_items(const Grid& grid) {
  double items = 1;
  for (const std::size_t size : grid.global_sizes()) items *= static_cast<double>(size);
  return items;
}

// The pattern that fills a guard region. Read as floats it gives tiny numbers, which nearly any
// arithmetic changes. It differs between buffers, so that a copy from one guard to another shows.
// Read-only integers get zeros instead, since a kernel may use them as indices.
std::byte guard_byte(const Value& value, std::size_t index) {
  if (value.is_const && kind_of(value.type.dtype()) != DTypeKind::real) return {};
  return static_cast<std::byte>(0xA0 + index % 16);
}

}  // namespace

bool is_simulated(const Device& device) { return device.platform().name() == "Oclgrind"; }

std::string overrun_warning(const Job& job) {
  const Value* longest = nullptr;
  for (const Value& value : job.values) {
    if (value.is_memory() && (longest == nullptr || value.count() > longest->count()))
      longest = &value;
  }
  const double items = work_items(job.grid);
  if (longest == nullptr || items <= static_cast<double>(longest->count())) return {};
  return fmt::format(
      "the grid has {:.0f} work-items, but the longest buffer, {}, has {} elements; the "
      "kernel must skip those beyond it",
      items, longest->name, longest->count());
}

DeviceArguments::DeviceArguments(Queue queue, Job& job)
    : queue_(std::move(queue)),
      values_(job.values),
      buffers_(values_.size()),
      images_(values_.size()) {
  for (std::size_t index = 0; index < values_.size(); ++index) {
    const Value& value = values_[index];
    if (value.role == Role::buffer) {
      add_buffer(value, index, work_items(job.grid));
    } else if (value.role == Role::image) {
      images_[index] = make_image(queue_.context(), value);
      arguments_.emplace_back(images_[index]);
    } else if (value.role == Role::sampler) {
      arguments_.emplace_back(samplers_.emplace_back(queue_.context(), value.sampler));
    } else if (value.role == Role::local) {
      arguments_.push_back(value.is_local_per_item
                               ? Argument::local_per_item(value.local_count, value.type)
                               : Argument::local(value.local_count, value.type));
    } else {
      arguments_.push_back(Argument::value(value.array.bytes()));
    }
  }
}

// Buffers are untyped here: `Value` has already converted them. An empty one is passed as null.
void DeviceArguments::add_buffer(const Value& value, std::size_t index, double items) {
  const std::span<const std::byte> bytes = value.array.bytes();
  const auto size = static_cast<double>(bytes.size());
  const auto available = static_cast<double>(queue_.device().limits().max_allocation_bytes) - size;
  const double beyond = std::max(items * static_cast<double>(value.type.size()) - size, 0.0);
  const double wanted = value.is_constant || items == 0 || is_simulated(queue_.device())
                            ? 0
                            : std::min(min_guard_bytes + beyond, max_guard_bytes);
  const auto guard =
      static_cast<std::size_t>(bytes.empty() ? 0 : std::max(std::min(wanted, available), 0.0));
  Buffer<std::byte>& buffer = buffers_[index];
  buffer = Buffer<std::byte>(queue_.context(), bytes.size() + guard);
  queue_.write(buffer, bytes);
  queue_.fill(buffer, guard_byte(value, index), bytes.size(), guard);
  arguments_.push_back(Argument::buffer(buffer, {}, bytes.size()));
}

void DeviceArguments::restore_inputs() const {
  for (std::size_t index = 0; index < values_.size(); ++index) {
    if (values_[index].is_const) continue;
    if (buffers_[index]) queue_.write(buffers_[index], values_[index].array.bytes());
    if (images_[index]) queue_.write(images_[index], values_[index].array.bytes());
  }
}

std::vector<std::byte> DeviceArguments::contents(std::size_t index) const {
  if (images_[index]) return queue_.read<std::byte>(images_[index]);
  return queue_.read(buffers_[index], 0, values_[index].array.bytes().size());
}

void DeviceArguments::read_back(std::size_t index) const {
  std::ranges::copy(contents(index), values_[index].array.bytes().begin());
}

bool DeviceArguments::has_changed(std::size_t index) const {
  return !std::ranges::equal(contents(index), values_[index].array.bytes());
}

void DeviceArguments::check_guards() const {
  for (std::size_t index = 0; index < values_.size(); ++index) {
    const Value& value = values_[index];
    if (!buffers_[index] || value.is_const) continue;
    const std::size_t size = value.array.bytes().size();
    const std::vector<std::byte> guard =
        queue_.read(buffers_[index], size, buffers_[index].size() - size);
    const auto written = std::ranges::find_if(
        guard, [&](std::byte each) { return each != guard_byte(value, index); });
    if (written == guard.end()) continue;
    throw Error(fmt::format(
        "the kernel wrote {0}[{1}], but {0} has {2} elements; check --global, or "
        "find the line with `clade check -- clade run ...`",
        value.name, (size + static_cast<std::size_t>(written - guard.begin())) / value.type.size(),
        value.count()));
  }
}

}  // namespace clade::cli
