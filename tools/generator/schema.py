"""The XML elements and attributes that the parser knows. Anything else is an error."""

from xml.etree.ElementTree import Element

from .errors import RegistryError

_REQUIRE = {
    "require": "comment condition depends",
    "require/comment": "",
    "require/type": "name comment",
    "require/enum": "name",
    "require/command": "name comment requires",
}

_ATTRIBUTES = {
    "comment": "",
    "types": "comment",
    "types/comment": "",
    "types/type": "category name requires comment",
    "types/type/type": "",
    "types/type/name": "",
    "types/type/member": "",
    "types/type/member/type": "",
    "types/type/member/name": "",
    "types/type/member/enum": "",
    "enums": "name vendor comment start end type",
    "enums/comment": "",
    "enums/enum": "name value bitpos comment",
    "enums/unused": "start end comment",
    "commands": "",
    "commands/command": "prefix suffix comment",
    "commands/command/proto": "",
    "commands/command/proto/type": "",
    "commands/command/proto/name": "",
    "commands/command/param": "",
    "commands/command/param/type": "",
    "commands/command/param/name": "",
    "feature": "api name number comment",
    "extensions": "",
    "extensions/extension": "name revision supported ratified promotedto obsoletedby comment "
                            "condition depends experimental",
    **{f"{owner}/{path}": attributes
       for owner in ("feature", "extensions/extension") for path, attributes in _REQUIRE.items()},
}


def validate(parent: Element, prefix: str = "") -> None:
    """Checks everything below `parent`, whose own path is `prefix`."""
    for element in parent:
        path = prefix + element.tag
        if path not in _ATTRIBUTES:
            raise RegistryError(f"unknown element {path}")
        for attribute in element.attrib:
            if attribute not in _ATTRIBUTES[path].split():
                raise RegistryError(f"unknown attribute '{attribute}' on {path}")
        validate(element, path + "/")
