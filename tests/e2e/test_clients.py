"""Clients generated from the contract, by the commands and programs of docs/clients.md."""

import os
import re
import sys

import pytest

from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.docs import code_blocks
from tests.helpers.server import BIN, ROOT, find_program, run
from tests.helpers.sheets import as_xlsx, pad

pytestmark = pytest.mark.slow
PAGE = "docs/clients.md"


def run_commands(starting_with, server, folder):
    [commands] = [block for block in code_blocks(PAGE, "sh", server) if block.startswith(starting_with)]
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    return run("sh", "-ec", f"exec 2>&1\n{commands}", cwd=folder, env=os.environ | {"PATH": path})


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
FIRST_GAMES = "balut crag forced_yatzy generala kismet kniffel maxi_yatzy triple_yahtzee yacht yacht_dice yahtzee"
FIRST_GAMES += " yahtzee_free_joker yamb yams yatzy"


def test_a_client_generated_from_the_first_releases_contract_still_plays_its_games(server, tmp_path):
    generate = ["generate", "--path", ROOT / "tests/api/first_release.yaml", "--meta", "none"]
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    run(BIN / "openapi-python-client", *generate, "--output-path", "old_client", cwd=tmp_path, env=environment)
    (tmp_path / "club.xlsx").write_bytes(as_xlsx({"May": pad()}))
    games = FIRST_GAMES.split()
    printed = run(sys.executable, "-c", OLD_PROGRAM, f"http://127.0.0.1:{server.port}", *games, cwd=tmp_path)
    assert printed.splitlines() == [*(f"{game} True True [0]" for game in games), "301"]


def test_generated_typescript_compiles_strictly_with_no_payload_typed_as_unknown(server, tmp_path):
    find_program("npm")
    (tmp_path / "package.json").write_text("{}")
    run_commands("npm install", server, tmp_path)
    [program] = code_blocks(PAGE, "ts", server)
    (tmp_path / "main.ts").write_text(program)
    run(
        "npx",
        "tsc",
        "--strict",
        "--noEmit",
        "--target",
        "es2022",
        "--moduleResolution",
        "bundler",
        "main.ts",
        cwd=tmp_path,
    )

    types = re.sub(r"/\*\*.*?\*/", "", (tmp_path / "scorepad.d.ts").read_text(), flags=re.DOTALL)
    payloads = re.sub(r"headers: \{[^{}]*\}", "", types).replace('"any"', "")  # in quotes it is a value, not the type
    assert "Definition: {" in payloads
    assert re.findall(r".*(?:\bunknown\b|\bany\b|Record<string, never>;\n {8}).*", payloads) == []
