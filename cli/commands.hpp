#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

// Each function adds one subcommand, with its options and the callback that runs it. A command
// fails by throwing: `UsageError` gives exit status 2, and anything else 1.
namespace clade::cli {

void add_devices_command(CLI::App& app);
void add_info_command(CLI::App& app);
void add_doctor_command(CLI::App& app);
void add_build_command(CLI::App& app);
void add_run_command(CLI::App& app);
void add_bind_command(CLI::App& app);
/// `checked` is what followed "--".
void add_check_command(CLI::App& app, std::vector<std::string> checked);
void add_cache_command(CLI::App& app);
void add_tune_command(CLI::App& app);
void add_man_command(CLI::App& app);

}  // namespace clade::cli
