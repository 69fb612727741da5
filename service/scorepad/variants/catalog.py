"""The built-in games: one YAML file each, named by its id."""

from functools import cache
from pathlib import Path

from scorepad.contract.document import load_trusted_yaml
from scorepad.contract.validation import validate
from scorepad.problems import Defect, Problem, Typo, quote
from scorepad.variants.resolving import Resolved, resolve_document

_GAMES = Path(__file__).with_name("games")


@cache
def catalog() -> dict[str, Resolved]:
    return {game_id: _load(game_id) for game_id in sorted(file.stem for file in _GAMES.glob("*.yaml"))}


def built_in(game_id: str, *path: str, status: int | None = None) -> Resolved:
    games = catalog()
    if game_id in games:
        return games[game_id]
    aliases = {
        name: key for key, game in games.items() for name in (game.variant.name, *game.definition.get("aliases", ()))
    }
    detail = f"There is no built-in game {quote(game_id)}; GET /v1/variants lists them."
    raise Problem([Defect("unknown_variant", detail, path, Typo(game_id, games, aliases))], status)


@cache
def _load(game_id: str) -> Resolved:
    document = load_trusted_yaml((_GAMES / f"{game_id}.yaml").read_bytes())
    validate("Definition", document, "variant")
    return resolve_document(document, _load(document["extends"]).definition if "extends" in document else {})
