"""Prints the list of commands, their signatures and the functions that call them."""

from . import cpp, emit_enums
from .api import Api, Function


def command_header(api: Api) -> str:
    names = [f"{function.name}," for function in api.functions]
    return cpp.header(cpp.includes("<cstddef>", "<cstdint>", "<string>"), cpp.namespace(
        "clade::raw",
        ["/// Every function of the API: first the core ones, then those of extensions.\n"
         + cpp.block("enum class Command : std::uint16_t {", names),
         "/// How many commands there are.\n"
         f"inline constexpr std::size_t command_count = {len(names)};",
         '/// The name in C, such as "clFinish".\n'
         "[[nodiscard]] std::string to_string(Command command);"]))


def command_source(api: Api) -> str:
    rows = [f'{{"{each.khronos_name}", "{each.origin}", {str(each.is_exported).lower()}}},'
            for each in api.functions]
    table = cpp.block("constinit const std::array<CommandFacts, command_count> command_facts{{",
                      rows, "}};")
    return cpp.file(cpp.includes('"raw/command_facts.hpp"'), cpp.namespace("clade::raw", [table]))


def core_functions(api: Api) -> str:
    functions = [_wrapper(each, "inline ", "", "detail::core_entries", 0)
                 for each in api.functions if each.is_core]
    return cpp.header(_includes("<clade/raw/dispatch.hpp>"), cpp.namespace("clade::raw", functions))


def extension_functions(api: Api) -> str:
    members = [cpp.indent(_wrapper(each, "", " const", "*entries_", 2))
               for each in api.functions if not each.is_core]
    opening = """\
/// The extension functions of one platform. Cheap to copy, and valid until the process ends.
class Extensions {
 public:
  explicit Extensions(cl_platform_id platform) : entries_(&detail::entries_of(platform)) {}

  /// Whether the platform gives an address for `command`. A loader may give one that leads nowhere,
  /// so look at the device's extensions too.
  [[nodiscard]] bool has(Command command) const { return detail::has(*entries_, command); }"""
    closing = " private:\n  detail::Entries* entries_;\n};"
    return cpp.header(_includes("<clade/raw/dispatch.hpp>"),
                      cpp.namespace("clade::raw", [opening, *members, closing]))


def signatures(api: Api) -> str:
    primary = "template <Command>\nstruct Signature;"
    return cpp.header(
        _includes("<clade/base/generated/status.hpp>", cpp.generated("command")),
        cpp.namespace("clade::raw::detail", [primary, *map(_signature, api.functions)]))


def _includes(*others: str) -> str:
    types = ["handles", "scalars", "structs", *(f"{topic}_enums" for topic in emit_enums.TOPICS)]
    return cpp.includes(*sorted([*others, *map(cpp.generated, types)]))


def _wrapper(function: Function, prefix: str, suffix: str, entries: str, margin: int) -> str:
    head = cpp.listed(f"{prefix}{function.result} {function.name}(",
                      [each.text for each in function.parameters], f"){suffix} {{", margin)
    arguments = [entries, f"Command::{function.name}", *(each.name for each in function.parameters)]
    body = cpp.listed(f"return detail::call<{function.result}>(", arguments, ");", margin + 2)
    comment = f"/// `{function.khronos_name}`, from {function.origin}.\n"
    return comment + cpp.block(head, [body], "}")


def _signature(function: Function) -> str:
    alias = cpp.listed(f"using Type = {function.result}(",
                       [each.text for each in function.parameters], ");", 2)
    return cpp.block(f"template <>\nstruct Signature<Command::{function.name}> {{", [alias])
