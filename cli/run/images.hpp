#pragma once

#include <clade/memory.hpp>

#include "run/kernel_usage.hpp"
#include "run/value.hpp"

#include <string>
#include <string_view>

// Image and sampler parameters.
namespace clade::cli {

/// The dtype of an image's channels. A prefix "float:", "int:" or "uint:" decides, and is removed
/// from `text`. Without one, the kernel's calls decide; if they disagree, it throws `UsageError`.
[[nodiscard]] DType channel_dtype(std::string_view& text, const KernelUsage& usage,
                                  const std::string& image);

/// A 2D image of the value's elements, each of which is a pixel of one or four channels.
[[nodiscard]] Image make_image(const Context& context, const Value& value);

/// The sampler that a list such as "linear,repeat,normalized" describes.
[[nodiscard]] SamplerProperties parse_sampler(std::string_view text);

}  // namespace clade::cli
