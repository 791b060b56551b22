#include "run/outputs.hpp"

#include <clade/base/error.hpp>
#include <clade/io.hpp>

#include "output_paths.hpp"
#include "path.hpp"
#include "run/arguments.hpp"
#include "run/numbers.hpp"
#include "run/pixels.hpp"
#include "text.hpp"
#include "usage_error.hpp"

#include <algorithm>
#include <filesystem>

namespace clade::cli {
namespace {

// The first size that fits: the buffer's own, the grid's, or that of another argument.
Extent picture_extent(const Value& value, std::span<const Value> values, const Grid& grid) {
  std::vector<std::optional<Extent>> candidates{value.extent};
  if (grid.rank() == 2)
    candidates.emplace_back(Extent{grid.global_sizes()[0], grid.global_sizes()[1]});
  for (const Value& other : values) candidates.push_back(other.extent);

  const auto samples = static_cast<std::size_t>(value.shown_shape.element_count());
  for (const std::optional<Extent>& extent : candidates) {
    if (!extent || !is_picture_of(samples, *extent)) continue;
    if (value.type.lanes() == 1 || value.count() == extent->area()) return *extent;
  }
  throw UsageError(
      "--save {}: its {} numbers are not 1, 3 or 4 for each pixel of any size given; make it with "
      "zeros:WxH, or save it as .npy",
      value.name, samples);
}

// A picture keeps its own depth. Another buffer takes that of the deepest picture given.
int picture_bits(const Value& value, std::span<const Value> values) {
  if (value.is_picture()) return value.picture_bits;
  return std::max(8, std::ranges::max_element(values, {}, &Value::picture_bits)->picture_bits);
}

void require_output_folder(const std::string& path) {
  const std::filesystem::path folder = std::filesystem::absolute(to_path(path)).parent_path();
  if (!is_directory(folder)) {
    throw Error(fmt::format("write \"{}\": there is no folder {}", path, path_text(folder)));
  }
  if (std::filesystem::is_directory(to_path(path))) {
    throw Error(fmt::format("write \"{}\": it is a folder", path));
  }
}

Output plan_save(std::string_view word, const Signature& signature, std::span<const Value> values,
                 const Grid& grid) {
  auto [name, path] = split_assignment(signature, word);
  Output output{.selection = select(signature, values, name), .form = Output::Form::npy};
  const std::size_t index = output.selection.index;
  const std::string extension = file_extension(path);
  if (extension == ".png" && !output.selection.member) {
    output.form = Output::Form::png;
    output.as_grey = take_prefix(path, grey_prefix);
    output.extent = picture_extent(values[index], values, grid);
    output.picture_bits = picture_bits(values[index], values);
  } else if (extension != ".npy") {
    throw UsageError("--save {}: the file's name must end in .npy{}", word,
                     output.selection.member ? "" : " or .png");
  }
  output.path = path;
  require_output_folder(output.path);
  return output;
}

void save_picture(const Output& output, const HostArray& samples) {
  const Pixels pixels = to_pixels(samples, output.extent, output.as_grey, output.picture_bits);
  write_png(output.path, pixels.levels);
  if (pixels.clamped == 0) return;
  fmt::print(stderr, "clade: note: clamped {} to the range of {}; a .npy file keeps every value\n",
             counted(pixels.clamped, "number"), output.path);
}

// JSON has no number for what is not finite, and writes a complex one as a list.
Json as_json(const HostArray& array) {
  std::string text;
  const std::string numbers = format_numbers(array);
  for (std::string_view rest = numbers; !rest.empty();) {
    const std::string_view item =
        rest.substr(0, std::max<std::size_t>(rest.find_first_of("[](),"), 1));
    rest.remove_prefix(item.size());
    const bool is_word = item.ends_with("nan") || item.ends_with("inf");
    text += is_word ? fmt::format("\"{}\"", item) : item == "(" ? "[" : item == ")" ? "]" : item;
  }
  return Json::parse(text);
}

}  // namespace

std::vector<Output> plan_outputs(const Job& job, std::span<const std::string> prints,
                                 std::span<const std::string> saves) {
  std::vector<Output> outputs;
  for (const std::string& name : prints) {
    const Selection selection = select(job.signature, job.values, name);
    const Value& value = job.values[selection.index];
    if (selection.member || !value.has_members_given) outputs.push_back({selection});
    if (selection.member || !value.layout) continue;
    for (const Field& field : value.fields()) outputs.push_back({{selection.index, field}});
  }
  std::vector<std::string> paths;
  for (const std::string& word : saves) {
    outputs.push_back(plan_save(word, job.signature, job.values, job.grid));
    paths.push_back(outputs.back().path);
  }
  require_separate_files(paths, job.sources);
  return outputs;
}

void write_output(const Output& output, std::span<const Value> values, Json* json) {
  const std::string name = output.selection.name(values);
  const HostArray result = output.selection.read(values);
  if (output.form == Output::Form::npy) write_npy(output.path, result);
  if (output.form == Output::Form::png) save_picture(output, result);
  const bool is_saved = output.form != Output::Form::text;
  if (json == nullptr) {
    fmt::print("{}\n", is_saved ? fmt::format("saved {} to {}", name, output.path)
                                : fmt::format("{} = {}", name, format_numbers(result)));
  } else if (is_saved) {
    (*json)["saved"].push_back({{"name", name}, {"file", output.path}});
  } else {
    (*json)["printed"][name] = as_json(result);
  }
}

}  // namespace clade::cli
