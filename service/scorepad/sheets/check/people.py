"""Every card must have its person, and no person two spellings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from rapidfuzz.distance import OSA

from scorepad.english import quote
from scorepad.labels.lexicon import fold
from scorepad.labels.names import identity
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.check.ledger import Ledger, lines_before_the_boxes
from scorepad.sheets.finished import ReadTable
from scorepad.sheets.games import SheetGame
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.wording import SheetWording, stem_of
from scorepad.sheets.notes import Note, doubt, label_doubt
from scorepad.sheets.shares import HALF

_MOST_WORDS = 4  # in a name; more make a title
_SHORTEST = 3  # Jo and Bo are no slip
_MOST_COMPARED = 20
_NAME_IT = "Write the player's name over the scores"


def doubtful_people(ledger: Ledger) -> Iterator[Note]:
    cards_of = Counter(identity(card.written.player or "") for game in ledger.games for card in game.cards)
    has_names = any(cards_of)
    titles = {stem_of(table.title) or table.title for table, cards in ledger.cards.items() if cards}
    titles_differ = len({title for title in titles if not any(map(str.isdigit, title))} - {""}) > 1
    has_tabs = len({game.source for game in ledger.games}) > 1
    for read in ledger.tables:
        cards, source = ledger.cards[read.table], read.table.source
        named = [card for card in cards if card.written.player is not None]
        for card in cards:
            if card.written.player is None and has_names:
                detail = f"This card has no name. {_NAME_IT}."
                yield label_doubt("player_assumed", detail, source, card.written.anchor, reason="no_name")
            elif _is_unlike_a_card(card) and cards_of[identity(card.written.player or "")] == 1 < cards_of.total():
                detail = "This was read as a player's card, but it is unlike one. If it is none, say to pass it over."
                yield label_doubt("player_assumed", detail, source, card.written.anchor, reason="unlike_a_card")
        if named and all(_is_no_name(card, ledger.wording) for card in named):
            name = named[0].written.anchor
            detail = (
                f"{quote(name.text)} was taken for a player, but is a label or a title. "
                f"{_NAME_IT}, or say that it is a person."
            )
            yield doubt("player_assumed", detail, source, name, reason="label_or_title")
        if cards and not has_names and (text := next(_unused_words(read, cards, has_tabs, titles_differ), None)):
            detail = f"The cards have no name, but {quote(text.text)} may be one. {_NAME_IT}, or say to pass this over."
            yield doubt("player_assumed", detail, source, text, reason="unused_name")


def _is_unlike_a_card(card: CheckedCard) -> bool:
    faulty = {finding.box for finding in card.result.findings if finding.is_error and finding.box}
    filled = sum(bool(cell.text) for cell in card.draft.box_cells.values())
    return card.written.is_wrecked and len(faulty) >= HALF * filled


def _is_no_name(card: CheckedCard, wording: SheetWording) -> bool:
    name = card.written.player or ""
    if wording.told.people.is_their_own(name) or any(
        wording.heading(key.label.text) == "player" for key in card.written.keys
    ):
        return False
    is_a_heading = wording.heading(name) in ("category", "score", "dice", "no_player") or wording.is_sum(name)
    is_a_title = wording.is_an_occasion(name) or len(name.split()) > _MOST_WORDS
    return is_a_heading or is_a_title or name in card.written.table.labels


def _unused_words(read: ReadTable, cards: Sequence[CheckedCard], has_tabs: bool, titles_differ: bool) -> Iterator[Cell]:
    """Yields what may be a name over the cards, before them, in titles that differ, or on one of several tabs."""
    table, wording = read.table, read.vocabulary.wording
    keys, strips = set(map(id, cards[0].written.keys)), [card.written.parts[0].strip for card in cards]
    for line in lines_before_the_boxes(read):
        cells = [line.cell(strip) for strip in strips if line.texts[strip]] if any(line.texts) else [line.label]
        if id(line) not in keys and not wording.heading(line.label.text):
            yield from (cell for cell in cells if wording.could_be_a_name(cell.text))
    if wording.could_be_a_name(table.title) or (titles_differ and table.title and not wording.is_given(table.title)):
        yield table.anchor._replace(text=table.title)
    if has_tabs and wording.could_be_a_name(table.source.tab):
        yield table.anchor._replace(text=table.source.tab)


def similar_players(ledger: Ledger) -> Iterator[Note]:
    """Yields a doubt for each name that is one slip of typing from a commoner one, which it never meets."""
    cards: dict[str, list[tuple[SheetGame, CheckedCard]]] = defaultdict(list)
    for game in ledger.games:
        for card in game.cards:
            if card.written.player and not ledger.wording.told.people.is_their_own(card.written.player):
                cards[identity(card.written.player)].append((game, card))
    by_key: dict[str, list[str]] = defaultdict(list)
    for name in sorted(cards, key=lambda name: -sum(len(card.draft.entries) for _, card in cards[name])):
        game, card = cards[name][0]
        keys = _with_one_letter_less(fold(name))
        for other in dict.fromkeys(other for key in keys for other in by_key[key][:_MOST_COMPARED]):
            ours, theirs = card.written.player or "", cards[other][0][1].written.player or ""
            if _differ_by_a_slip(ours, theirs) and not _meet(cards[name], cards[other]):
                detail = (
                    f"{quote(ours)} and {quote(theirs)} never meet in a game, and may be one person. "
                    "Say whether they are."
                )
                note = doubt(
                    "similar_players", detail, game.source, card.written.anchor._replace(text=ours), reason="never_meet"
                )
                yield note._replace(similar_to=theirs)
                break
        for key in keys:
            by_key[key].append(name)


def names_spelt_twice(ledger: Ledger) -> Iterator[Note]:
    """Yields a doubt where a header has a name again with a slip, as over the two halves of a card."""
    people = ledger.wording.told.people
    for tab in ledger.tabs:
        headers = defaultdict(list)
        for card in (card.written for card in ledger.cards_on[tab.source]):
            if card.player and card.anchor.row < card.table.anchor.row and not people.is_their_own(card.player):
                headers[card.anchor.row].append(card)
        for row, cards in headers.items():
            names = {card.anchor.text for card in cards}
            others = [text for text in tab.rows[row - tab.top] if text and text not in names][:_MOST_COMPARED]
            for card, text in product(cards, others):
                name, other = card.player or "", people.person(text)
                if _differ_by_a_slip(name, other) and identity(other) not in ledger.players:
                    detail = f"{quote(name)} stands in this header as {quote(text)} too. Say which is right."
                    note = doubt("similar_players", detail, tab.source, card.anchor, reason="one_header")
                    yield note._replace(similar_to=text)


def _with_one_letter_less(name: str) -> list[str]:
    """Returns the name and each such spelling. Two names that are one slip apart have one of them in common."""
    return [name, *(name[:at] + name[at + 1 :] for at in range(len(name)))]


def _differ_by_a_slip(first: str, second: str) -> bool:
    """Tells whether two names differ by one typing slip at most. Player 1 and Player 2 are no slip."""
    are_numbered = stem_of(first) is not None and stem_of(second) is not None and stem_of(first) == stem_of(second)
    first, second = fold(first), fold(second)
    has_letters = not first.isdigit() and max(len(first), len(second)) >= _SHORTEST
    return has_letters and not are_numbered and OSA.distance(first, second) <= 1


def _meet(ours: Sequence[tuple[SheetGame, CheckedCard]], theirs: Sequence[tuple[SheetGame, CheckedCard]]) -> bool:
    """Tells whether both fill the same box in a game. Where the games were only inferred, once is not enough."""
    rivals = {id(game): card for game, card in theirs}
    is_stated = []
    for game, card in ours:
        if (rival := rivals.get(id(game))) and not card.draft.entries.keys().isdisjoint(rival.draft.entries):
            share_a_table = card.written.table is rival.written.table
            is_stated.append(not game.is_inferred and (share_a_table or bool(card.written.occasion.ids)))
    return len(is_stated) > 1 or any(is_stated)
