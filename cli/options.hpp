#pragma once

#include <clade/program.hpp>

#include "commands.hpp"

#include <string>
#include <vector>

// Options that several commands share. The objects must outlive the parsing.
namespace clade::cli {

/// `--device`.
class DeviceOption {
 public:
  void add_to(CLI::App& command, const std::string& names = "--device");
  [[nodiscard]] bool is_given() const noexcept { return !wanted_.empty(); }
  [[nodiscard]] Device find() const;

 private:
  std::string wanted_;
};

/// The `PLATFORM:DEVICE` by which `--device` finds one of `devices()`.
[[nodiscard]] std::string device_id(const Device& device);

/// Adds `--device` to a command that has no use for it, so that scripts can give it to any.
void add_ignored_device(CLI::App& command, const std::string& reason);

/// `-D`, `-I` and `--options`.
class CompilerOptions {
 public:
  void add_to(CLI::App& command);
  [[nodiscard]] BuildOptions build_options() const;

 private:
  std::vector<std::string> defines_;
  std::vector<std::string> include_dirs_;
  std::vector<std::string> flags_;
};

/// `CompilerOptions` and one `FILE`.
class SourceOptions {
 public:
  void add_to(CLI::App& command);
  [[nodiscard]] const std::string& file() const noexcept { return file_; }
  [[nodiscard]] BuildOptions build_options() const { return compiler_.build_options(); }
  [[nodiscard]] Program build(const Device& device) const;

 private:
  std::string file_;
  CompilerOptions compiler_;
};

/// Adds an option that takes one value, and may be given many times.
void add_repeatable(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                    const std::string& value_name, const std::string& help);

/// Shows the compiler's warnings on standard error.
void print_warnings(const Program& program);

}  // namespace clade::cli
