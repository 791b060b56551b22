"""Usage, from tools/: python3 -m generator PATH/cl.xml"""

import argparse
import sys
from pathlib import Path

from .errors import RegistryError
from .output import generate


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="generator", description="Regenerates the raw module from the OpenCL registry.")
    parser.add_argument("registry", type=Path, help="cl.xml from KhronosGroup/OpenCL-Docs")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2],
                        help="the checkout to write into (default: this one)")
    arguments = parser.parse_args()
    try:
        for name, text in generate(arguments.registry.read_bytes()).items():
            path = arguments.root / name
            # Files that would not change keep their time stamps, and so cause no rebuild.
            if not path.exists() or path.read_bytes() != text.encode():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
                print(f"wrote {name}")
    except (OSError, RegistryError) as error:
        print(f"generator: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
