#include <clade/base/version.hpp>

#include "commands.hpp"
#include "output_paths.hpp"

#include <fmt/core.h>

#include <memory>

namespace clade::cli {
namespace {

constexpr std::string_view page_form = R"(.TH CLADE 1 "" "Clade {}" "User Commands"
.SH NAME
clade \- build, run, check and tune OpenCL kernels
.SH SYNOPSIS
.B clade
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
{}
.SH COMMANDS
{}.SH EXIT STATUS
0 on success, 1 for a failed job, and 2 for wrong usage.
.SH ENVIRONMENT
.TP
.B CLADE_DEVICE
The device to use where \-\-device is not given.
.TP
.BR CLADE_CACHE_DIR ", " CLADE_CACHE_MB
The folder of the disk cache, and its bound in MiB; 0 turns it off.
.TP
.B CLADE_TUNING_FILE
The tuning table, which is by default tuning.json in that folder.
.SH SEE ALSO
The manual is in share/doc/clade/docs of the installation; cli.md describes this command.
)";

std::string as_roff(std::string_view text) {
  std::string roff;
  for (const char letter : text) {
    if ((roff.empty() || roff.back() == '\n') && letter == '.') roff += "\\&";
    roff += letter == '\\'   ? "\\e"
            : letter == '-'  ? "\\-"
            : letter == '\'' ? "\\(aq"
                             : std::string(1, letter);
  }
  return roff;
}

std::string options_of(const CLI::App& command) {
  std::string roff;
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr()) continue;
    const std::string value = option->get_expected_max() == 0 ? "" : option->get_type_name();
    roff +=
        fmt::format(".TP\n\\fB{}\\fR {}\n{}\n",
                    as_roff(option->get_name(false, true) +
                            (option->nonpositional() ? "" : option->get_name())),
                    as_roff(value.substr(0, value.find(':'))), as_roff(option->get_description()));
  }
  // A group of options is a command without a name.
  for (const CLI::App* group : command.get_subcommands({})) {
    if (group->get_name().empty()) roff += options_of(*group);
  }
  return roff;
}

std::string manual_page(const CLI::App& app) {
  std::string commands;
  for (const CLI::App* command : app.get_subcommands({})) {
    if (command->get_group().empty()) continue;
    commands += fmt::format(".SS clade {}\n{}.\n{}.PP\n.nf\n{}\n.fi\n", command->get_name(),
                            as_roff(command->get_description()), options_of(*command),
                            as_roff(command->get_footer()));
  }
  return fmt::format(page_form, library_version(), as_roff(app.get_description()), commands);
}

}  // namespace

void add_man_command(CLI::App& app) {
  const auto output = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("man", "Write the manual page, from the commands' help");
  // It is for the build, so --help leaves it out.
  command.group("");
  command.add_option("FILE", *output)->required();
  command.callback([&app, output] { write_text(*output, manual_page(app)); });
}

}  // namespace clade::cli
