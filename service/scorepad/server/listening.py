"""A worker's life on its event loop: taking connections, keeping time, and finishing what is in flight."""

import asyncio
import os
import time
from typing import Any

from scorepad.api.metrics import Metrics
from scorepad.server.connection import Connection, Connections
from scorepad.server.front import Front
from scorepad.server.pool import Pool
from scorepad.settings import Settings

_TICK_SECONDS = 0.1


async def listen(worker: Any, settings: Settings, metrics: Metrics) -> None:
    loop = asyncio.get_running_loop()
    pool = Pool(settings.helpers, metrics)
    front = Front(worker.wsgi, pool)
    connections = Connections(front, settings.client_timeout)
    servers = [
        await loop.create_server(lambda: Connection(connections), sock=listener.sock, backlog=worker.cfg.backlog)
        for listener in worker.sockets
    ]

    async def tick() -> None:
        worker.notify()
        connections.drop_the_overdue()
        pool.tidy()
        metrics.set("connections", len(connections.open))
        metrics.set("waiting_bytes", front.incoming.held + front.outgoing.held)
        await asyncio.sleep(_TICK_SECONDS)

    try:
        while worker.alive and worker.ppid == os.getppid():
            await tick()
        for server in servers:
            server.close()
        connections.wind_down()
        give_up = time.monotonic() + worker.cfg.graceful_timeout - 1
        while connections.open and not worker.aborted and time.monotonic() < give_up:
            await tick()
    finally:
        await pool.close()
