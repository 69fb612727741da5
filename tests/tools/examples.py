"""`make examples`: write what the service really answers into the last section of the contract."""

import json
import textwrap

from tests.helpers.examples import places, real_answer
from tests.helpers.server import NO_MODELS, ROOT, running_server

_SECTION = "\n  examples:\n"
_LONGEST_LINE = 200
_REMARK = "    # Written by `make examples`. Do not edit.\n"


def as_text(value, depth=0):
    """JSON, which is YAML too. A record with no records in it takes one line."""
    members = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    whole = json.dumps(value, ensure_ascii=False)
    if depth and (len(whole) <= _LONGEST_LINE or not any(isinstance(member, dict | list) for member in members)):
        return whole
    if isinstance(value, dict):
        return _spread("{}", [f"{json.dumps(name)}: {as_text(member, depth + 1)}" for name, member in value.items()])
    return _spread("[]", [as_text(member, depth + 1) for member in members]) if members else whole


def _spread(brackets, members):
    return f"{brackets[0]}\n" + textwrap.indent(",\n".join(members), "  ") + f"\n{brackets[1]}"


def example_lines(key, answer):
    return f"    {key}:\n      value:\n" + textwrap.indent(as_text(answer), " " * 8) + "\n"


if __name__ == "__main__":
    one_place_each = {place.key: place for place in places()}
    with running_server(SCOREPAD_MODELS=NO_MODELS) as server:
        examples = [example_lines(key, real_answer(server, place)[1]) for key, place in one_place_each.items()]
    path = ROOT / "openapi.yaml"
    written_by_hand = path.read_text("utf-8").partition(_SECTION)[0]
    path.write_text(written_by_hand + _SECTION + _REMARK + "".join(examples), "utf-8")
