"""A hint for a key that an object does not take: what it is a slip for, or where it belongs."""

from collections.abc import Collection

from scorepad.contract.document import Json
from scorepad.english import listed
from scorepad.labels.hints import hint_or_choices, nearest
from scorepad.problems import Hint


def hint_for_key(key: str, given: Collection[str], schema: Json, around: Json | None) -> Hint:
    """Returns a hint for an unknown key of an object that has the keys `given`.

    `schema` is the schema of that object, and `around` the schema of the object that holds it.
    """
    fields = schema["properties"]
    if meant := nearest(key, [name for name in fields if name not in given]):
        return hint_or_choices(meant, fields)
    if homes := [home for name, field in fields.items() if (home := _home_in(name, field, key))]:
        return Hint(f"It belongs {listed(homes, 'or')}.")
    if around and key in around["properties"]:
        return Hint("It belongs one level further out.")
    return Hint(f"The fields here are {listed(f'`{name}`' for name in fields)}.")


def _home_in(name: str, field: Json, key: str) -> str | None:
    if key in field.get("items", {}).get("properties", ()):
        return f"in an entry of `{name}`"
    if any(key in branch.get("properties", ()) for branch in field.get("oneOf", [field])):
        return f"inside `{name}`"
    return None
