#include "doctor/drivers.hpp"

#include "system/child.hpp"
#include "system/environment.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace clade::cli {
namespace {

namespace fs = std::filesystem;

/// A library that the loader is told of.
struct Registration {
  std::string source;  ///< The ICD file, or the variable.
  std::string library;
};

struct GpuDriver {
  std::string_view vendor;
  std::string_view library;
  std::string_view icd_file;
};

constexpr std::array known_gpu_drivers{
    GpuDriver{"NVIDIA", "libnvidia-opencl.so.1", "nvidia.icd"},
    GpuDriver{"AMD", "libamdocl64.so", "amdocl64.icd"},
    GpuDriver{"AMD", "/opt/rocm/lib/libamdocl64.so", "amdocl64.icd"},
    GpuDriver{"Intel", "/usr/lib/x86_64-linux-gnu/intel-opencl/libigdrcl.so", "intel.icd"},
    GpuDriver{"Mesa", "libRusticlOpenCL.so.1", "rusticl.icd"}};

std::string variable_or(const char* name, const std::string& otherwise) {
  const char* const value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : otherwise;
}

fs::path vendors_folder() { return variable_or("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors"); }

// OCL_ICD_VENDORS replaces the folder with another, with one ICD file, or with a library.
fs::path vendors_in_force() { return variable_or("OCL_ICD_VENDORS", vendors_folder()); }

Registration read_icd_file(const fs::path& file) {
  std::string library;
  std::getline(std::ifstream(file), library);
  return {file, library};
}

std::vector<Registration> find_registrations() {
  std::vector<Registration> found;
  const fs::path vendors = vendors_in_force();
  std::error_code unreadable;
  if (fs::is_directory(vendors, unreadable)) {
    for (const auto& entry : fs::directory_iterator(vendors, unreadable)) {
      if (entry.path().extension() == ".icd") found.push_back(read_icd_file(entry.path()));
    }
    std::ranges::sort(found, {}, &Registration::source);
  } else if (vendors.extension() == ".icd") {
    found.push_back(
        read_icd_file(vendors.has_parent_path() ? vendors : vendors_folder() / vendors));
  } else if (vendors != vendors_folder()) {
    found.push_back({"OCL_ICD_VENDORS", vendors});
  }
  std::istringstream names(variable_or("OCL_ICD_FILENAMES", ""));
  for (std::string library; std::getline(names, library, ':');) {
    found.push_back({"OCL_ICD_FILENAMES", library});
  }
  return found;
}

ChildResult try_to_load(const std::string& library) {
  return run_in_child([&] {
    if (!exports_any(library, {"clGetExtensionFunctionAddress", "clIcdGetPlatformIDsKHR"})) {
      throw std::runtime_error("it is not an OpenCL driver");
    }
    return std::string();
  });
}

std::string cure_for_loading(const Registration& driver, std::string_view reason) {
  if (reason.find("GLIBCXX") != std::string_view::npos ||
      reason.find("CXXABI") != std::string_view::npos) {
    return "it needs a newer libstdc++; put one in a folder of its own on LD_LIBRARY_PATH";
  }
  return fmt::format("install the driver again with the libraries that it needs, or remove {}",
                     driver.source);
}

void check_registration(Report& report, const Registration& driver) {
  if (driver.library.empty()) {
    report.fault(driver.source + " is empty or cannot be read", "write a driver's library into it");
  } else if (driver.library.ends_with('\r') || driver.library.starts_with("\xEF\xBB\xBF")) {
    report.fault(driver.source + " has a CRLF line ending or a byte order mark",
                 "save it without; the loader takes them for part of the library's name");
  } else if (const ChildResult loaded = try_to_load(driver.library); loaded.passed) {
    Report::good(fmt::format("driver {} ({})", driver.library, driver.source));
  } else {
    report.fault(
        fmt::format("driver {} ({}) fails to load: {}", driver.library, driver.source, loaded.text),
        cure_for_loading(driver, loaded.text));
  }
}

// "libamdocl64" for any path and version of that library.
std::string library_stem(const fs::path& library) {
  const std::string name = library.filename();
  return name.substr(0, name.find('.'));
}

void check_unregistered_gpu_drivers(std::vector<Registration> seen) {
  const fs::path folder = is_directory(vendors_in_force()) ? vendors_in_force() : vendors_folder();
  for (const auto& [vendor, library, icd_file] : known_gpu_drivers) {
    const auto is_this = [stem = library_stem(library)](const Registration& driver) {
      return library_stem(driver.library) == stem;
    };
    if (std::ranges::any_of(seen, is_this) || !try_to_load(std::string(library)).passed) continue;
    seen.push_back({"", std::string(library)});
    Report::warning(
        fmt::format("{}'s driver {} is installed, but no ICD file registers it", vendor, library),
        fmt::format("as root, mkdir -p {} && echo {} > {}", folder.string(), library,
                    (folder / icd_file).string()));
  }
}

}  // namespace

void check_drivers(Report& report) {
  const std::vector<Registration> registered = find_registrations();
  for (const Registration& driver : registered) check_registration(report, driver);
  if (registered.empty()) {
    Report::warning(
        fmt::format("no ICD file in {} registers a driver", vendors_in_force().string()),
        "install a driver's package, which adds one");
  }
  check_unregistered_gpu_drivers(registered);
}

}  // namespace clade::cli
