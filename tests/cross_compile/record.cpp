// usage: record_programs amd|intel FOLDER [FILE.cl...]
//
// Runs the samples, and builds the files, on a driver that describes its device as that vendor's
// GPU. Each program that reaches the driver is written to FOLDER as NAME.cl, with its options in
// NAME.options. No kernel is launched.

#include "cross_compile/samples.hpp"
#include "ops/executor.hpp"
#include "support/gpus.hpp"

#include <clade/program.hpp>

#include <fmt/format.h>
#include <fmt/os.h>

#include <atomic>
#include <cstdlib>
#include <filesystem>

namespace clade::test {
namespace {

using raw::Command;

struct Recording {
  std::filesystem::path folder;
  std::string sample;
  std::atomic<int> programs_of_sample = 0;  // A sample's programs may be built on several threads.
};

Recording recording;

void write_program(raw::cl_program program, const char* options) {
  const auto get_info = raw::system_table().get<Command::get_program_info>();
  std::size_t size = 0;
  get_info(program, ProgramInfo::source, 0, nullptr, &size);
  std::string source(size, '\0');
  get_info(program, ProgramInfo::source, size, source.data(), nullptr);
  const std::string stem = fmt::format("{}/{}.{}", recording.folder.string(), recording.sample,
                                       ++recording.programs_of_sample);
  fmt::output_file(stem + ".cl").print("{}", source.c_str());
  fmt::output_file(stem + ".options").print("{}", options == nullptr ? "" : options);
}

// The real driver still builds each program, since the library asks it about the kernels.
void record_builds(FakeDriver& driver) {
  driver.replace<Command::build_program>([](raw::cl_program program, std::uint32_t count,
                                            const raw::cl_device_id* devices, const char* options,
                                            auto notify, void* data) {
    write_program(program, options);
    return raw::system_table().get<Command::build_program>()(program, count, devices, options,
                                                             notify, data);
  });
}

// Since nothing touches the large buffers then, they need not have their size.
void drop_launches(FakeDriver& driver) {
  driver.replace<Command::enqueue_nd_range_kernel>(
      [](raw::cl_command_queue queue, raw::cl_kernel, std::uint32_t, const std::size_t*,
         const std::size_t*, const std::size_t*, std::uint32_t count, const raw::cl_event* earlier,
         raw::cl_event* event) {
        return raw::system_table().get<Command::enqueue_marker_with_wait_list>()(queue, count,
                                                                                 earlier, event);
      });
  driver.replace<Command::create_buffer>([](raw::cl_context context, raw::MemFlags flags,
                                            std::size_t size, void* host, Status* status) {
    return raw::system_table().get<Command::create_buffer>()(
        context, flags, std::min<std::size_t>(size, 64 << 20), host, status);
  });
}

void record(const std::vector<Sample>& samples, std::string_view prefix) {
  for (const Sample& sample : samples) {
    recording.sample = fmt::format("{}{}", prefix, sample.name);
    recording.programs_of_sample = 0;
    sample.enqueue();
  }
}

void record_all(std::string_view vendor, std::span<const std::string> files) {
  FakeDriver driver;
  vendor == "amd" ? claim_radeon() : claim_iris_xe();
  record_builds(driver);
  drop_launches(driver);
  const Context context(devices().front());

  record(gpu_samples(Stream(context)), "");

  const Stream as_cpu(context);
  ops::edit_hardware(
      as_cpu, [](ops::Hardware& hardware) { hardware.target.family = compiler::Family::cpu; });
  record(cpu_family_samples(as_cpu), "cpu_family_");

  std::vector<Sample> builds;
  builds.reserve(files.size() + 1);
  for (const std::string& file : files) {
    builds.push_back({std::filesystem::path(file).stem().string(),
                      [&] { Program::from_file(context, file).build(); }});
  }
  builds.push_back({"typedef", [&] {
                      const Program program = Program::from_source(
                          context,
                          "typedef float Real; kernel void one(global Real* x) { *x = 1; }");
                      program.build();
                      std::ignore = program.kernel("one").signature();
                    }});
  record(builds, "user_");
}

}  // namespace
}  // namespace clade::test

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() < 2 || (words[0] != "amd" && words[0] != "intel")) {
    fmt::print(stderr, "usage: record_programs amd|intel FOLDER [FILE.cl...]\n");
    return 2;
  }
  // The disk cache would give programs without their source, and a table would hide the defaults.
  setenv("CLADE_CACHE_MB", "0", 1);
  setenv("CLADE_TUNING_FILE", (words[1] + "/no_table.json").c_str(), 1);
  try {
    clade::test::recording.folder = words[1];
    std::filesystem::create_directories(words[1]);
    clade::test::record_all(words[0], std::span(words).subspan(2));
  } catch (const std::exception& error) {
    fmt::print(stderr, "record_programs: at \"{}\": {}\n", clade::test::recording.sample,
               error.what());
    return 1;
  }
}
