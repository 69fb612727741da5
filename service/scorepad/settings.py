"""The settings of a server, each from a flag or else the environment, and checked at start."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(\[[0-9a-f:]+\]|[a-z0-9.-]+)(:[0-9]+)?")


class SettingError(ValueError):
    pass


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
            raise ValueError(f"a whole number from {lowest} to {highest}")
        return int(text)

    return parse


def _host(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*", text):
        raise ValueError("a host name or an IP address, without a port")
    return text


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.strip() for origin in text.lower().split(","))
    if origins not in (("*",), ("none",)) and not all(map(_ORIGIN.fullmatch, origins)):
        raise ValueError("*, none, or origins like https://app.example with commas between them")
    return () if origins == ("none",) else origins


def _prefix(text: str) -> str:
    if not re.fullmatch(r"/|(/[\w~-][\w.~-]*)+/?", text, re.ASCII):
        raise ValueError("a path like /scorepad")
    return text.rstrip("/")


def _setting(default: str, variable: str, parse: Callable[[str], object], description: str) -> Any:
    """Returns the field for a setting.

    `default` is written as a user types it, and as the help and the docs show it.
    """
    metadata = {"default": default, "variable": variable, "parse": parse, "description": description}
    return field(default=parse(default), metadata=metadata)


@dataclass(frozen=True)
class Settings:
    host: str = _setting("127.0.0.1", "SCOREPAD_HOST", _host, "The address to listen on.")
    port: int = _setting("8000", "PORT", _whole_number(1, 65535), "The port to listen on.")
    workers: int = _setting("2", "WEB_CONCURRENCY", _whole_number(1, 256), "Worker processes. Use one for each core.")
    helpers: int = _setting(
        "2", "SCOREPAD_HELPERS", _whole_number(1, 64), "The most helper processes for heavy work that a worker has."
    )
    client_timeout: int = _setting(
        "10",
        "SCOREPAD_CLIENT_TIMEOUT",
        _whole_number(1, 3600),
        "Seconds after which a stalled or idle client is dropped.",
    )
    cors_origins: tuple[str, ...] = _setting(
        "*", "SCOREPAD_CORS_ORIGINS", _origins, "The web origins that may call the API: *, none, or a list."
    )
    url_prefix: str = _setting(
        "/", "SCOREPAD_URL_PREFIX", _prefix, "The path under which a gateway serves it, like /scorepad."
    )

    @classmethod
    def from_environment(cls, **flags: str | None) -> "Settings":
        values = {}
        for setting in fields(cls):
            variable, flag = setting.metadata["variable"], flags.get(setting.name)
            text = os.environ.get(variable, "") if flag is None else flag
            if flag is None and not text:  # an empty variable counts as unset
                continue
            try:
                values[setting.name] = setting.metadata["parse"](text.strip())
            except ValueError as wanted:
                source = variable if flag is None else flag_for(setting.name)
                raise SettingError(f"{source} must be {wanted}, not {text!r}.") from None
        return cls(**values)


def flag_for(setting: str) -> str:
    return "--" + setting.replace("_", "-")
