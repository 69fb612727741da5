"""Options, moves and games as JSON."""

from scorepad.contract.document import Json
from scorepad.output.findings import ON_THE_SCORECARD, Allowance, by_pointer, findings_json
from scorepad.output.results import result_json, scorecard_json, standings_json
from scorepad.rules.game import Game
from scorepad.rules.moves import Move, Options
from scorepad.rules.placements import Placement
from scorepad.rules.variant import Variant


def placement_json(placement: Placement, gain: int) -> Json:
    return {"box": placement.box.id, "points": placement.points, "joker": placement.joker, "gain": gain}


def options_json(variant: Variant, options: Options) -> Json:
    answer = {"variant": variant.id, "options": list(map(placement_json, options.placements, options.gains))}
    return answer | {"findings": findings_json(options.notes, ON_THE_SCORECARD)} if options.notes else answer


def move_json(variant: Variant, move: Move) -> Json:
    return {
        "variant": variant.id,
        **placement_json(move.placement, move.gain),
        "scorecard": scorecard_json(variant, move.result.player, move.result.card),
        "result": result_json(variant, move.result, ON_THE_SCORECARD),
    }


def game_json(variant: Variant, game: Game) -> Json:
    results = game.standings.results
    return standings_json(variant, game.standings, [by_pointer()] * len(results), Allowance()) | {
        "scorecards": [scorecard_json(variant, result.player, result.card) for result in results],
        "round": game.round,
        "next_player": game.next_player,
        "findings": findings_json(game.findings, by_pointer()),
        "turns": [
            {"player": turn.player} | placement_json(turn.placement, turn.gain) | {"total": turn.total}
            for turn in game.turns
        ],
    }
