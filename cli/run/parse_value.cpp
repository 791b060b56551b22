#include "run/parse_value.hpp"

#include <clade/base/error.hpp>
#include <clade/io.hpp>

#include "path.hpp"
#include "run/images.hpp"
#include "run/numbers.hpp"
#include "run/patterns.hpp"
#include "run/pixels.hpp"
#include "run/structs.hpp"
#include "text.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <set>

namespace clade::cli {
namespace {

Role role_of(const Parameter& parameter) {
  if (parameter.kind == ParameterKind::value) return Role::by_value;
  if (parameter.kind == ParameterKind::sampler) return Role::sampler;
  if (parameter.image_kind == ImageKind::image2d) return Role::image;
  if (parameter.kind != ParameterKind::pointer) {
    throw Unsupported("`clade run` passes only values, pointers, image2d_t and sampler_t");
  }
  return parameter.address_space == AddressSpace::local ? Role::local : Role::buffer;
}

void require_number_type(const Value& value) {
  if (value.type.kind() == ElementType::Kind::number) return;
  throw UsageError("give a .npy file, whose bytes go as they are, or zeros:N");
}

void load_local(Value& value, std::string_view text) {
  value.is_local_per_item = take_prefix(text, "local-per-item:");
  const bool has_prefix = value.is_local_per_item || take_prefix(text, "local:");
  const auto count = has_prefix ? parse_count(text) : std::nullopt;
  if (!count) {
    throw UsageError("local memory is given as local:N, for N elements, or as local-per-item:N");
  }
  value.local_count = *count;
}

// "N", "WxH" or "WxHxCHANNELS", in elements.
void load_zeros(Value& value, std::string_view text, const Device& device) {
  std::vector<std::size_t> sizes = parse_sizes(text);
  auto bytes = static_cast<double>(value.type.size());
  for (const std::size_t size : sizes) bytes *= static_cast<double>(size);
  const std::uint64_t limit = device.limits().max_allocation_bytes;
  if (bytes > static_cast<double>(limit)) {
    throw OutOfMemory(fmt::format("that is {:.0f} bytes, but a buffer on {} holds at most {}",
                                  bytes, device.name(), limit));
  }
  if (sizes.size() > 1) {
    value.extent = {sizes[0], sizes[1]};
    std::swap(sizes[0], sizes[1]);
  }
  if (value.type.lanes() > 1) sizes.push_back(value.type.lanes());
  if (value.type.kind() == ElementType::Kind::record) sizes.push_back(value.type.size());
  value.assign(HostArray(value.type.dtype(), sizes));
}

// An array's rows and columns are an extent, unless the second axis is only the lanes of a vector.
void assign_array(Value& value, HostArray array) {
  if (value.role == Role::image && array.shape().rank() == 2) value.type = value.type.dtype();
  value.assign(std::move(array));
  const Shape& shape = value.shown_shape;
  if (shape.rank() == 2 || shape.rank() == 3) {
    const Extent extent{static_cast<std::size_t>(shape[1]), static_cast<std::size_t>(shape[0])};
    if (value.count() >= extent.area()) value.extent = extent;
  }
}

void load_array(Value& value, const std::string& path) {
  HostArray array = read_npy(path);
  const DType stored = array.dtype();
  if (value.type.kind() == ElementType::Kind::untyped) value.type = stored;
  assign_array(value, std::move(array));
  // `clade tune` reads the file again for each setting, but one note is enough.
  static std::set<std::string> noted;
  if (stored != value.shown_dtype && noted.insert(value.name + '=' + path).second) {
    fmt::print(stderr, "clade: note: {} holds {}, converted to {} for {}\n", path,
               to_string(stored), to_string(value.shown_dtype), value.name);
  }
}

void load_picture(Value& value, std::string_view path) {
  require_number_type(value);
  const bool as_grey = take_prefix(path, grey_prefix);
  if (value.role == Role::image && as_grey) value.type = value.type.dtype();
  const HostArray pixels = read_pixels(std::string(path));
  value.assign(to_samples(pixels, value.type, as_grey));
  value.extent = {static_cast<std::size_t>(pixels.shape()[1]),
                  static_cast<std::size_t>(pixels.shape()[0])};
  value.picture_bits = pixels.dtype() == DType::u16 ? 16 : 8;
}

void load_numbers(Value& value, std::string_view text) {
  if (value.layout) {
    value.has_members_given = true;
    return value.assign(parse_structs(text, *value.layout));
  }
  require_number_type(value);
  const bool fills_vector =
      value.role == Role::by_value && text.find_first_of(",[({") == std::string_view::npos;
  const std::vector copies(fills_vector ? value.type.lanes() : 1, text);
  assign_array(value, parse_numbers(fmt::to_string(fmt::join(copies, ",")), value.type.dtype()));
}

void load_value(Value& value, std::string_view text, const Device& device, std::uint64_t seed) {
  const std::string extension = file_extension(text);
  if (value.role == Role::local) {
    load_local(value, text);
  } else if (value.role == Role::sampler) {
    value.sampler = parse_sampler(text);
  } else if (text.starts_with("local:") || text.starts_with("local-per-item:")) {
    throw UsageError("local:N serves only a pointer to local memory");
  } else if (const std::optional<Pattern> pattern = take_pattern(text)) {
    load_zeros(value, text, device);
    fill_with(value, *pattern, seed);
    value.has_members_given = pattern != Pattern::zeros && value.layout;
  } else if (extension == ".npy") {
    load_array(value, std::string(text));
  } else if (extension == ".png" || extension == ".jpg" || extension == ".jpeg") {
    load_picture(value, text);
  } else {
    load_numbers(value, text);
  }
}

Value read_value(const Parameter& parameter, std::string_view text, const ValueContext& context,
                 std::size_t position) {
  Value value;
  value.name = parameter.name;
  value.role = role_of(parameter);
  value.is_const = parameter.is_const;
  value.is_constant = parameter.address_space == AddressSpace::constant;
  value.layout = parameter.layout;
  value.type = parameter.element_type.value_or(ElementType());
  if (value.role == Role::image) value.type = {channel_dtype(text, context.usage, value.name), 4};
  load_value(value, text, context.device, (context.seed << 16U) + position);
  if (value.role == Role::by_value && parameter.element_type && value.count() != 1) {
    throw UsageError("it takes one {}, but got {} {}", parameter.type_name,
                     value.has_members_given
                         ? value.count()
                         : static_cast<std::size_t>(value.shown_shape.element_count()),
                     value.has_members_given ? "structs" : "numbers");
  }
  if (value.role == Role::image && (!value.extent || value.extent->area() != value.count())) {
    throw UsageError("an image takes a picture, zeros:WxH, or an array of shape [H,W] or [H,W,4]");
  }
  return value;
}

}  // namespace

Value parse_value(const Parameter& parameter, std::string_view text, const ValueContext& context,
                  std::size_t position) {
  const auto named = [&](const std::exception& error) {
    return fmt::format("argument {} ({}): {}", parameter.name, qualified_type(parameter),
                       error.what());
  };
  try {
    return read_value(parameter, text, context, position);
  } catch (const UsageError& error) {
    throw UsageError("{}", named(error));
  } catch (const Error& error) {
    throw Error(named(error), error.status());
  }
}

}  // namespace clade::cli
