"""Prints scoped enums, flag sets and their `to_string`."""

from . import cpp
from .api import Api
from .enums import Enum, NamedValue

TOPICS = ("device", "queue", "memory", "program", "extension")


def status_header(api: Api) -> str:
    status = _definition(api, api.enums["cl_status"], "What an OpenCL call returned.")
    return cpp.header(cpp.includes("<cstdint>", "<string>"), cpp.namespace("clade", [status]))


def status_source(api: Api) -> str:
    return cpp.file(cpp.includes("<clade/base/generated/status.hpp>"),
                    cpp.includes('"base/enum_names.hpp"'),
                    cpp.namespace("clade", [_to_string(api.enums["cl_status"])]))


def header(api: Api, topic: str) -> str:
    definitions = [_definition(api, enum, _summary(enum))
                   for enum in api.enums.values() if enum.topic == topic]
    return cpp.header(cpp.includes("<clade/raw/flags.hpp>"), cpp.includes("<cstdint>", "<string>"),
                      cpp.namespace("clade::raw", definitions))


def source(api: Api) -> str:
    functions = [_to_string(enum) for enum in api.enums.values() if enum.topic in TOPICS]
    return cpp.file(cpp.includes(*sorted(cpp.generated(f"{topic}_enums") for topic in TOPICS)),
                    cpp.includes('"base/enum_names.hpp"'), cpp.namespace("clade::raw", functions))


def _summary(enum: Enum) -> str:
    kind = "bits" if enum.is_flag_set else "tags" if enum.is_tag_set else "values"
    return f"The {kind} of `{enum.typedef}`."


def _literal(enum: Enum, member: NamedValue) -> str:
    number = int(member.value.number)
    if enum.base.startswith("uint"):
        number %= 2**int(enum.base.removeprefix("uint").removesuffix("_t"))
    return f"0x{number:X}" if number > 9 else str(number)


def _definition(api: Api, enum: Enum, summary: str) -> str:
    members = [f"{member.name} = {_literal(enum, member)}," for member in enum.members]
    lines = [f"/// {summary}",
             cpp.block(f"enum class {enum.name} : {api.spell(enum.base)} {{", members)]
    if enum.is_flag_set:
        lines.append(f"template <>\ninline constexpr bool is_flag_set<{enum.name}> = true;")
    lines.append(f"[[nodiscard]] std::string to_string({enum.name} value);")
    return "\n".join(lines)


def _to_string(enum: Enum) -> str:
    names = [f'{{{_literal(enum, member)}, "{member.khronos_name}"}},' for member in enum.members]
    function = "flag_names" if enum.is_flag_set else "value_name"
    return cpp.block(f"std::string to_string({enum.name} value) {{", [
        cpp.block("static constexpr clade::detail::EnumName names[] = {", names),
        f"return clade::detail::{function}(static_cast<std::int64_t>(value), names);"], "}")
