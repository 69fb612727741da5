"""What keeps one case from ever being met with a game's dice."""

from collections.abc import Iterator

from scorepad.contract.document import Json
from scorepad.english import counted
from scorepad.problems import Path

_MATCHERS = ("face", "groups", "run", "contains")


def case_faults(definition: Json, case: Json) -> Iterator[tuple[str, Path]]:
    """Each fault as the rest of a sentence about the case, and its path within the case."""
    for second in [field for field in case if field in _MATCHERS][1:]:
        yield f"may have only one of {', '.join(_MATCHERS)}", (second,)
    yield from _missing_faces(case, definition["sides"])
    if case.get("roll", 1) > definition["max_rolls"] and not definition.get("save_rolls"):
        yield f"names roll {case['roll']}, but a turn has {counted(definition['max_rolls'], 'roll')}", ("roll",)
    if "dice" in definition:
        yield from _beyond_the_dice(case, definition.get("scored_dice", definition["dice"]), definition["sides"])


def asks_for_all_alike(case: Json, dice: int) -> bool:
    contains = case.get("contains", ())
    one_face_only = len(set(case.get("within", ()))) == 1 or (len(contains) == dice and len(set(contains)) == 1)
    return dice == 1 or case.get("groups") == [dice] or one_face_only


def _missing_faces(case: Json, sides: int) -> Iterator[tuple[str, Path]]:
    faces: dict[Path, int] = {("face",): case.get("face", 1)}
    for field in ("contains", "within"):
        faces |= {(field, index): face for index, face in enumerate(case.get(field, ()))}
    for path, face in faces.items():
        if face > sides:
            yield f"names the face {face}, but the dice have {sides} sides", path


def _beyond_the_dice(case: Json, dice: int, sides: int) -> Iterator[tuple[str, Path]]:
    groups, run = case.get("groups", ()), case.get("run", 0)
    for field, dice_needed, faces_needed in (
        ("groups", sum(groups), len(groups)),
        ("run", run, run),
        ("contains", len(case.get("contains", ())), 0),
    ):
        if dice_needed > dice:
            yield f"needs {dice_needed} dice, but the game has {dice}", (field,)
        elif faces_needed > sides:
            yield f"needs {faces_needed} different faces, but the dice have {sides} sides", (field,)
    if not dice <= case.get("sum", dice) <= dice * sides:
        yield f"needs the sum {case['sum']}, but the dice add up to between {dice} and {dice * sides}", ("sum",)
