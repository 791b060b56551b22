"""Prints lists by which the tests compare everything with the Khronos headers at hand. Each entry
is guarded, because those headers may be older than the registry."""

import re

from . import cpp
from .api import Api


def values(api: Api) -> str:
    pairs = [(member.khronos_name, f"{enum.name}::{member.name}")
             for enum in api.enums.values() for member in enum.members]
    pairs += [(each.khronos_name, f"constants::{each.name}") for each in api.constants]
    return cpp.file("\n".join(_guarded(theirs, f"VALUE({theirs}, {ours})")
                              for theirs, ours in pairs))


def layouts(api: Api) -> str:
    checks = []
    for struct in api.structs:
        types = f"{struct.khronos_name}, {struct.name}"
        names = [name for member in struct.members
                 for name in ([member.name] if member.name else re.findall(r"(\w+);", member.text))]
        lines = [f"STRUCT({types})", *(f"MEMBER({types}, {name})" for name in names)]
        checks.append(_guarded(_macro_of(struct.origin), "\n".join(lines)))
    return cpp.file(*checks)


def signatures(api: Api) -> str:
    return cpp.file("\n".join(
        _guarded(_macro_of(each.origin), f"SIGNATURE({each.khronos_name}, {each.name})")
        for each in api.functions if each.is_core))


def _macro_of(origin: str) -> str:
    return origin.replace("OpenCL ", "CL_VERSION_").replace(".", "_")


def _guarded(macro: str, text: str) -> str:
    return f"#ifdef {macro}\n{text}\n#endif"
