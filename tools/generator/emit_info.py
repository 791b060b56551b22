"""Checks the table of answers against the registry, and prints it."""

import re

from . import cpp, info_table
from .api import Api
from .enums import Enum, NamedValue
from .errors import RegistryError
from .registry import Registry

Answers = dict[str, dict[str, str]]


def header(api: Api, registry: Registry, answers: Answers) -> str:
    kinds = [enum for typedef, enum in api.enums.items()
             if typedef.endswith("_info") and registry.is_core(typedef)
             and typedef not in info_table.NOT_QUERIES]
    rows = {enum.name: _rows(registry, enum, answers.get(enum.typedef, {})) for enum in kinds}
    words = {word for kind in rows.values() for _, answer in kind
             for word in re.findall(r"\w+", answer)}
    public = sorted(enum.name for enum in api.enums.values()
                    if enum.name in rows or enum.name in words and not enum.is_tag_set)
    traits = ["\n".join(_trait(registry, kind, *row) for row in rows[kind]) for kind in rows]
    return cpp.header(
        cpp.includes("<clade/device/info_types.hpp>",
                     *(cpp.generated(f"{topic}_enums")
                       for topic in ("device", "memory", "program", "queue"))),
        cpp.namespace("clade", [
            "\n".join(f"using raw::{name};" for name in public),
            "\n".join(f"class {name};" for name in info_table.CLASSES),
            cpp.namespace("detail", traits),
            *(_core_list(registry, kind, rows[kind]) for kind in rows)]))


def _rows(registry: Registry, enum: Enum, answers: dict[str, str]) -> list[tuple[NamedValue, str]]:
    """Each query with its answer. Queries with the same number share a row."""
    members = {member.name: member for member in enum.members}
    rows: dict[float, tuple[NamedValue, str]] = {}
    for answer, names in answers.items():
        for name in names.split():
            if name not in members:
                raise RegistryError(f"info_table.py names {enum.name}::{name}, which is no query")
            if members[name].value.number in rows:
                raise RegistryError(f"info_table.py has two rows for {enum.name}::{name}")
            rows[members[name].value.number] = (members[name], answer)
    gaps = [member.khronos_name for member in enum.members
            if registry.is_core(member.khronos_name) and member.value.number not in rows]
    if gaps:
        raise RegistryError(f"info_table.py gives no type for {', '.join(gaps)}")
    return [rows[number] for number in sorted(rows)]


def _trait(registry: Registry, kind: str, query: NamedValue, answer: str) -> str:
    origin = registry.origins[query.khronos_name]
    return (f"template <> struct InfoTraits<{kind}::{query.name}> {{ using Type = {answer}; "
            f'static constexpr const char* origin = "{origin}"; }};')


def _core_list(registry: Registry, kind: str, rows: list[tuple[NamedValue, str]]) -> str:
    names = [f"{kind}::{query.name}" for query, _ in rows if registry.is_core(query.khronos_name)]
    return cpp.listed(
        f"template <>\ninline constexpr auto core_queries<{kind}> = "
        f"std::array<{kind}, {len(names)}>{{", names, "};")
