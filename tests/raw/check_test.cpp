#include "raw/check.hpp"

#include "support/errors.hpp"

namespace clade::raw {
namespace {

TEST(Check, ThrowsTheClassThatFitsTheStatus) {
  const auto failing = [](Status status) { return [=] { check(status, "read {} bytes", 12); }; };
  for (const Status status : {Status::mem_object_allocation_failure, Status::out_of_resources,
                              Status::out_of_host_memory}) {
    EXPECT_THAT(failing(status),
                testing::Throws<OutOfMemory>(testing::Property(&Error::status, status)));
  }
  EXPECT_THAT(failing(Status::link_program_failure), testing::Throws<BuildError>());
  EXPECT_THAT(failing(Status::invalid_arg_size), testing::Throws<ArgumentError>());
  EXPECT_THAT(failing(Status::compiler_not_available), testing::Throws<Unsupported>());
  EXPECT_THAT(failing(Status::invalid_event),
              test::throws<Error>("read 12 bytes: CL_INVALID_EVENT"));
}

TEST(Check, DescribesOnlyOnFailure) {
  int descriptions = 0;
  const auto describe = [&] { return std::to_string(++descriptions); };
  check(Status::success, describe);
  EXPECT_THAT([&] { check(Status{-9999}, describe); }, test::throws<Error>("1: -9999"));
}

}  // namespace
}  // namespace clade::raw
