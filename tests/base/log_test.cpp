#include <clade/base/log.hpp>

#include <gmock/gmock.h>

#include <cstdlib>
#include <stdexcept>

namespace clade {
namespace {

class LogTest : public testing::Test {
 protected:
  LogTest() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }
  void TearDown() override {
    set_log_sink({});
    set_log_level(LogLevel::warning);
  }

  [[noreturn]] static void log_in_new_process(const char* setting) {
    setenv("CLADE_LOG", setting, 1);
    log_message(LogLevel::info, "shown");
    log_message(LogLevel::debug, "hidden");
    std::_Exit(0);
  }
};

TEST_F(LogTest, TheSinkGetsWhatIsAtOrBelowTheLevel) {
  std::string seen;
  set_log_sink([&](LogLevel level, std::string_view message) {
    seen.append(to_string(level)).append(":").append(message).append(" ");
  });
  set_log_level(LogLevel::info);
  log_message(LogLevel::error, "a");
  log_message(LogLevel::info, "b");
  log_message(LogLevel::debug, "c");
  set_log_level(LogLevel::off);
  log_message(LogLevel::error, "d");
  EXPECT_EQ(seen, "error:a info:b ");
}

TEST_F(LogTest, WhatASinkThrowsGoesNoFurther) {
  int calls = 0;
  set_log_level(LogLevel::error);
  set_log_sink(
      [&](LogLevel, std::string_view) { throw std::runtime_error(std::to_string(++calls)); });
  log_message(LogLevel::error, "a");
  log_message(LogLevel::error, "b");
  EXPECT_EQ(calls, 2);
}

TEST_F(LogTest, TheEnvironmentIsReadOnFirstUse) {
  EXPECT_EXIT(log_in_new_process("info"), testing::ExitedWithCode(0), "^clade info: shown\n$");
}

TEST_F(LogTest, AnUnknownLevelIsReported) {
  EXPECT_EXIT(log_in_new_process("loud"), testing::ExitedWithCode(0),
              "CLADE_LOG is \"loud\", but must be one of off, error, .*trace\n$");
}

}  // namespace
}  // namespace clade
