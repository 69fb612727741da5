"""The words on one club's sheet."""

from functools import cache
from pathlib import Path

import yaml

from scorepad.labels.categories import category_keys
from scorepad.labels.lexicon import FACE_KEYS, languages
from scorepad.labels.printing import line_labels

BOXES = [*FACE_KEYS, "one_pair", "two_pairs", "three_of_a_kind", "four_of_a_kind", "full_house", "small_straight"]
BOXES += ["large_straight", "straight", "five_of_a_kind", "chance"]
SUMS = ["upper", "bonus", "upper_total", "lower", "extras", "total", "difference"]
HEADS = ["player", "game", "team", "date", "category", "score", "rank", "average", "season"]
ENGLISH = {
    "upper": ["Subtotal", "Upper Sum", "Total", "Sum of 1 to 6", "Up. Sect. Total"],
    "bonus": ["Bonus", "Bonus (63+)", "Bonus if total is high enough", "Up. Sect. Bonus"],
    "upper_total": ["Upper Total", "Total incl. bonus", "Total"],
    "lower": ["Lower Total", "Total of Lower Section", "Low. Sect. Total"],
    "extras": ["Yahtzee Bonus", "Extra Yahtzees", "Additional Yahtzees"],
    "total": ["Total", "Grand Total", "Final Score", "Overall total"],
    "difference": ["Difference"],
    "player": ["Player", "Name"],
    "game": ["Game", "Round", "Match"],
    "team": ["Team"],
    "date": ["Date"],
    "category": ["Category"],
    "score": ["Score", "Points"],
    "rank": ["Rank", "Place"],
    "average": ["Average"],
    "season": ["Season total", "With handicap"],
}
LISTED_KEYS = {
    "upper": "upper_sum",
    "lower": "lower_sum",
    "total": "sum",
    "rank": "passed_over",
    "average": "no_player",
}


@cache
def unlisted():
    files = yaml.safe_load(Path(__file__).with_name("words.yaml").read_text("utf-8"))
    return {
        name: dict(zip(BOXES + SUMS + HEADS, "|".join(words.values()).split("|"), strict=True))
        for name, words in files.items()
    }


def choose_labels(rng, variant):
    """The style's name, and a label for each category's id and each of SUMS and HEADS."""
    style = rng.choice(["english", "listed", "unlisted", "unlisted", "abbreviated", "mix", "mix"])
    english = {category.id: category.name for category in variant.categories}
    english |= {key: rng.choice(words) for key, words in ENGLISH.items()}
    if variant.extra_bonus:
        english["extras"] = english["extras"].replace("Yahtzee", english[variant.extra_bonus.category])
    if style == "english":
        return style, english
    if style == "listed":
        return style, english | _listed(rng, variant)
    others = [name for name in unlisted() if name != "abbreviated"]
    language = "abbreviated" if style == "abbreviated" else rng.choice([*others, *["abbreviated"] * (style == "mix")])
    foreign = _unlisted(variant, unlisted()[language])
    if style == "mix":
        faces_too = rng.random() < 0.5 and language != "abbreviated"
        faces = {category.id for category in variant.categories if category.face}
        foreign = {key: word for key, word in foreign.items() if rng.random() < 0.5 and (faces_too or key not in faces)}
    return f"{style} {language}", english | foreign


def _listed(rng, variant):
    code = rng.choice([code for code in languages() if code != "en"])
    words, printed = languages()[code], line_labels(variant, code)
    found = {key: words[LISTED_KEYS.get(key, key)][0] for key in SUMS + HEADS if LISTED_KEYS.get(key, key) in words}
    return found | {category.id: printed[category.id] for category in variant.categories}


def _unlisted(variant, words):
    """A category that the language has no word for keeps its consonants."""
    keys = {category: key for key, category in reversed(list(category_keys(variant))) if key in words}
    has_all_faces = len(variant.face_rows) == len(FACE_KEYS)
    labels = {key: words[key] for key in SUMS + HEADS}
    for category in variant.categories:
        short = category.name[0] + "".join(letter for letter in category.name[1:] if letter not in "aeiou") + "."
        label = words.get(keys.get(category.id), short)
        labels[category.id] = short if label.isdigit() and not has_all_faces else label
    return labels
