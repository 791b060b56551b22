"""Sorts the registry's constants into scoped enums."""

import re
from dataclasses import dataclass

from . import naming, tables
from .errors import RegistryError
from .registry import Constant, Registry
from .values import Value

# A block of this name numbers every kind of core constant, so it says nothing about their types.
_MIXED_BLOCK = "cl_device_info"


@dataclass(frozen=True)
class NamedValue:
    khronos_name: str
    name: str
    value: Value


@dataclass(frozen=True)
class Enum:
    typedef: str
    name: str
    topic: str
    base: str  # The C type of its values, such as uint32_t.
    is_flag_set: bool
    # Tags of a property list, whose words also hold values and so stay plain numbers.
    is_tag_set: bool
    members: list[NamedValue]


def collect(registry: Registry, values: dict[str, Value]) -> dict[str, Enum]:
    """The enums, by typedef. Core constants come first in each, so that their names are printed."""
    members = {typedef: list(names) for typedef, names in tables.EXTRA_MEMBERS.items()
               if typedef in registry.typedefs}
    for constant in registry.constants.values():
        for typedef in _typedefs_of(registry, constant):
            members.setdefault(typedef, []).append(constant.name)
    return {typedef: _make_enum(registry, typedef, names, values)
            for typedef, names in sorted(members.items())}


def _typedefs_of(registry: Registry, constant: Constant) -> set[str]:
    if constant.block.startswith("ErrorCodes"):
        return {"cl_status"}
    candidates = {word for heading in registry.headings.get(constant.name, [])
                  for word in re.findall(r"\bcl_\w+", tables.HEADINGS.get(heading, heading))}
    if not candidates and constant.block != _MIXED_BLOCK:
        candidates = {constant.block}
    known = registry.typedefs.keys() | tables.UNTYPED_ENUMS.keys()
    return (candidates & known) - tables.PLAIN_TYPEDEFS


def _make_enum(registry: Registry, typedef: str, names: list[str],
               values: dict[str, Value]) -> Enum:
    chain = [typedef, tables.UNTYPED_ENUMS.get(typedef) or registry.typedefs[typedef]]
    while chain[-1] in registry.typedefs:
        chain.append(registry.typedefs[chain[-1]])
    is_flag_set = "cl_bitfield" in chain
    is_tag_set = not is_flag_set and "_propert" in typedef
    name = naming.type_name(typedef.replace("_properties", "_property") if is_tag_set else typedef)

    implied = tables.IMPLIED_WORDS.get(typedef, typedef.replace("_properties", ""))
    names = sorted(names, key=lambda each: not registry.is_core(each))
    members = [NamedValue(each, naming.enumerator_name(each, implied), values[each])
               for each in names]
    require_distinct([member.name for member in members], name)
    return Enum(typedef, name, _topic(registry, typedef), chain[-1], is_flag_set, is_tag_set,
                members)


def _topic(registry: Registry, typedef: str) -> str:
    if typedef == "cl_status":
        return "status"
    if not registry.is_core(typedef) and typedef != "cl_execution_status":
        return "extension"
    for topic, pattern in tables.TOPICS.items():
        if re.match(pattern, typedef):
            return topic
    raise RegistryError(f"the core enum {typedef} belongs to no topic")


def require_distinct(names: list[str], scope: str) -> None:
    for name in names:
        if names.count(name) > 1:
            raise RegistryError(f"two things in {scope} would be named {name}")
