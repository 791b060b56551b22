#include <clade/memory/image.hpp>
#include <clade/memory/memory_object.hpp>

#include "device/feature.hpp"
#include "memory/buffer_state.hpp"
#include "memory/image_state.hpp"
#include "memory/native_image.hpp"
#include "memory/region.hpp"

#include <algorithm>

namespace clade {
namespace {

using detail::ImageState;

/// Everything that an image is made from.
struct ImageRecipe {
  Context context;
  ImageFormat format;
  ImageDescriptor descriptor;
  MemFlags flags{};
  MemoryProperties properties{};
  const void* host_memory = nullptr;
  std::shared_ptr<detail::MemoryState> parent{};
  Pitch pitch{};  ///< Of the host memory or the parent.
};

std::string creating_image(const ImageDescriptor& descriptor) {
  return "create an " + to_string(descriptor);
}

std::vector<ImageFormat> list_image_formats(const Context& context, ImageKind kind,
                                            MemFlags flags) {
  const auto has_images = [](const Device& device) { return device.supports(Feature::images); };
  if (std::ranges::none_of(context.devices(), has_images)) return {};
  const auto list = [&](std::uint32_t capacity, raw::ImageFormat* formats, std::uint32_t* count) {
    raw::check(raw::get_supported_image_formats(context.native(), flags, detail::to_native(kind),
                                                capacity, formats, count),
               "list the formats of an {}", to_string(kind));
  };
  std::uint32_t count = 0;
  list(0, nullptr, &count);
  std::vector<raw::ImageFormat> natives(count);
  if (count != 0) list(count, natives.data(), nullptr);
  std::vector<ImageFormat> formats;
  formats.reserve(count);
  for (const auto& [order, type] : natives) formats.emplace_back(order, type);
  return formats;
}

Region largest_image(const Device& device, ImageKind kind) {
  const std::size_t width = device.info<DeviceInfo::image2d_max_width>();
  const std::size_t height = device.info<DeviceInfo::image2d_max_height>();
  const std::size_t layers = device.info<DeviceInfo::image_max_array_size>();
  switch (kind) {
    case ImageKind::image1d: return Region(width);
    case ImageKind::image1d_buffer: return Region(device.info<DeviceInfo::image_max_buffer_size>());
    case ImageKind::image1d_array: return Region(width, layers);
    case ImageKind::image2d: return Region(width, height);
    case ImageKind::image2d_array: return Region(width, height, layers);
    case ImageKind::image3d: break;
  }
  return Region(device.info<DeviceInfo::image3d_max_width>(),
                device.info<DeviceInfo::image3d_max_height>(),
                device.info<DeviceInfo::image3d_max_depth>());
}

void check_image_size(const ImageRecipe& recipe, const std::string& action) {
  const Region& wanted = recipe.descriptor.region();
  if (wanted.empty()) {
    throw ArgumentError(action + ": an image cannot be empty", Status::invalid_image_size);
  }
  std::string limit;
  for (const Device& device : recipe.context.devices()) {
    const Region largest = largest_image(device, recipe.descriptor.kind());
    if (std::ranges::equal(wanted.extent(), largest.extent(), std::less_equal())) return;
    limit = fmt::format("\"{}\" allows at most {}", device.name(), to_string(largest));
  }
  throw ArgumentError(fmt::format("{}: {}", action, limit), Status::invalid_image_size);
}

void check_image_format(const ImageRecipe& recipe, const std::string& action) {
  const MemFlags access =
      recipe.flags & (MemFlags::read_write | MemFlags::read_only | MemFlags::write_only);
  const auto offered = list_image_formats(recipe.context, recipe.descriptor.kind(), access);
  if (std::ranges::count(offered, recipe.format) != 0) return;
  throw Unsupported(
      fmt::format("{}: \"{}\" has no format {} for {}; see supported_image_formats", action,
                  recipe.context.device().name(), to_string(recipe.format), to_string(access)),
      Status::image_format_not_supported);
}

Image create_image(const ImageRecipe& recipe, Origin origin) {
  const std::string action = creating_image(recipe.descriptor);
  detail::require(recipe.context, Feature::images, action);
  if (recipe.descriptor.kind() == ImageKind::image1d_buffer && !recipe.parent) {
    throw ArgumentError(action + ": it needs a buffer; use Image::over");
  }
  check_image_size(recipe, action);
  check_image_format(recipe, action);

  const raw::ImageFormat format{recipe.format.order(), recipe.format.type()};
  raw::ImageDesc shape = detail::to_native(recipe.descriptor, recipe.pitch);
  if (recipe.parent) shape.mem_object = recipe.parent->native.get();
  void* const host = const_cast<void*>(recipe.host_memory);
  Status status{};
  detail::Owned<raw::cl_mem> memory(
      recipe.properties.empty()
          ? raw::create_image(recipe.context.native(), recipe.flags, &format, &shape, host, &status)
          : raw::create_image_with_properties(recipe.context.native(),
                                              recipe.properties.encode().data(), recipe.flags,
                                              &format, &shape, host, &status));
  raw::check(status, "{}", action);
  auto image = detail::make_handle<Image, ImageState>(
      recipe.context, std::move(memory), recipe.flags, recipe.format, recipe.descriptor, origin);
  detail::state_of(image).parent = recipe.parent;
  return image;
}

// Drivers may touch the padding after the last row, so the memory must include it.
Pitch pitch_of_pixels(const ImageRecipe& recipe, std::size_t available, std::string_view memory) {
  const std::string action = creating_image(recipe.descriptor);
  const Region& region = recipe.descriptor.region();
  const std::size_t pixel = recipe.format.pixel_bytes();
  const Pitch pitch =
      detail::checked_pitch(action, region, pixel, recipe.descriptor.pitch(), available, memory);
  if (region.empty()) return pitch;
  if (pitch.row_bytes() % pixel != 0 || pitch.slice_bytes() % pitch.row_bytes() != 0) {
    throw ArgumentError(
        fmt::format("{}: a row pitch of {} bytes must be whole {}-byte pixels, and a slice pitch "
                    "of {} whole rows",
                    action, pitch.row_bytes(), pixel, pitch.slice_bytes()));
  }
  if (pitch.slice_bytes() > available / region.extent()[2]) {
    throw ArgumentError(fmt::format("{}: with its padding it needs {} bytes, but {} has {}", action,
                                    pitch.slice_bytes() * region.extent()[2], memory, available));
  }
  return pitch;
}

ImageRecipe image_recipe(const Context& context, ImageFormat format,
                         const ImageDescriptor& descriptor, const MemoryOptions& options,
                         detail::HostContents contents = {}, std::size_t contents_bytes = 0) {
  ImageRecipe recipe{.context = context,
                     .format = format,
                     .descriptor = descriptor,
                     .flags = detail::creation_flags(context, options, contents),
                     .properties = options.properties(),
                     .host_memory = contents.address};
  if (contents.flag != MemFlags{}) {
    recipe.pitch = pitch_of_pixels(recipe, contents_bytes, "the host memory");
  }
  return recipe;
}

void check_row_alignment(const ImageRecipe& recipe) {
  for (const Device& device : recipe.context.devices()) {
    if (!device.supports(Feature::image_over_buffer)) continue;
    const std::size_t alignment = std::max(1U, device.info<DeviceInfo::image_pitch_alignment>()) *
                                  recipe.format.pixel_bytes();
    if (recipe.pitch.row_bytes() % alignment == 0) continue;
    throw ArgumentError(
        fmt::format("{}: its row pitch is {} bytes, but \"{}\" needs a multiple of {}",
                    creating_image(recipe.descriptor), recipe.pitch.row_bytes(), device.name(),
                    alignment),
        Status::invalid_image_format_descriptor);
  }
}

}  // namespace

Image::Image(const Context& context, ImageFormat format, const ImageDescriptor& descriptor,
             const MemoryOptions& options, Origin origin)
    : Image(create_image(image_recipe(context, format, descriptor, options), origin)) {}

Image Image::copy_of(const Context& context, ImageFormat format, const ImageDescriptor& descriptor,
                     std::span<const std::byte> pixels, const MemoryOptions& options,
                     Origin origin) {
  return create_image(image_recipe(context, format, descriptor, options,
                                   {pixels.data(), MemFlags::copy_host_ptr}, pixels.size()),
                      origin);
}

Image Image::wrap_bytes(const Context& context, ImageFormat format,
                        const ImageDescriptor& descriptor, std::span<std::byte> pixels,
                        const MemoryOptions& options, Origin origin) {
  return create_image(image_recipe(context, format, descriptor, options,
                                   {pixels.data(), MemFlags::use_host_ptr}, pixels.size()),
                      origin);
}

Image Image::over(const AnyBuffer& buffer, ImageFormat format, const ImageDescriptor& descriptor,
                  Origin origin) {
  const std::string action = creating_image(descriptor) + " over a buffer";
  ImageRecipe recipe{.context = buffer.context(),
                     .format = format,
                     .descriptor = descriptor,
                     .flags = detail::inherited_flags(detail::state_of(buffer)),
                     .parent = detail::shared_state_of(buffer)};
  const Pitch pitch = pitch_of_pixels(recipe, buffer.size_bytes(), "the buffer");
  if (descriptor.kind() == ImageKind::image2d) {
    detail::require(recipe.context, Feature::image_over_buffer, action);
    recipe.pitch = pitch;
    check_row_alignment(recipe);
  } else if (descriptor.kind() != ImageKind::image1d_buffer) {
    throw ArgumentError(action + ": only an image1d_buffer or an image2d can lie over one",
                        Status::invalid_image_descriptor);
  }
  return create_image(recipe, origin);
}

Image Image::over(const Image& image, ChannelOrder order, Origin origin) {
  const ImageState& base = detail::state_of(image);
  const std::string action =
      fmt::format("view an {} as {}", to_string(base.descriptor), to_string(order));
  detail::require(base.context, Feature::image_over_image, action);
  const ImageFormat format(order, base.format.type());
  if (base.descriptor.kind() != ImageKind::image2d || format.pixel_bytes() != base.pixel_bytes) {
    throw ArgumentError(action + ": it must be an image2d with as many channels",
                        Status::invalid_image_format_descriptor);
  }
  return create_image({.context = base.context,
                       .format = format,
                       .descriptor = base.descriptor,
                       .flags = detail::inherited_flags(base),
                       .parent = detail::shared_state_of(image),
                       .pitch = Pitch(image.info<ImageInfo::row_pitch>())},
                      origin);
}

Image Image::retain(raw::cl_mem memory, Origin origin) {
  return adopt(detail::retained(memory), origin);
}

Image Image::adopt(raw::cl_mem memory, Origin origin) {
  auto owned = detail::adopted(memory);
  const ImageDescriptor descriptor = detail::read_descriptor(memory);
  auto image = detail::make_handle<Image, ImageState>(
      detail::ask<MemInfo::context>(memory), std::move(owned), detail::ask<MemInfo::flags>(memory),
      detail::ask<ImageInfo::format>(memory), descriptor, origin);
  MemoryObject base = detail::ask<MemInfo::associated_memobject>(memory);
  if (!base) base = detail::ask<ImageInfo::buffer>(memory);
  if (base.buffer()) detail::state_of(image).parent = detail::shared_state_of(base.buffer());
  if (base.image()) detail::state_of(image).parent = detail::shared_state_of(base.image());
  return image;
}

ImageFormat Image::format() const { return detail::state_of(*this).format; }

ImageDescriptor Image::descriptor() const { return detail::state_of(*this).descriptor; }

MemoryObject Image::parent() const {
  const auto& base = detail::state_of(*this).parent;
  if (!base) return {};
  if (base->kind() == ObjectKind::image) return detail::HandleAccess::wrap<Image>(base);
  return detail::HandleAccess::wrap<AnyBuffer>(base);
}

std::vector<ImageFormat> supported_image_formats(const Context& context, ImageKind kind,
                                                 MemoryAccess access) {
  return list_image_formats(context, kind, detail::to_flags(access));
}

std::vector<ImageFormat> read_write_image_formats(const Context& context, ImageKind kind) {
  if (context.device().version() < Version{2, 0}) return {};
  return list_image_formats(context, kind, MemFlags::kernel_read_and_write);
}

}  // namespace clade
