"""Calling applications in process, and timing them side by side."""

import asyncio
import io
import json
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from flask import Flask
from werkzeug.datastructures import FileStorage
from werkzeug.test import EnvironBuilder, encode_multipart

from scorepad import create_app
from scorepad.processes import calm_the_collector

Call = Callable[[], Any]


@cache
def service() -> Flask:
    app = create_app()
    calm_the_collector()
    return app


def say(*cells: object) -> None:
    """A row of a Markdown table. Standard output is taken by the service's log."""
    print("|", " | ".join(map(str, cells)), "|", file=sys.__stdout__, flush=True)


def heading(*cells: str) -> None:
    print(file=sys.__stdout__)
    say(*cells)
    say(*["---"] * len(cells))


def verdict(held: bool) -> str:
    return "yes" if held else "**no**"


def comparison_heading(subject: str) -> None:
    heading(subject, "Scorepad", "Beside", "Ratio", "Target", "Holds")


def compare(name: str, baseline: str, ours: float, theirs: float, target: float | None = None) -> None:
    ratio = ours / theirs
    judged = ("", "") if target is None else (f"≤ {target}×", verdict(ratio <= target))
    say(name, duration(ours), f"{baseline}, {duration(theirs)}", f"{ratio:.2f}×", *judged)


def encode(body: Any) -> tuple[bytes, str]:
    if isinstance(body, dict) and "file" in body:
        variant = body["variant"] if isinstance(body["variant"], str) else json.dumps(body["variant"])
        boundary, form = encode_multipart({"variant": variant, "file": FileStorage(io.BytesIO(body["file"]), "f")})
        return form, f'multipart/form-data; boundary="{boundary}"'
    return json.dumps(body, separators=(",", ":")).encode(), "application/json"


def wsgi_call(app: Flask, path: str, body: Any, status: int = 200) -> Call:
    """A bare WSGI call. A test client would add the same cost to both sides, and flatter the ratio."""
    content, content_type = encode(body)
    environ = EnvironBuilder(path, method="POST").get_environ()
    environ |= {"CONTENT_TYPE": content_type, "CONTENT_LENGTH": str(len(content))}
    statuses: list[str] = []

    def call() -> bytes:
        answer = b"".join(app(environ | {"wsgi.input": io.BytesIO(content)}, lambda line, *_: statuses.append(line)))
        if not statuses.pop().startswith(str(status)):
            raise RuntimeError(f"{path} did not answer {status}: {answer[:300]!r}")
        return answer

    return call


def asgi_call(app: Any, path: str, body: Any) -> Call:
    content, content_type = encode(body)
    headers = [(b"content-type", content_type.encode())]
    loop = asyncio.new_event_loop()

    async def call() -> bytes:
        parts = []

        async def receive() -> dict[str, Any]:
            return {"type": "http.request", "body": content}

        async def send(message: dict[str, Any]) -> None:
            parts.append(message.get("body", b""))

        await app(
            {"type": "http", "method": "POST", "path": path, "headers": headers, "query_string": b""}, receive, send
        )
        return b"".join(parts)

    return lambda: loop.run_until_complete(call())


def median_seconds(calls: Sequence[Call], rounds: int, repeats: int = 1) -> list[float]:
    """The calls take turns, so that a busy moment on the machine slows them all."""
    for call in calls:
        call()
    samples: list[list[float]] = [[] for _ in calls]
    for _ in range(rounds):
        for call, times in zip(calls, samples, strict=True):
            started = time.perf_counter()
            for _ in range(repeats):
                call()
            times.append((time.perf_counter() - started) / repeats)
    return [statistics.median(times) for times in samples]


def duration(seconds: float) -> str:
    if seconds < 1e-5:
        return f"{seconds * 1e6:.1f} µs"
    return f"{seconds * 1e6:.0f} µs" if seconds < 0.002 else f"{seconds * 1e3:,.0f} ms"
