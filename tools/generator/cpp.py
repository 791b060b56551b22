"""Layout of generated C++."""

from collections.abc import Iterable, Sequence

BANNER = "// Generated from the Khronos OpenCL registry by tools/generator. Do not edit."
_COLUMNS = 100


def generated(name: str) -> str:
    return f"<clade/raw/generated/{name}.hpp>"


def file(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, [BANNER, *paragraphs])) + "\n"


def header(*paragraphs: str) -> str:
    return file("#pragma once", *paragraphs)


def includes(*headers: str) -> str:
    return "\n".join(f"#include {each}" for each in headers)


def namespace(name: str, paragraphs: Iterable[str]) -> str:
    return "\n\n".join([f"namespace {name} {{", *paragraphs, f"}}  // namespace {name}"])


def block(opening: str, lines: Iterable[str], closing: str = "};") -> str:
    return "\n".join([opening, *(indent(line) for line in lines), closing])


def indent(text: str) -> str:
    return "\n".join(f"  {line}" if line else line for line in text.split("\n"))


def listed(opening: str, items: Sequence[str], closing: str, margin: int = 0) -> str:
    """`opening`, comma-separated items and `closing`, wrapped as if indented by `margin`."""
    width = _COLUMNS - margin
    single = opening + ", ".join(items) + closing
    if len(single) <= width or not items:
        return single
    lines = [opening, "   "]
    for item in [*(f"{each}," for each in items[:-1]), items[-1] + closing]:
        if lines[-1].strip() and len(lines[-1]) + 1 + len(item) > width:
            lines.append("   ")
        lines[-1] += " " + item
    return "\n".join(lines)
