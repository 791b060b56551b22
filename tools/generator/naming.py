"""Turns Khronos names into Clade's. A name never depends on its neighbours, so a newer registry
cannot rename anything."""

import re

_KEYWORDS = {"const", "default", "false", "float", "private", "restrict", "true", "volatile"}
_VENDORS = {"amd", "apple", "arm", "ext", "img", "intel", "khr", "nv", "qcom"}

# Parts of command names that the change of case does not split rightly.
_COMMAND_WORDS = {
    "IDs": "Ids", "PoCL": "Pocl", "GLsync": "GlSync", "VA_API": "VaApi", "ReImport": "Reimport",
    "ILKHR": "IlKhr", "D3D10": "D3d10", "D3D11": "D3d11", "DX9": "Dx9", "2D": "2d", "3D": "3d",
}


def _identifier(words: list[str]) -> str:
    name = "_".join(words)
    return name + "_" if name in _KEYWORDS else name


def _words(name: str) -> list[str]:
    return name.lower().split("_")[1:]


def type_name(typedef: str) -> str:
    """cl_device_info -> DeviceInfo"""
    return "".join(word.capitalize() for word in _words(typedef))


def constant_name(constant: str) -> str:
    """CL_UUID_SIZE -> uuid_size"""
    return _identifier(_words(constant))


def enumerator_name(constant: str, implied: str) -> str:
    """Drops the leading words that `implied` already says, in its order:
    CL_QUEUE_SIZE within cl_command_queue_info -> size."""
    words = _words(constant)
    for word in _words(implied):
        rest = words[1:]
        if words[0] == word and set(rest) - _VENDORS and not rest[0][0].isdigit():
            words = rest
    return _identifier(words)


def command_name(command: str) -> str:
    """clEnqueueNDRangeKernel -> enqueue_nd_range_kernel"""
    spelled = re.sub("|".join(_COMMAND_WORDS), lambda word: _COMMAND_WORDS[word[0]], command)
    words = re.findall(r"[A-Z]+(?![a-z0-9])|[A-Z][a-z0-9]*", spelled.removeprefix("cl"))
    return "_".join(words).lower()
