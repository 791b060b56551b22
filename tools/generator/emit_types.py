"""Prints handles, scalar aliases, structs and free-standing constants."""

import math
import re

from . import cpp
from .api import Api, Struct
from .registry import Declaration
from .values import Value


def handles(api: Api) -> str:
    tags = "\n".join(f"struct {target.rstrip('*')};" for target in api.handles.values())
    aliases = "\n".join(f"using {name} = ::{target};" for name, target in api.handles.items())
    return cpp.header(
        "// These are the Khronos headers' own types, so handles pass freely to and from them.\n"
        + tags, cpp.namespace("clade::raw", [aliases]))


def scalars(api: Api) -> str:
    aliases = "\n".join(f"using {name} = {target};" for name, target in api.aliases.items())
    return cpp.header(cpp.includes("<cstdint>"), cpp.namespace("clade::raw", [aliases]))


def structs(api: Api) -> str:
    needed = ("extension_enums", "handles", "memory_enums", "queue_enums", "scalars")
    return cpp.header(cpp.includes(*map(cpp.generated, needed)), cpp.includes("<cstddef>"),
                      cpp.namespace("clade::raw", map(_struct, api.structs)))


def constants(api: Api) -> str:
    lines = [f"inline constexpr {api.spell(each.value.c_type)} {each.name} = "
             f"{_literal(api, each.value)};" for each in api.constants]
    return cpp.header(
        cpp.includes(cpp.generated("scalars")), cpp.includes("<cstddef>", "<limits>"),
        "/// The constants that belong to no enum: `CL_UUID_SIZE` is `uuid_size`.\n"
        + cpp.namespace("clade::raw::constants", ["\n".join(lines)]))


def _struct(struct: Struct) -> str:
    return (f"/// `{struct.khronos_name}`, from {struct.origin}.\n"
            + cpp.block(f"struct {struct.name} {{", map(_member, struct.members)))


def _member(member: Declaration) -> str:
    if member.name:
        return member.text + "{};"
    first, *others = re.findall(r"\w[^;{]*(?=;)", member.text)
    return cpp.block("union {", [first + "{};", *(other + ";" for other in others)])


def _literal(api: Api, value: Value) -> str:
    limits = f"std::numeric_limits<{api.spell(value.c_type)}>"
    number = value.number
    if isinstance(number, float):
        if not math.isfinite(number):
            return limits + ("::quiet_NaN()" if math.isnan(number) else "::infinity()")
        return repr(number) + ("F" if value.c_type == "cl_float" else "")
    if number == -2**63:
        return limits + "::min()"
    if value == Value(-1, "size_t"):
        return limits + "::max()"
    return hex(number) if number > 255 else str(number)
