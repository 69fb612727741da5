"""The built-in games: one YAML file each, named by its id."""

from functools import cache
from pathlib import Path

from scorepad.contract.validation import validate
from scorepad.english import quote
from scorepad.labels.hints import typo
from scorepad.problems import Defect, Problem
from scorepad.variants.resolving import Resolved, resolve_document
from scorepad.yaml_files import load_trusted_yaml

_GAMES = Path(__file__).with_name("games")
_LONGEST_ECHOED = 100  # a path can hold a longer id than a body can


@cache
def catalog() -> dict[str, Resolved]:
    return {game_id: _load(game_id) for game_id in sorted(_game_ids())}


def built_in(game_id: str, *path: str, status: int | None = None) -> Resolved:
    """Returns a built-in game, or raises `unknown_variant`. It loads only that game, so a first score is quick."""
    if game_id in _game_ids():
        return _load(game_id)
    aliases = {
        name: key
        for key, (variant, definition, _) in catalog().items()
        for name in (variant.name, *definition.get("aliases", ()))
    }
    detail = f"There is no built-in game {quote(game_id)}."
    hint = typo(game_id, catalog(), aliases)
    raise Problem([Defect("unknown_variant", detail, path, hint, {"written": game_id[:_LONGEST_ECHOED]})], status)


@cache
def _game_ids() -> frozenset[str]:
    return frozenset(file.stem for file in _GAMES.glob("*.yaml"))


@cache
def _load(game_id: str) -> Resolved:
    document = load_trusted_yaml((_GAMES / f"{game_id}.yaml").read_bytes())
    validate("Definition", document, "variant")
    return resolve_document(document, _load(document["extends"]).definition if "extends" in document else {})
