"""Parses cl.xml into plain records. Nothing here knows about C++."""

import re
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from . import schema
from .errors import RegistryError


@dataclass(frozen=True)
class Declaration:
    """A parameter or a struct member. An anonymous union has no name."""
    name: str
    text: str


@dataclass(frozen=True)
class Command:
    name: str
    result: str
    parameters: list[Declaration]


@dataclass(frozen=True)
class Constant:
    name: str
    expression: str
    block: str


@dataclass
class Registry:
    # The types that come from C or from other APIs' headers.
    foreign_types: list[str] = field(default_factory=list)
    typedefs: dict[str, str] = field(default_factory=dict)
    structs: dict[str, list[Declaration]] = field(default_factory=dict)
    macros: dict[str, str] = field(default_factory=dict)
    constants: dict[str, Constant] = field(default_factory=dict)
    commands: dict[str, Command] = field(default_factory=dict)
    # For each name, the first version ("OpenCL 1.2") or else extension that requires it.
    origins: dict[str, str] = field(default_factory=dict)
    # For each constant, the comments on the <require> lists that hold it. Only they tell its type.
    headings: dict[str, list[str]] = field(default_factory=dict)

    def is_core(self, name: str) -> bool:
        return self.origins.get(name, "").startswith("OpenCL ")


def parse(xml: bytes) -> Registry:
    try:
        root = ElementTree.fromstring(xml)
    except ElementTree.ParseError as error:
        raise RegistryError(f"not well-formed XML: {error}") from error
    if root.tag != "registry":
        raise RegistryError(f"the root element is <{root.tag}>, not <registry>")
    schema.validate(root)

    registry = Registry()
    for element in root.findall("types/type"):
        _add_type(registry, element)
    for block in root.findall("enums"):
        for element in block.findall("enum"):
            _add_constant(registry, element, _attribute(block, "name").strip())
    for element in root.findall("commands/command"):
        _add_command(registry, element)
    for element in root.findall("feature"):
        _add_requirements(registry, element, "OpenCL " + _attribute(element, "number"))
    for element in root.findall("extensions/extension"):
        _add_requirements(registry, element, _attribute(element, "name"))
    return registry


def _attribute(element: Element, name: str) -> str:
    if name not in element.attrib:
        raise RegistryError(f"<{element.tag}> lacks the attribute '{name}'")
    return element.attrib[name]


def _text(element: Element) -> str:
    text = " ".join("".join(element.itertext()).replace("\\\n", " ").split())
    return re.sub(r" ?(\*+) ?", r"\1 ", text).replace("* )", "*)").strip()


def _declaration(element: Element) -> Declaration:
    return Declaration(element.findtext("name", ""), _text(element))


def _add_type(registry: Registry, element: Element) -> None:
    category = _attribute(element, "category")
    name = element.attrib.get("name", element.findtext("name", ""))
    text = _text(element)
    if category in ("include", "basetype"):
        if not text:  # The others are #include lines.
            registry.foreign_types.append(name)
    elif category == "struct":
        registry.structs[name] = [_declaration(member) for member in element.findall("member")]
    elif category != "define":
        raise RegistryError(f"type {name} has the unknown category '{category}'")
    elif typedef := re.fullmatch(rf"typedef (.+) {name} ?(__attribute__\S+)?;", text):
        registry.typedefs[name] = typedef[1]
    elif f"#define {name}" in text:
        registry.macros[name] = text.removeprefix(f"#define {name}").strip()
    else:
        raise RegistryError(f"type {name} is neither a typedef nor a macro: {text}")


def _add_constant(registry: Registry, element: Element, block: str) -> None:
    name = _attribute(element, "name")
    if name in registry.constants:
        raise RegistryError(f"constant {name} is defined twice")
    if ("value" in element.attrib) == ("bitpos" in element.attrib):
        raise RegistryError(f"constant {name} needs either a value or a bitpos")
    expression = element.get("value") or f"(1 << {element.get('bitpos')})"
    registry.constants[name] = Constant(name, expression, block)


def _add_command(registry: Registry, element: Element) -> None:
    prototype = element.find("proto")
    if prototype is None:
        raise RegistryError("a <command> lacks its <proto>")
    head = _declaration(prototype)
    if head.name in registry.commands:
        raise RegistryError(f"command {head.name} is defined twice")
    parameters = [_declaration(parameter) for parameter in element.findall("param")]
    registry.commands[head.name] = Command(
        head.name, head.text.removesuffix(head.name).strip(), parameters)


def _add_requirements(registry: Registry, owner: Element, origin: str) -> None:
    for require in owner.findall("require"):
        for element in require:
            if element.tag == "comment":
                continue
            name = _attribute(element, "name")
            if (element.tag == "enum" and name not in registry.constants
                    or element.tag == "command" and name not in registry.commands):
                raise RegistryError(f"{origin} requires {name}, which is not defined")
            registry.origins.setdefault(name, origin)
            if element.tag == "enum":
                registry.headings.setdefault(name, []).append(require.get("comment", ""))
