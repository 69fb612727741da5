"""Clients generated from the contract, by the commands and programs of docs/clients.md."""

import re
import sys

import pytest

from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.docs import code_blocks, text_of
from tests.helpers.server import ROOT, activated_environment, find_program, run
from tests.helpers.sheets import as_xlsx, pad

pytestmark = pytest.mark.slow
PAGE = "docs/clients.md"


def run_commands(starting_with, server, folder):
    [commands] = [block for block in code_blocks(PAGE, "sh", server) if block.startswith(starting_with)]
    return run("sh", "-ec", f"exec 2>&1\n{commands}", cwd=folder, env=activated_environment())


def test_a_generated_python_client_plays_a_game_with_a_house_rule_and_uploads_a_workbook(server, tmp_path):
    assert "Warning" not in run_commands("openapi-python-client", server, tmp_path)
    # The total is right only by the house rule, so the definition must have arrived with the file.
    (tmp_path / "club.xlsx").write_bytes(
        as_xlsx({"May": pad(North=FULL_YAHTZEE | {"Yahtzee bonus": "X", "Total": 351})})
    )
    [program] = code_blocks(PAGE, "python", server)
    printed = run(sys.executable, "-c", f"import random; random.seed(1)\n{program}", cwd=tmp_path)
    assert re.fullmatch(r"complete: True total: \d+\nvalid: True games: 1\n", printed)


OLD_PROGRAM = """
import random
import sys

from old_client import Client
from old_client.api.play import list_options, make_move
from old_client.api.scorecards import check_scorecard, check_sheet, rank_scorecards
from old_client.api.variants import describe_rules, get_variant, list_variants
from old_client.models import *
from old_client.types import File

client, rng = Client(sys.argv[1]), random.Random(1)
assert {game.id for game in list_variants.sync(client=client).variants} >= set(sys.argv[2:])
for game in sys.argv[2:]:
    definition = get_variant.sync(game, client=client)
    assert describe_rules.sync(client=client, body=RulesRequest(definition)).definition == definition
    card, move = Scorecard(), None
    while not (move and move.result.complete):
        dice = rng.choices(range(1, 7), k=definition.dice)
        options = list_options.sync(client=client, body=OptionsRequest(game, card, dice, roll=1)).options
        move = make_move.sync(client=client, body=MoveRequest(definition, card, dice, options[0].box, roll=1))
        card = move.scorecard
    result = check_scorecard.sync(client=client, body=ScorecardRequest(game, card))
    standings = rank_scorecards.sync(client=client, body=StandingsRequest(game, [card]))
    print(game, result.valid, result.total == move.result.total, standings.winners)
with open("club.xlsx", "rb") as workbook:
    print(check_sheet.sync(client=client, body=SheetRequest("yahtzee", File(workbook))).games[0].results[0].total)
"""
SECOND_PROGRAM = """
from old_client.api.advice import give_advice, give_odds, review_game
from old_client.api.play import replay_game
from old_client.api.scorecards import make_pad

advice = give_advice.sync(client=client, body=AdviceRequest("crag", Scorecard(), dice=[6, 6, 1], roll=2))
odds = give_odds.sync(client=client, body=OddsRequest("yahtzee", dice=[2, 2, 3, 4, 5], roll=2))
match = GameRequest.from_dict({"variant": "crag", "players": ["North"], "turns": [{"dice": [6, 6, 1], "box": "crag"}]})
replayed, reviewed = replay_game.sync(client=client, body=match), review_game.sync(client=client, body=match)
print(advice.choices[0].box, odds.odds["large_straight"].chance, replayed.turns[0].points, reviewed.players[0].loss)
pad = make_pad.sync(client=client, body=PadRequest("kniffel", ["Nord"], lang="de"))
rules = describe_rules.sync(client=client, body=RulesRequest("kniffel", lang="de"))
print(pad.payload.read(2), rules.rows[0].label)
faulty = Scorecard.from_dict({"boxes": {"fours": 13}})
refusal = make_move.sync(client=client, body=MoveRequest("yahtzee", faulty, [1, 1, 1, 1, 1], "ones"))
print(check_scorecard.sync(client=client, body=ScorecardRequest("yahtzee", faulty)).findings[0].code, refusal.code)
"""
SECOND_ANSWERS = ["crag 0.333333 50 0.0", "b'PK' Einser", "impossible_score invalid_scorecard"]
FIRST_GAMES = "balut crag forced_yatzy generala kismet kniffel maxi_yatzy triple_yahtzee yacht yacht_dice yahtzee"
FIRST_GAMES += " yahtzee_free_joker yamb yams yatzy"
SECOND_GAMES = "escalero school_poker serbian_yamb yahtzee yams_four_columns yum"


@pytest.mark.parametrize(
    ("release", "games", "more", "more_answers"),
    [("first", FIRST_GAMES.split(), "", []), ("second", SECOND_GAMES.split(), SECOND_PROGRAM, SECOND_ANSWERS)],
    ids=["first", "second"],
)
def test_a_client_generated_from_a_released_contract_still_works(server, tmp_path, release, games, more, more_answers):
    generate = ["generate", "--path", ROOT / f"tests/api/{release}_release.yaml", "--meta", "none"]
    run("openapi-python-client", *generate, "--output-path", "old_client", cwd=tmp_path, env=activated_environment())
    (tmp_path / "club.xlsx").write_bytes(as_xlsx({"May": pad()}))
    printed = run(sys.executable, "-c", OLD_PROGRAM + more, server.url, *games, cwd=tmp_path)
    assert printed.splitlines() == [*(f"{game} True True [0]" for game in games), "301", *more_answers]


def test_a_generated_typescript_client_compiles_strictly_with_no_cast_and_runs(server, tmp_path):
    find_program("npm")
    (tmp_path / "package.json").write_text("{}")  # or npm would look for a project further up
    run_commands("npm install", server, tmp_path)
    [program] = code_blocks(PAGE, "ts", server)
    assert not re.search(r"\bas\b|\w!", program)
    (tmp_path / "main.ts").write_text(program)
    assert "npx tsc --strict " in text_of(PAGE)
    assert re.fullmatch(r"complete: true total: \d+\nNorth 154\n", run_commands("npm pkg", server, tmp_path))

    types = re.sub(r"/\*\*.*?\*/", "", (tmp_path / "scorepad.d.ts").read_text(), flags=re.DOTALL)
    payloads = re.sub(r"headers: \{[^{}]*\}", "", types).replace('"any"', "")  # in quotes it is a value, not the type
    assert "Definition: {" in payloads
    untyped = re.findall(r"\w.*(?:\bunknown\b|\bany\b|Record<string, never>;\n {8}).*", payloads)
    assert untyped == ["file: string | string[] | unknown;"]  # raw bytes, for which the generator has no type
