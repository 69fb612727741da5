"""Holding another scorer to the vectors.

`programs` and `services` get its answers. `comparing` finds what differs, `blame` says which rule that breaks, and
`verdict` gathers it all for the `report` and for `junit`.
"""

import orjson

from scorepad.output.terminal import printable

MAX_ANSWER_BYTES = 4 << 20
_MOST_SHOWN = 200


class Breakdown(Exception):
    """The scorer cannot go on. The message says why, in whole sentences."""


def excerpt(value: object) -> str:
    """Returns the start of what a scorer sent, fit for a terminal."""
    text = value.decode(errors="replace").strip() if isinstance(value, bytes) else orjson.dumps(value).decode()
    return printable(text[:_MOST_SHOWN]) + ("…" if len(text) > _MOST_SHOWN else "")
