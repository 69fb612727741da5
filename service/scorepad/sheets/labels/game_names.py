"""Which built-in games a sheet names, and which are the common ones."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from scorepad.labels.lexicon import fold, folded
from scorepad.rules.variant import Variant
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.tables import Table
from scorepad.variants.catalog import catalog
from scorepad.yaml_files import load_trusted_yaml

_STEM = 4  # Yahtzee and Yahtzy are one name; a name shorter than this turns up inside other words by chance


@cache
def commonest() -> Mapping[str, int]:
    """Returns the place of each common game, by its id."""
    games = load_trusted_yaml(Path(__file__).with_name("commonest.yaml").read_bytes())
    return {game: place for place, game in enumerate(games)}


def games_in_titles(tables: Iterable[Table]) -> set[str]:
    """Returns the ids of the games that the titles name. Only the longest name counts, as one may hold another."""
    texts = [text for table in tables for text in (table.title, table.source.tab, *(h.label.text for h in table.heads))]
    whole = " ".join(map(fold, texts))
    named = ((name, game) for game, names in _own_names().items() for name in names)
    found = {name: game for name, game in named if len(name) >= _STEM and name in whole}
    return {game for name, game in found.items() if not any(name in other and name != other for other in found)}


def names_another_game(labels: Iterable[str], variant: Variant, wording: SheetWording) -> bool:
    """Tells whether a box is labelled with the name of a game, like "Kniffel", that is not this one."""
    own = {fold(name) for category in variant.categories for name in (category.name, *category.labels)}
    own |= _own_names().get(variant.id, set())
    names = {wording.word(label).forms[-1] for label in labels} & folded("game_name")
    return bool(names) and not any(name[:_STEM] == other[:_STEM] for name in names for other in own)


@cache
def _own_names() -> Mapping[str, set[str]]:
    return {
        game_id: set(map(fold, (variant.name, *definition.get("aliases", ()))))
        for game_id, (variant, definition, _) in catalog().items()
    }
