"""The host runs this itself, from the pack's hooks or plugin.

    relay.py HOST

It reads one JSON object from standard input, and prints one if it has anything to say.
"""

import importlib
import json
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str]) -> int:
    if len(arguments) != 1 or not arguments[0].isalpha():
        print(__doc__)
        return 0 if list(arguments) in (["--help"], ["-h"]) else 2
    host = importlib.import_module(f"councilgen.runtime.hooks.{arguments[0]}")
    if answer := host.handle(json.load(sys.stdin.buffer)):
        print(json.dumps(answer))
    return 0
