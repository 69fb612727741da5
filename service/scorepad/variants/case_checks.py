"""What keeps one case from ever being met with a game's dice."""

from collections.abc import Iterator

from scorepad.contract.document import Json
from scorepad.english import counted, listed
from scorepad.problems import Path
from scorepad.rules.dice import DiceSet
from scorepad.variants.dice_wording import faces_in_words

_MATCHERS = ("face", "groups", "run", "contains")

Fault = tuple[str, Path]
"""The rest of a sentence about the case, and its path within the case."""


def case_faults(definition: Json, scored: DiceSet, case: Json) -> Iterator[Fault]:
    """Yields each reason why the case is malformed or can never be met. `scored` are the dice that count."""
    for second in [field for field in case if field in _MATCHERS][1:]:
        yield f"may have only one of {', '.join(_MATCHERS)}", (second,)
    missing = list(_missing_faces(case, scored))
    yield from missing
    most_rolls = max(definition["max_rolls"], definition.get("last_turn_rolls", 0)) + ("spare_rolls" in definition)
    if case.get("roll", 1) > most_rolls and not definition.get("save_rolls"):
        at_most = "at most " if most_rolls > definition["max_rolls"] else ""
        yield f"names roll {case['roll']}, but a turn has {at_most}{counted(most_rolls, 'roll')}", ("roll",)
    if "dice" in definition:
        too_many = list(_beyond_the_dice(case, scored))
        yield from too_many
        yield from _sums_out_of_reach(case, scored)
        if scored.is_listed and not missing and not too_many:
            for field in _never_shown(case, scored):
                yield f"asks for `{field}` that no roll of the set shows. Change it, or the `dice_set`", (field,)


def asks_for_all_alike(case: Json, dice: int) -> bool:
    contains = case.get("contains", ())
    one_face_only = len(set(case.get("within", ()))) == 1 or (len(contains) == dice and len(set(contains)) == 1)
    return dice == 1 or case.get("groups") == [dice] or one_face_only


def _missing_faces(case: Json, scored: DiceSet) -> Iterator[Fault]:
    faces: dict[Path, int] = {("face",): case["face"]} if "face" in case else {}
    for field in ("contains", "within"):
        faces |= {(field, index): face for index, face in enumerate(case.get(field, ()))}
    for path, face in faces.items():
        if face not in scored.faces:
            yield f"names the face {face}, but the dice show {faces_in_words(scored.faces)}", path


def _beyond_the_dice(case: Json, scored: DiceSet) -> Iterator[Fault]:
    groups, run = case.get("groups", ()), case.get("run", 0)
    dice, faces = len(scored.by_die), len(scored.faces)
    for field, dice_needed, faces_needed in (
        ("groups", sum(groups), len(groups)),
        ("run", run, run),
        ("contains", len(case.get("contains", ())), 0),
    ):
        if dice_needed > dice:
            yield f"needs {dice_needed} dice, but the game has {dice}", (field,)
        elif faces_needed > faces:
            yield f"needs {faces_needed} different faces, but the dice have {faces}", (field,)


def _sums_out_of_reach(case: Json, scored: DiceSet) -> Iterator[Fault]:
    """Yields a fault for the first of `sum`, `min_sum` and `max_sum` that leaves no sum which the dice can have."""
    given = [field for field in ("sum", "min_sum", "max_sum") if field in case]
    sums = scored.sums if given else frozenset()
    for index, field in enumerate(given):
        bound = case[field]
        lowest, highest = (0 if field == "max_sum" else bound), (max(sums) if field == "min_sum" else bound)
        sums = frozenset(total for total in sums if lowest <= total <= highest)
        if not sums:
            wanted = listed(f"`{name}` {case[name]}" for name in given[: index + 1])
            span = f"The dice add up to between {min(scored.sums)} and {max(scored.sums)}"
            yield f"has {wanted}, which no roll meets. {span}", (field,)
            return


def _never_shown(case: Json, scored: DiceSet) -> Iterator[str]:
    """Yields the conditions for which a set has enough dice and faces, but not on the right dice."""
    if "contains" in case and not scored.can_show(case["contains"]):
        yield "contains"
    if "run" in case and not any(scored.can_show(range(low, low + case["run"])) for low in scored.faces):
        yield "run"
    if "within" in case and any(set(faces).isdisjoint(case["within"]) for faces in scored.kinds):
        yield "within"
    sizes = sorted(case.get("groups", ()), reverse=True)
    if sizes and len(scored.common_faces) < len(sizes) and not any(_holds(shape, sizes) for shape in scored.shapes):
        yield "groups"


def _holds(shape: tuple[int, ...], sizes: list[int]) -> bool:
    return len(shape) >= len(sizes) and all(count >= size for count, size in zip(shape, sizes, strict=False))
