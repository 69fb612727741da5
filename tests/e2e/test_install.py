"""Installed outside the checkout, the service has all that it needs."""

import json
import os
import re
import shutil
import sys

import pytest

from tests.helpers.made_photos import made_photo
from tests.helpers.photo_models import provide_models
from tests.helpers.server import ROOT, run, running_server
from tests.helpers.sheets import as_xlsx, pad

pytestmark = pytest.mark.slow

FROM_PYTHON = """
import scorepad
game = scorepad.load("yahtzee")
best = game.card().advise([1, 3, 3, 5, 6], roll=1).choices[0]
print(game.score([5, 5, 5, 1, 1])["full_house"], scorepad.check_sheet("club.xlsx").valid, best.keep)
"""
READ_A_PHOTO = """
import json, scorepad
print(json.dumps(scorepad.check_sheet("card.jpg", "yahtzee").games[0].results[0].boxes))
"""


def assert_serves_everything(server):
    for path in ("/", "/static/page.js", "/static/sample.csv", "/docs", "/docs/swagger-ui-bundle.js", "/metrics"):
        assert server.get(path).status_code == 200, path
    assert server.get("/openapi.yaml").text.startswith("openapi: 3.1")
    assert "What to change" in server.get("/problems/box_filled", headers={"Accept": "text/html"}).text
    assert server.get("/static/play/view.js").ok
    assert server.get("/static/languages/de.json").ok
    refusal = server.post("/v1/score", json={"variant": "yahtzee", "dice": [1], "lang": "de"}).json()
    assert "Würfeln" in refusal["message"]
    assert server.post("/v1/pad", json={"variant": "yams", "players": ["North"]}).content.startswith(b"PK")
    sheet = server.post("/v1/sheet", data={"variant": "yahtzee"}, files={"file": as_xlsx({"S": pad()})})
    assert sheet.json()["games"][0]["results"][0]["total"] == 301
    assert server.post("/v1/advice", json={"variant": "yahtzee", "scorecard": {}}).json()["expected_total"] == 254.588


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT)
    return next((folder / "dist").glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_the_installed_library_and_command_work_and_serve(source, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    install = [tmp_path / "venv/bin/pip", "install", "--constraint", ROOT / "constraints.txt"]
    run(*install, source(tmp_path))
    (tmp_path / "club.xlsx").write_bytes(as_xlsx({"S": pad()}))
    assert run(tmp_path / "venv/bin/python", "-c", FROM_PYTHON, cwd=tmp_path) == "25 True (3, 3)\n"
    assert "301" in run(tmp_path / "venv/bin/scorepad", "audit", "club.xlsx", cwd=tmp_path)
    with running_server(command=(tmp_path / "venv/bin/scorepad", "serve"), cwd=tmp_path) as server:
        assert_serves_everything(server)
        photo = made_photo(1, roughness=0.3, game="yahtzee", players=1)
        refusal = server.post("/v1/sheet", data={"variant": "yahtzee"}, files={"file": photo.saved()}).json()
        assert "scorepad[photos]" in refusal["detail"]

    run(*install, "--no-compile", "scorepad[photos]")  # as the refusal says; the package itself is there already
    (tmp_path / "card.jpg").write_bytes(photo.saved())
    with_models = os.environ | {"SCOREPAD_MODELS": str(provide_models())}
    boxes = run(tmp_path / "venv/bin/python", "-c", READ_A_PHOTO, cwd=tmp_path, env=with_models)
    assert json.loads(boxes) == photo.cards[0].boxes


def test_the_dockerfiles_commands_install_start_and_probe_the_service(tmp_path):
    """It replays them in a folder, which needs no Docker engine."""
    recipe = (ROOT / "Dockerfile").read_text().replace("\\\n", "").replace("/opt/scorepad", str(tmp_path / "opt"))
    recipe = recipe.partition("FROM build AS build-photos")[0]  # that target needs the model hub

    def instructions(name):
        return re.findall(f"^{name} (?!--from)(.*)", recipe, re.MULTILINE)

    (tmp_path / "src").mkdir()
    for copied in (name for line in instructions("COPY") for name in line.split()[:-1]):
        assert f"!{copied}\n" in (ROOT / ".dockerignore").read_text()
        (shutil.copytree if (ROOT / copied).is_dir() else shutil.copy)(ROOT / copied, tmp_path / "src" / copied)
    install, solve, precompile = instructions("RUN")
    run(sys.executable, *json.loads(precompile)[1:], env={"PYTHONPYCACHEPREFIX": str(tmp_path / "bytecode")})
    assert list((tmp_path / "bytecode").rglob("argparse.*.pyc"))
    run("sh", "-c", install.replace("python", sys.executable, 1), cwd=tmp_path / "src")
    shutil.rmtree(tmp_path / "src")
    run("sh", "-c", f"{solve} yahtzee")  # one game stands for all

    variables = dict(pair.split("=") for pair in os.path.expandvars(*instructions("ENV")).split())
    assert variables.pop("SCOREPAD_HOST") == "0.0.0.0"  # the replay stays on loopback
    probe = json.loads(instructions("HEALTHCHECK")[0].partition("CMD")[2])
    with running_server(command=json.loads(*instructions("CMD")), cwd="/", HOME="/nonexistent", **variables) as server:
        assert_serves_everything(server)
        assert server.metric("solves_total") == 0
        run(*probe, env=variables | {"PORT": str(server.port)})
    with pytest.raises(AssertionError, match="ConnectionRefusedError"):
        run(*probe, env=variables | {"PORT": str(server.port)})
