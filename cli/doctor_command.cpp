#include <clade/raw/loader.hpp>

#include "commands.hpp"
#include "doctor/devices.hpp"
#include "doctor/drivers.hpp"
#include "options.hpp"
#include "text.hpp"

#include <memory>

namespace clade::cli {
namespace {

void examine(const DeviceOption& device) {
  Report report;
  const raw::Loader& loader = raw::loader();
  if (loader.found) {
    Report::good("loader " + (loader.name.empty() ? "already in the process" : loader.name));
  } else {
    const std::size_t advice = loader.problem.rfind("; install");
    report.fault(loader.problem.substr(0, advice), loader.problem.substr(advice + 2));
  }
  check_drivers(report);
  if (loader.found) {
    check_devices(report,
                  [&] { return device.is_given() ? std::vector{device.find()} : devices(); });
  }
  if (report.faults() == 0) return;
  throw Error("found " + counted(report.faults(), "fault"));
}

}  // namespace

void add_doctor_command(CLI::App& app) {
  const auto device = std::make_shared<DeviceOption>();
  CLI::App& command = *app.add_subcommand(
      "doctor", "Check the loader, the drivers and each device, and give cures");
  device->add_to(command);
  command.footer("Example:\n  clade doctor");
  command.callback([device] { examine(*device); });
}

}  // namespace clade::cli
