#include "doctor/devices.hpp"

#include <clade/queue.hpp>
#include <clade/raw/generated/core_functions.hpp>

#include "system/child.hpp"
#include "system/environment.hpp"

#include <sstream>

namespace clade::cli {
namespace {

// From a native program, so that Clade's disk cache cannot hide a broken compiler.
Program uncached_program(const Context& context) {
  const char* source =
      "kernel void square(global int* x) { int i = get_global_id(0); x[i] = i * i; }";
  Status status{};
  raw::cl_program native =
      raw::create_program_with_source(context.native(), 1, &source, nullptr, &status);
  if (status != Status::success) throw Error("create a program: " + to_string(status), status);
  return Program::adopt(native);
}

void run_small_kernel(const Device& device) {
  const Context context(device);
  const Queue queue(context);
  const Program program = uncached_program(context);
  program.build();
  const Buffer<int> squares(context, std::vector{-1, -1, -1, -1});
  queue.launch(program.kernel("square"), Grid{squares.size()}, squares);
  if (queue.read(squares) != std::vector{0, 1, 4, 9}) throw Error("its result is wrong");
}

std::string_view cure_for_kernel(const std::string& device) {
  if (device.find("Portable Computing Language") != std::string::npos && !is_on_path("ld")) {
    return "PoCL needs the linker `ld` on PATH; on Debian or Ubuntu, `apt install binutils`";
  }
  return "update or reinstall this device's driver; CLADE_LOG=trace shows each call";
}

}  // namespace

void check_devices(Report& report, const std::function<std::vector<Device>()>& find) {
  const Trial listed = try_in_child([&] {
    std::string lines;
    for (const Device& device : find()) {
      lines += fmt::format("{} ({})\n", device.name(), device.platform().name());
    }
    return lines;
  });
  if (!listed.passed) {
    report.fault("the devices cannot be listed: " + listed.text,
                 "try each driver alone, with OCL_ICD_VENDORS set to its ICD file");
    return;
  }
  if (listed.text.empty()) {
    report.fault("no driver offers a device",
                 "install your GPU's driver, or PoCL to use the CPU, on Debian or Ubuntu with "
                 "`apt install pocl-opencl-icd`");
  }
  std::istringstream names(listed.text);
  std::size_t index = 0;
  for (std::string name; std::getline(names, name); ++index) {
    const Trial ran = try_in_child([&] {
      set_variable("POCL_KERNEL_CACHE", "0");  // A cached kernel would hide a missing linker.
      run_small_kernel(find().at(index));
      return std::string();
    });
    if (ran.passed) {
      Report::good("a kernel runs on " + name);
    } else {
      report.fault(fmt::format("a kernel fails on {}: {}", name, ran.text), cure_for_kernel(name));
    }
  }
}

}  // namespace clade::cli
