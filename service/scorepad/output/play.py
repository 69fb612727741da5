"""Options, moves and replays as JSON."""

from scorepad.output.answers import Answer
from scorepad.output.findings import ON_THE_SCORECARD, Allowance, by_pointer, findings_json
from scorepad.output.results import result_json, scorecard_json, standings_json
from scorepad.rules.moves import Move, Options
from scorepad.rules.placements import Placement
from scorepad.rules.replay import Replay
from scorepad.rules.variant import Variant


def placement_json(placement: Placement, gain: int) -> Answer:
    return {"box": placement.box.id, "points": placement.points, "joker": placement.joker, "gain": gain}


def options_json(variant: Variant, options: Options) -> Answer:
    answer: Answer = {
        "variant": variant.id,
        "options": list(map(placement_json, options.placements, options.gains)),
        "must_announce": options.must_announce,
    }
    if options.notes:
        answer["findings"] = findings_json(options.notes, ON_THE_SCORECARD)
    return answer


def move_json(variant: Variant, move: Move) -> Answer:
    return {
        "variant": variant.id,
        **placement_json(move.placement, move.gain),
        "scorecard": scorecard_json(variant, move.result.player, move.result.card),
        "result": result_json(variant, move.result, ON_THE_SCORECARD),
    }


def replay_json(variant: Variant, replay: Replay) -> Answer:
    results = replay.standings.results
    return standings_json(variant, replay.standings, [by_pointer()] * len(results), Allowance()) | {
        "scorecards": [scorecard_json(variant, result.player, result.card) for result in results],
        "round": replay.round,
        "next_player": replay.next_player,
        "next_rolls": replay.next_rolls,
        "findings": findings_json(replay.findings, by_pointer()),
        "turns": [
            {"player": turn.player} | placement_json(turn.placement, turn.gain) | {"total": turn.total}
            for turn in replay.turns
        ],
    }
