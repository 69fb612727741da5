"""How well photos are read, and at what cost: `python -m benchmarks.photos [FOLDER] [--variant GAME]`.

With no folder the photos are made ones. A folder holds real ones and `written.json`, which has for each file a list of
its cards from left to right: what stands in each box by its id, the written `total`, and the count of `extras`.
"""

import argparse
import json
import resource
import statistics
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import scorepad
from benchmarks.harness import heading, say, verdict
from scorepad.photos.installation import why_photos_cannot_be_read
from scorepad.sheets.unpacking.pictures import is_the_photo_helper

MADE_PHOTOS = 24


class TrueCard(NamedTuple):
    boxes: dict[str, int]
    has_a_wrong_total: bool


class Sample(NamedTuple):
    name: str
    content: bytes
    variant: Any
    cards: list[TrueCard]


def made_samples(count: int) -> Iterator[Sample]:
    from tests.helpers.made_photos import made_photo

    for seed in range(count):
        photo = made_photo(seed)
        cards = [TrueCard(card.boxes, card.is_added_wrongly) for card in photo.cards]
        yield Sample(f"seed {seed}", photo.saved(), photo.game, cards)


def real_samples(folder: Path, variant: str) -> Iterator[Sample]:
    game = scorepad.load(json.loads(variant) if variant.startswith("{") else variant)
    extra = next((bonus["id"] for bonus in game.to_dict()["bonuses"] if bonus["kind"] == "extra"), None)
    for name, written in json.loads((folder / "written.json").read_text()).items():
        cards = []
        for lines in written:
            boxes = {box: lines[box] for box in game.box_ids}
            total = game.card({"boxes": boxes, "bonus_counts": {extra: lines.get("extras", 0)} if extra else {}}).total
            cards.append(TrueCard(boxes, lines.get("total", total) != total))
        yield Sample(name, (folder / name).read_bytes(), game, cards)


def outcomes(sample: Sample) -> Iterator[set[str]]:
    """Yields what is true of the reading of each card. A card that was not found counts as misread."""
    try:
        report = scorepad.check_sheet(sample.content, sample.variant).to_dict()
    except scorepad.Problem:
        yield from ({"refused", *["wrong total"] * card.has_a_wrong_total} for card in sample.cards)
        return
    found = [result for game in report["games"] for result in game["results"]]
    for card in sample.cards:
        read = max(found, key=lambda result: _boxes_right(card, result))
        is_right = _boxes_right(card, read) == len(card.boxes)
        is_doubted = any(finding["code"] == "unsure_writing" for finding in read["findings"])
        is_silent = read["valid"] and not is_doubted
        holds = {
            "right": is_right,
            "right and sure": is_right and not is_doubted,
            "misread in silence": not is_right and is_silent,
            "wrong total": card.has_a_wrong_total,
            "hidden": card.has_a_wrong_total and is_silent,
        }
        yield {name for name, is_true in holds.items() if is_true}


def _boxes_right(card: TrueCard, result: dict[str, Any]) -> int:
    return sum((result["boxes"].get(box) or 0) == points for box, points in card.boxes.items())


def measure(title: str, samples: Iterable[Sample]) -> None:
    is_the_photo_helper.set(True)  # as in the server, the models stay loaded
    counts: Counter[str] = Counter()
    seconds, cpu_seconds = [], []
    for sample in samples:
        started = time.perf_counter(), time.process_time()
        for outcome in outcomes(sample):
            counts.update({"cards", *outcome})
        seconds.append(time.perf_counter() - started[0])
        cpu_seconds.append(time.process_time() - started[1])

    def share(name: str, outcome: str, among: str, lowest: float = 0, highest: float = 1) -> None:
        part = counts[outcome] / max(counts[among], 1)
        target = f"≥ {lowest:.0%}" if lowest else f"≤ {highest:.0%}"
        say(name, f"{counts[outcome]} of {counts[among]}, {part:.1%}", target, verdict(lowest <= part <= highest))

    heading(f"{len(seconds)} {title}", "Measured", "Target", "Holds")
    share("Cards with every box right", "right", "cards", lowest=0.88)
    share("Right, with no doubt about the writing", "right and sure", "cards", lowest=0.55)
    share("A misread box, with no such doubt and no fault", "misread in silence", "cards", highest=0.02)
    share("A wrong total, with neither", "hidden", "wrong total", highest=0.1)
    say("Cards on photos that were refused", counts["refused"], "", "")
    median, cpu = statistics.median(seconds), statistics.median(cpu_seconds)
    say("Median time for a photo", f"{median:.1f} s, with {cpu:.1f} s of CPU", "≤ 5 s", verdict(median <= 5))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    say("Peak memory", f"{megabytes:.0f} MB", "≤ 800 MB", verdict(megabytes <= 800))


def run() -> None:
    if missing := why_photos_cannot_be_read():
        heading(f"Photos were not measured. {missing}")
    else:
        measure("made photos", made_samples(MADE_PHOTOS))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--variant", default="yahtzee", help="that of the real photos: an id, or a definition as JSON")
    arguments = parser.parse_args()
    if arguments.folder and not why_photos_cannot_be_read():
        measure("real photos", real_samples(arguments.folder, arguments.variant))
    else:
        run()
