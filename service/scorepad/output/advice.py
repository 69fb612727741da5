"""Advice, odds and reviews as JSON."""

from collections.abc import Sequence

from scorepad.advice.results import (
    CategoryOdds,
    JudgedDecision,
    JudgedMatch,
    JudgedTurn,
    Keep,
    Recommendation,
    WeighedMove,
)
from scorepad.facts import without_none
from scorepad.output.answers import Answer
from scorepad.output.findings import ON_THE_SCORECARD, by_pointer, findings_json
from scorepad.rules.findings import Finding
from scorepad.rules.variant import Variant


def advice_json(variant: Variant, advice: Recommendation, notes: Sequence[Finding]) -> Answer:
    answer: Answer = {
        "variant": variant.id,
        "exact": advice.exact,
        "expected_total": advice.expected_total,
        **without_none({"aim": advice.aim, "chance": advice.chance}),
        "choices": list(map(_choice_json, advice.choices)),
    }
    if notes:
        answer["findings"] = findings_json(notes, ON_THE_SCORECARD)
    return answer


def odds_json(variant: Variant, chances: Sequence[CategoryOdds]) -> Answer:
    odds = [{"chance": chance, **(_keep_json(keep) if keep else {})} for chance, keep in chances]
    return {"variant": variant.id, "odds": dict(zip(variant.rows, odds, strict=True))}


def review_json(variant: Variant, review: JudgedMatch) -> Answer:
    return {
        "variant": variant.id,
        "valid": not review.findings,
        "complete": review.complete,
        "players": [without_none(player._asdict()) for player in review.players],
        "turns": list(map(_turn_json, review.turns)),
        "findings": findings_json(review.findings, by_pointer()),
    }


def _turn_json(turn: JudgedTurn) -> Answer:
    decisions = list(map(_decision_json, turn.decisions))
    return {"player": turn.player, "loss": turn.loss, "exact": turn.exact, "decisions": decisions}


def _decision_json(decision: JudgedDecision) -> Answer:
    return {
        "dice": list(decision.shown),
        "roll": decision.roll,
        "chosen": _choice_json(decision.chosen),
        "best": _choice_json(decision.best),
        "loss": decision.chosen.loss,
    }


def _choice_json(choice: WeighedMove) -> Answer:
    move, expected_total, loss, chance = choice
    answer: Answer
    if isinstance(move, Keep):
        answer = _keep_json(move)
    else:
        answer = {"box": move.box.id, "points": move.points}
        if move.wins:
            answer["wins"] = True
    answer["expected_total"], answer["loss"] = expected_total, loss
    if chance is not None:
        answer["chance"] = chance
    return answer


def _keep_json(keep: Keep) -> Answer:
    answer: Answer = {"keep": list(keep.dice)}
    if keep.positions is not None:
        answer["positions"] = list(keep.positions)
    if keep.announce:
        answer["announce"] = keep.announce.id
    return answer
