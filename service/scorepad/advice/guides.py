"""Finding a game's guide, or making it: one table if the game is small enough, and else those of its parts."""

from collections.abc import Sequence
from functools import partial
from threading import Lock
from weakref import WeakValueDictionary

from scorepad.advice import shelf, storage
from scorepad.advice.parts import cut, game_of
from scorepad.advice.plans import Account, Plan, plan_in_full
from scorepad.advice.results import Progress, when_a_guide_lacks
from scorepad.advice.tables import Guide, Table, Term, solve
from scorepad.rules.cards import Card
from scorepad.rules.variant import Variant

_solving: "WeakValueDictionary[str, Lock]" = WeakValueDictionary()
_registry = Lock()


def guide_at_hand(variant: Variant) -> Guide | None:
    """From memory or from the cache folder."""
    return guide_by_key(shelf.rules_key(variant))


def guide_by_key(key: str) -> Guide | None:
    guide = shelf.guides.get(key)
    if guide is None and (guide := storage.load(key)):
        shelf.guides[key] = guide
    return guide


def guide_for(variant: Variant) -> Guide:
    """Threads, and processes with one cache folder, wait for the one that has begun to solve the game."""
    if guide := guide_at_hand(variant):
        return guide
    progress = when_a_guide_lacks.get()(variant)
    key = shelf.rules_key(variant)
    with _registry:
        lock = _solving.setdefault(key, Lock())
    with lock, storage.sole_solver(key):
        guide = guide_by_key(key)
        if guide is None:
            guide = shelf.guides[key] = _make(variant, progress)
            storage.save(key, guide)
    return guide


def _make(variant: Variant, progress: Progress | None) -> Guide:
    account = Account()
    if whole := plan_in_full(variant, Card.new(variant), variant.max_rolls - 1, account):
        return Guide(solve(variant, whole.charts, whole.extent, progress), [])
    parts = list(cut(variant, account))
    tables = _solve_all([(game_of(variant, part), plan) for _, _, part, plan in parts], progress)
    return Guide(None, [Term(*about[:3], table) for about, table in zip(parts, tables, strict=True)])


def _solve_all(games: Sequence[tuple[Variant, Plan]], progress: Progress | None) -> list[Table]:
    all_work, done = sum(plan.work for _, plan in games), 0

    def report(before: int, work: int, share: float) -> None:
        if progress:
            progress((before + share * work) / all_work)

    tables = []
    for game, plan in games:
        tables.append(solve(game, plan.charts, plan.extent, partial(report, done, plan.work)))
        done += plan.work
    return tables
