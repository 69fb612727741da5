"""Which cards of a tab were played against each other, and what each game is called."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from scorepad.english import quote
from scorepad.labels.names import identity
from scorepad.problems import Problem
from scorepad.rules.counting import Placing, place_cards
from scorepad.rules.standings import Standings, standings_of
from scorepad.rules.variant import Variant
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.grid import Cell, Source
from scorepad.sheets.notes import Note, doubt

GameCards = list[CheckedCard]


class SheetGame(NamedTuple):
    name: str
    source: Source
    cards: GameCards
    standings: Standings
    placings: list[Placing]
    is_inferred: bool  # only a name that came again parted it from the next

    @property
    def variant(self) -> Variant:
        return self.cards[0].draft.variant


def games_of(source: Source, tables: Sequence[Sequence[CheckedCard]]) -> tuple[list[SheetGame], list[Note]]:
    """Returns a tab's games: the cards that agree in everything that names one. No player has two cards in a game."""
    agreeing: dict[Hashable, GameCards] = defaultdict(list)
    have_titles = all(cards[0].written.occasion.title for cards in tables)
    for number, cards in enumerate(tables):
        names = {card.written.name_as_written for card in cards}
        is_one_players = len(names) == 1 and None not in names
        for card in cards:
            agreeing[_occasion(card, number, is_one_players, have_titles)].append(card)
    games, doubts = [], []
    for cards in agreeing.values():
        parts, is_a_guess = _one_card_each(cards)
        games += [(game, len(parts) > 1) for game in parts]
        if len(parts) > 1:
            _refuse_joined_rivals(source, cards)
        if is_a_guess:
            again = parts[1][0].written
            detail = (
                f"Nothing says which cards were played together, and {quote(again.player or '')} has several. "
                "Add a line that names each card's game."
            )
            doubts.append(
                doubt("game_assumed", detail, source, again.anchor, reason="no_games_named", player=again.player)
            )
    titles = _names(source.tab, [game for game, _ in games])
    return [ranked(title, source, *game) for title, game in zip(titles, games, strict=True)], doubts


def ranked(name: str, source: Source, cards: GameCards, is_inferred: bool) -> SheetGame:
    variant, results = cards[0].draft.variant, [card.result for card in cards]
    placings = place_cards(variant, results, [card.as_counted for card in cards])
    ranks, stakes = [placing.rank for placing in placings], [placing.stakes for placing in placings]
    return SheetGame(name, source, cards, standings_of(results, ranks, stakes), placings, is_inferred)


def _refuse_joined_rivals(source: Source, cards: GameCards) -> None:
    """Raises if these cards would be one game, but for two names that the organiser has joined."""
    named = [card.written for card in cards if card.written.player is not None]
    if len({(identity(card.anchor.text), card.team) for card in named}) < len(named):
        return
    first_of: dict[str, Cell] = {}
    for card in named:
        first = first_of.setdefault(identity(card.player or ""), card.anchor)
        if first is not card.anchor:
            both = f"{quote(first.text)} and {quote(card.anchor.text)}"
            detail = f"{both} played in one game, at {first.address} on {quote(source.tab)}, so they are two people."
            joined = card.anchor if card.anchor.text != card.player else first
            raise Problem.of(
                "duplicate_player",
                detail,
                "players",
                joined.text,
                reason="joined",
                player=card.anchor.text,
                similar_to=first.text,
            )


def _occasion(card: CheckedCard, table: int, is_one_players: bool, have_titles: bool) -> Hashable:
    """Returns what the cards of one game have in common.

    Rows with the same ids are one game under any header. So are the like columns of pads that each have one player.
    """
    ids, date, title = card.written.occasion
    named = tuple(map(identity, ids)), date
    if card.written.table.layout != "pad":
        return (named, title) if ids or date else (table, title)
    if is_one_players:
        return named if ids or date or not have_titles else title
    return table, named


def _player(card: CheckedCard) -> str | None:
    return None if card.written.player is None else f"{identity(card.written.player)}\0{card.written.team}"


def _one_card_each(cards: GameCards) -> tuple[list[GameCards], bool]:
    """Returns the games, where a repeated name starts the next, and whether they could as well be parted otherwise."""
    players = [player for card in cards if (player := _player(card)) is not None]
    if len(set(players)) == len(players):
        return [cards], False
    runs = [len(list(run)) for _, run in groupby(players)]
    if len(runs) == len(set(players)) > 1 and len(players) == len(cards) and min(runs) > 1:
        return _by_occurrence(cards), True
    between_gaps = list(_split(cards, at_gaps=True))
    gaps = sum(card.written.after_gap for card in cards[1:])
    if len(between_gaps) == gaps + 1 and min(map(len, between_gaps)) > 1:
        return between_gaps, False
    games = list(_split(cards, at_gaps=False))
    # A newcomer at the end of one game may as well have started the next.
    last_ones = ((_player(game[-1]), following) for game, following in pairwise(games))
    is_open = any(last not in map(_player, following) for last, following in last_ones)
    return games, is_open and len(set(map(len, games))) > 1


def _split(cards: GameCards, at_gaps: bool) -> Iterator[GameCards]:
    game: GameCards = []
    seen: set[str | None] = set()
    for card in cards:
        player = _player(card)
        if game and ((player is not None and player in seen) or (at_gaps and card.written.after_gap)):
            yield game
            game, seen = [], set()
        game.append(card)
        seen.add(player)
    yield game


def _by_occurrence(cards: GameCards) -> list[GameCards]:
    """Returns each player's first cards as one game, their second as the next, and so on."""
    games: dict[int, GameCards] = defaultdict(list)
    for _, own in groupby(cards, key=_player):
        for number, card in enumerate(own):
            games[number].append(card)
    return list(games.values())


def _names(tab: str, games: Sequence[GameCards]) -> list[str]:
    """Returns a different name for each game: its id, or else its title among several, or else the tab's name."""
    occasions = [game[0].written.occasion for game in games]
    titles = Counter(occasion.title for occasion in occasions)
    have_titles = len(titles) > 1 and "" not in titles
    names = [" / ".join(ids) or (title if have_titles else tab) for ids, _, title in occasions]
    names = _told_apart(names, [occasion.date for occasion in occasions])
    names = _told_apart(names, [occasion.title if have_titles and occasion.ids else "" for occasion in occasions])
    while len(set(names)) < len(names):
        seen: Counter[str] = Counter()
        numbers = []
        for name in names:
            seen[name] += 1
            numbers.append(str(seen[name]))
        names = _told_apart(names, numbers)
    return names


def _told_apart(names: list[str], additions: list[str]) -> list[str]:
    """Returns the names, each with its addition where several games share the name and differ in that."""
    by_name = defaultdict(set)
    for name, addition in zip(names, additions, strict=True):
        by_name[name].add(addition)
    return [
        f"{name} ({addition})" if len(by_name[name]) > 1 and "" not in by_name[name] else name
        for name, addition in zip(names, additions, strict=True)
    ]
