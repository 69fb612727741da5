"""Finding a game's solution, or making it: one table if the game is small enough, and else those of its parts."""

from collections.abc import Sequence
from functools import partial
from threading import Lock
from weakref import WeakValueDictionary

from scorepad.advice import caches, storage
from scorepad.advice.calibration import measure_shortfalls
from scorepad.advice.plans import Plan, PlanningBudget, plan_in_full
from scorepad.advice.results import Progress, before_solving
from scorepad.advice.subgames import cut, game_of
from scorepad.advice.tables import Solution, Term, ValueTable, solve
from scorepad.rules.cards import Card
from scorepad.rules.variant import Variant

_solving: "WeakValueDictionary[str, Lock]" = WeakValueDictionary()
_registry = Lock()


def solution_at_hand(variant: Variant) -> Solution | None:
    """Returns the game's solution from memory or from the cache folder, or None if it is not solved yet."""
    return solution_by_key(caches.rules_key(variant))


def solution_by_key(key: str) -> Solution | None:
    solution = caches.solutions.get(key)
    if solution is None and (solution := storage.load(key)):
        caches.solutions[key] = solution
    return solution


def solution_for(variant: Variant) -> Solution:
    """Returns the game's solution, and solves the game if need be.

    If another thread, or a process with the same cache folder, has begun to solve it, this waits for that one.
    """
    if solution := solution_at_hand(variant):
        return solution
    progress = before_solving.get()(variant)
    key = caches.rules_key(variant)
    with _registry:
        lock = _solving.setdefault(key, Lock())
    with lock, storage.sole_solver(key):
        solution = solution_by_key(key)
        if solution is None:
            solution = caches.solutions[key] = _make(variant, progress)
            storage.save(key, solution)
    return solution


def _make(variant: Variant, progress: Progress | None) -> Solution:
    budget = PlanningBudget()
    if whole := plan_in_full(variant, Card.new(variant), variant.max_rolls - 1, budget):
        return Solution(solve(variant, whole.graphs, whole.remainder, progress), [])
    parts = list(cut(variant, budget))
    tables = _solve_all([(game_of(variant, part), plan) for _, _, part, plan in parts], progress)
    terms = [
        Term(columns, weight, part, table) for (columns, weight, part, _), table in zip(parts, tables, strict=True)
    ]
    return Solution(None, terms, measure_shortfalls(variant, terms))


def _solve_all(games: Sequence[tuple[Variant, Plan]], progress: Progress | None) -> list[ValueTable]:
    all_work, done = sum(plan.work for _, plan in games), 0

    def report(before: int, work: int, share: float) -> None:
        if progress:
            progress((before + share * work) / all_work)

    tables = []
    for game, plan in games:
        tables.append(solve(game, plan.graphs, plan.remainder, partial(report, done, plan.work)))
        done += plan.work
    return tables
