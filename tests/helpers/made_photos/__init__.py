"""Seeded photos of paper cards, with what stands on them."""

import io
import random
from typing import NamedTuple

from PIL import Image

from scorepad.variants.catalog import catalog
from tests.helpers.made_photos.camera import paper, photographed
from tests.helpers.made_photos.games import MadeCard, made_card
from tests.helpers.made_photos.hands import Hand
from tests.helpers.made_photos.layouts import LAYOUTS, Layout

NAMES = ["North", "South", "East", "West", "Hill", "Dale", "Brook", "Ash"]
GAMES = {
    "with_hints": ["yahtzee", "yahtzee", "kniffel", "yatzy"],
    "plain": ["yatzy", "yatzy", "kniffel", "yahtzee", "yams", "generala", "maxi_yatzy", "yacht"],
    "own_pad": ["yahtzee", "yatzy", "kniffel", "kismet", "crag", "triple_yahtzee"],
}


class MadeSheet(NamedTuple):
    game: str
    cards: list[MadeCard]
    layout: Layout


class MadePhoto(NamedTuple):
    game: str
    cards: list[MadeCard]
    layout: Layout
    image: Image.Image

    def saved(self, form="JPEG", **options):
        file = io.BytesIO()
        self.image.save(file, form, **options)
        return file.getvalue()


def made_sheet(seed, game=None, layout=None, players=None, wrong_sums=1 / 8, named=True):
    """Returns what stands on a card. Whatever is not given is drawn by lot; `wrong_sums` is a share of the players."""
    rng = random.Random(seed)
    layout = layout or rng.choice([name for name, games in GAMES.items() if game in (None, *games)] or ["own_pad"])
    variant = catalog()[game or rng.choice(GAMES[layout])].variant
    names = rng.sample(NAMES, players or rng.randint(2, max(6 // len(variant.columns), 2)))
    cards = [made_card(rng, variant, name if named else None, rng.random() < wrong_sums) for name in names]
    return MadeSheet(variant.id, cards, LAYOUTS[layout](rng, variant, cards))


def made_photo(seed, roughness=1.0, blank=False, **choices):
    """Returns a photo of `made_sheet`. With a `roughness` of 0 it is straight, sharp and neatly written."""
    sheet, rng = made_sheet(seed, **choices), random.Random(f"photo {seed}")
    printed = [field if field.card is None else field._replace(text="") for field in sheet.layout.fields]
    layout = sheet.layout._replace(fields=printed) if blank else sheet.layout
    card = paper(rng, layout, [Hand(rng, roughness) for _ in sheet.cards])
    return MadePhoto(sheet.game, sheet.cards, layout, photographed(rng, card, roughness))
