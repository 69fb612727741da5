"""Placements and games as JSON."""

from scorepad.contract.document import Json
from scorepad.output.findings import Allowance, by_pointer, findings_json
from scorepad.output.results import scorecard_json, standings_json
from scorepad.rules.game import Game
from scorepad.rules.placements import Placement
from scorepad.rules.variant import Variant


def placement_json(placement: Placement) -> Json:
    return {"box": placement.box.id, "points": placement.points, "joker": placement.joker, "gain": placement.gain}


def game_json(variant: Variant, game: Game) -> Json:
    results = game.standings.results
    return standings_json(variant, game.standings, [by_pointer()] * len(results), Allowance()) | {
        "scorecards": [scorecard_json(variant, result.player, result.card) for result in results],
        "round": game.round,
        "next_player": game.next_player,
        "findings": findings_json(game.findings, by_pointer()),
        "turns": [
            {"player": turn.player} | placement_json(turn.placement) | {"total": turn.total} for turn in game.turns
        ],
    }
