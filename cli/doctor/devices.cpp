#include "doctor/devices.hpp"

#include <clade/queue.hpp>
#include <clade/raw/generated/core_functions.hpp>
#include <clade/runtime/stream.hpp>

#include "doctor/formulas.hpp"
#include "system/child.hpp"
#include "system/environment.hpp"

#include <sstream>
#include <string>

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

/// What Clade needs and the device lacks, or nothing.
std::string missing_requirement(const Device& device) {
  try {
    const Stream stream(device);
    return {};
  } catch (const Unsupported& error) {
    const std::string message = error.what();
    const std::size_t action_end = message.find(": ");
    return action_end == std::string::npos ? message : message.substr(action_end + 2);
  }
}

/// False if the device lacks what Clade needs, and so is passed over.
bool check_device(Report& report, const std::string& name, const std::function<Device()>& find) {
  const ChildResult ran = run_in_child([&] {
    set_variable("POCL_KERNEL_CACHE", "0");  // A cached kernel would hide a missing linker.
    std::string missing = missing_requirement(find());
    if (missing.empty()) run_small_kernel(find());
    return missing;
  });
  if (!ran.passed) {
    report.fault(fmt::format("a kernel fails on {}: {}", name, ran.text), cure_for_kernel(name));
    return true;
  }
  if (!ran.text.empty()) {
    Report::warning(fmt::format("Clade passes over {}: {}", name, ran.text),
                    "install a newer driver for this device, if there is one");
    return false;
  }
  Report::good("a kernel runs on " + name);

  const ChildResult computed = run_in_child([&] {
    set_variable("CLADE_CACHE_MB", "0");
    check_formulas(Stream(find()));
    return std::string();
  });
  if (computed.passed) {
    Report::good("formulas have the right values on " + name);
  } else {
    report.fault(fmt::format("a formula fails on {}: {}", name, computed.text),
                 "update this device's driver, or choose another device with CLADE_DEVICE");
  }
  return true;
}

}  // namespace

void check_devices(Report& report, const std::function<std::vector<Device>()>& find) {
  const ChildResult listed = run_in_child([&] {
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
  bool has_candidate = false;
  for (std::string name; std::getline(names, name); ++index) {
    has_candidate |= check_device(report, name, [&] { return find().at(index); });
  }
  if (index != 0 && !has_candidate) {
    report.fault("no device has what Clade needs",
                 "use another device, or PoCL on the CPU, on Debian or Ubuntu with "
                 "`apt install pocl-opencl-icd`");
  }
}

}  // namespace clade::cli
