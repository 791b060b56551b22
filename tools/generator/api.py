"""The C++ view of a registry: every name and type is decided here, and the emitters only print."""

import re
from dataclasses import dataclass

from . import enums, naming, tables, values
from .enums import NamedValue
from .errors import RegistryError
from .registry import Command, Declaration, Registry

_C_WORDS = {"const", "union", "unsigned"}


@dataclass(frozen=True)
class Struct:
    khronos_name: str
    name: str
    origin: str
    members: list[Declaration]


@dataclass(frozen=True)
class Function:
    khronos_name: str
    name: str
    origin: str
    result: str
    parameters: list[Declaration]
    is_core: bool
    is_exported: bool


class Api:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        constant_values = _evaluate_constants(registry)
        self.enums = enums.collect(registry, constant_values)
        in_enums = {member.khronos_name for enum in self.enums.values() for member in enum.members}
        self.constants = [NamedValue(name, naming.constant_name(name), value)
                          for name, value in constant_values.items() if name not in in_enums]
        self._spellings = self._spell_names()

        opaque = {name: target for name, target in registry.typedefs.items()
                  if target.startswith("struct ")}
        self.handles = {name: target.removeprefix("struct ") for name, target in opaque.items()}
        self.aliases = {name: self.spell(self._root(name))
                        for name in registry.typedefs if name not in opaque}
        self.structs = [self._struct(name) for name in registry.structs]
        self.functions = sorted(map(self._function, registry.commands.values()),
                                key=lambda function: not function.is_core)
        enums.require_distinct([function.name for function in self.functions], "the commands")
        enums.require_distinct([constant.name for constant in self.constants], "the constants")

    def spell(self, c_text: str) -> str:
        """Rewrites a C type or declaration. A word that ends a declarator is a name, not a type."""
        def replace(word: re.Match[str]) -> str:
            before, after = c_text[:word.start()], c_text[word.end():]
            is_name = re.search(r"[\w*] $", before) and re.match(r"$|[,;)\[]", after)
            if is_name or word[0] in _C_WORDS:
                return word[0]
            if word[0] not in self._spellings:
                raise RegistryError(f"unknown type {word[0]} in '{c_text}'")
            return self._spellings[word[0]]

        return re.sub(r"\w+", replace, c_text).replace("(CL_CALLBACK* ", "(*")

    def _spell_names(self) -> dict[str, str]:
        registry = self._registry
        spellings = {"CL_CALLBACK": "CL_CALLBACK", **{name: name for name in registry.typedefs}}
        for name in registry.foreign_types:
            if name not in tables.FOREIGN_TYPES:
                raise RegistryError(f"unknown foreign type {name}")
            spellings[name] = tables.FOREIGN_TYPES[name]
        spellings |= {name: naming.type_name(name) for name in registry.structs}
        spellings |= {name: enum.name for name, enum in self.enums.items() if not enum.is_tag_set}
        spellings |= {name: spellings[owner] for name, owner in tables.SHARED_ENUMS.items()
                      if owner in spellings}
        # Constants appear in declarations as the lengths of arrays.
        spellings |= {each.khronos_name: str(each.value.number) for each in self.constants}
        return spellings

    def _root(self, name: str) -> str:
        while name in self._registry.typedefs:
            name = self._registry.typedefs[name]
        return name

    def _origin(self, name: str) -> str:
        if name not in self._registry.origins:
            raise RegistryError(f"{name} belongs to no version and no extension")
        return self._registry.origins[name]

    def _declaration(self, declaration: Declaration) -> Declaration:
        text = self.spell(declaration.text)
        if declaration.name in tables.STATUS_PARAMETERS:
            text = text.replace("cl_int", "Status")
        return Declaration(declaration.name, text)

    def _struct(self, name: str) -> Struct:
        members = [self._declaration(member) for member in self._registry.structs[name]]
        return Struct(name, self._spellings[name], self._origin(name), members)

    def _function(self, command: Command) -> Function:
        origin = self._origin(command.name)
        is_core = self._registry.is_core(command.name)
        is_exported = origin == tables.EXPORTED_EXTENSION and not command.name.endswith("KHR")
        return Function(
            command.name, naming.command_name(command.name), origin,
            "Status" if command.result == "cl_int" else self.spell(command.result),
            [self._declaration(each) for each in command.parameters if each.text != "void"],
            is_core, is_core or is_exported)


def _evaluate_constants(registry: Registry) -> dict[str, values.Value]:
    expressions = {name: constant.expression for name, constant in registry.constants.items()}
    expressions |= {name: text for name, text in registry.macros.items()
                    if not re.fullmatch(tables.SKIPPED_MACROS, name)}
    return {name: values.evaluate(text, expressions) for name, text in expressions.items()}
