"""Which files are generated."""

from . import emit_checks, emit_commands, emit_enums, emit_info, emit_types, info_table, registry
from .api import Api


def generate(xml: bytes) -> dict[str, str]:
    """The text of every generated file, by its path in the checkout."""
    parsed = registry.parse(xml)
    api = Api(parsed)
    headers = {
        "handles": emit_types.handles(api),
        "scalars": emit_types.scalars(api),
        "structs": emit_types.structs(api),
        "constants": emit_types.constants(api),
        **{f"{topic}_enums": emit_enums.header(api, topic) for topic in emit_enums.TOPICS},
        "command": emit_commands.command_header(api),
        "core_functions": emit_commands.core_functions(api),
        "extension_functions": emit_commands.extension_functions(api),
        "signatures": emit_commands.signatures(api),
    }
    return {
        "include/clade/base/generated/status.hpp": emit_enums.status_header(api),
        **{f"include/clade/raw/generated/{name}.hpp": text for name, text in headers.items()},
        "include/clade/device/generated/info_table.hpp":
            emit_info.header(api, parsed, info_table.ANSWERS),
        "src/base/generated/status.cpp": emit_enums.status_source(api),
        "src/raw/generated/enums.cpp": emit_enums.source(api),
        "src/raw/generated/command_facts.cpp": emit_commands.command_source(api),
        "tests/raw/generated/values.inc": emit_checks.values(api),
        "tests/raw/generated/layouts.inc": emit_checks.layouts(api),
        "tests/raw/generated/signatures.inc": emit_checks.signatures(api),
    }
