#include <clade/base/error.hpp>
#include <clade/raw.hpp>

#include "raw/loader.hpp"
#include "support/errors.hpp"

#include <cstring>
#include <vector>

namespace clade::raw {
namespace {

template <Status Answer>
Table table_whose_finish_gives() {
  return Table().set<Command::finish>([](cl_command_queue) { return Answer; });
}

TEST(Table, ScopesNestAndRestore) {
  const ScopedTable outer(table_whose_finish_gives<Status::invalid_event>());
  EXPECT_EQ(finish(nullptr), Status::invalid_event);
  {
    const ScopedTable inner(table_whose_finish_gives<Status::success>());
    EXPECT_EQ(finish(nullptr), Status::success);
  }
  EXPECT_EQ(finish(nullptr), Status::invalid_event);
}

TEST(Table, AMissingFunctionThrowsUnsupported) {
  const ScopedTable old_loader(Table(system_table()).set<Command::clone_kernel>(nullptr));
  EXPECT_TRUE(has(Command::finish));
  EXPECT_FALSE(has(Command::clone_kernel));
  EXPECT_THAT([] { clone_kernel(nullptr, nullptr); },
              test::throws<Unsupported>("clCloneKernel", "OpenCL 2.1"));
}

TEST(Table, ExtensionFunctionsResolveForEachPlatform) {
  static int with_extension = 0;
  static int without_extension = 0;
  const ScopedTable table(Table().set<Command::get_extension_function_address_for_platform>(
      [](cl_platform_id platform, const char* name) -> void* {
        const FunctionPointer<Command::terminate_context_khr> terminate = [](cl_context) {
          return Status::context_terminated_khr;
        };
        const bool offered = static_cast<void*>(platform) == &with_extension &&
                             std::strcmp(name, "clTerminateContextKHR") == 0;
        return offered ? reinterpret_cast<void*>(terminate) : nullptr;
      }));
  const Extensions with(reinterpret_cast<cl_platform_id>(&with_extension));
  const Extensions without(reinterpret_cast<cl_platform_id>(&without_extension));

  EXPECT_EQ(with.terminate_context_khr(nullptr), Status::context_terminated_khr);
  EXPECT_FALSE(without.has(Command::terminate_context_khr));
  EXPECT_THAT([&] { without.terminate_context_khr(nullptr); },
              test::throws<Unsupported>("clTerminateContextKHR", "cl_khr_terminate_context"));

  const ScopedTable replaced(
      Table().set<Command::terminate_context_khr>([](cl_context) { return Status::success; }));
  EXPECT_EQ(with.terminate_context_khr(nullptr), Status::success);
  EXPECT_EQ(without.terminate_context_khr(nullptr), Status::success);
}

TEST(Interceptor, SeesEveryCallAndFailsTheChosenOne) {
  const ScopedTable table(table_whose_finish_gives<Status::success>());
  EXPECT_EQ(finish(nullptr), Status::success);
  {
    int calls = 0;
    const ScopedInterceptor second_fails(
        [&](Command) { return ++calls == 2 ? Status::out_of_resources : Status::success; });
    const std::vector statuses{finish(nullptr), finish(nullptr), finish(nullptr)};
    EXPECT_THAT(statuses,
                testing::ElementsAre(Status::success, Status::out_of_resources, Status::success));
  }
  EXPECT_EQ(finish(nullptr), Status::success);
}

TEST(Interceptor, AFailedCreationGivesNullAndItsStatus) {
  const ScopedInterceptor all_fail([](Command) { return Status::out_of_host_memory; });
  Status binary = Status::success;
  Status status = Status::success;
  EXPECT_EQ(create_program_with_binary(nullptr, 1, nullptr, nullptr, nullptr, &binary, &status),
            nullptr);
  EXPECT_EQ(status, Status::out_of_host_memory);
  EXPECT_EQ(binary, Status::success);
  EXPECT_EQ(create_user_event(nullptr, nullptr), nullptr);
}

TEST(Trace, PrintsEachCallWithItsStatus) {
  const ScopedTable table(table_whose_finish_gives<Status::success>().set<Command::create_buffer>(
      [](cl_context, MemFlags, std::size_t, void*, Status* status) -> cl_mem {
        *status = Status::invalid_context;
        return nullptr;
      }));
  finish(nullptr);
  std::vector<std::string> lines;
  const LogLevel level = log_level();
  set_log_sink([&](LogLevel, std::string_view line) { lines.emplace_back(line); });
  set_log_level(LogLevel::trace);
  finish(nullptr);
  create_buffer(nullptr, MemFlags::read_only, 64, nullptr, nullptr);
  set_log_level(level);
  set_log_sink({});
  EXPECT_THAT(lines, testing::ElementsAre("clFinish(null) -> CL_SUCCESS",
                                          "clCreateBuffer(null, CL_MEM_READ_ONLY, 64, null, null) "
                                          "-> null, CL_INVALID_CONTEXT"));
}

TEST(Loader, SaysWhyNoneWasFoundAndWhatToInstall) {
  const OpenedLoader opened = open_loader(std::array{"libclade-absent.so", "libm.so.6"});
  EXPECT_FALSE(opened.loader.found);
  EXPECT_EQ(opened.table.get<Command::get_platform_ids>(), nullptr);
  EXPECT_THAT(opened.loader.problem,
              testing::ContainsRegex("libclade-absent.so: .*libm.so.6: not an OpenCL library.*"
                                     "apt install ocl-icd-libopencl1"));
}

}  // namespace
}  // namespace clade::raw
