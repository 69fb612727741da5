"""Applications that tests start servers with."""

import sys
from wsgiref.validate import validator

from flask import request


async def reads_and_agrees(scope, receive, send):
    if scope["type"] == "http":
        while (await receive()).get("more_body"):
            pass
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})


def extended(app):
    """The application with a view and a hook of somebody else's, which read the body in Flask's own way."""

    @app.post("/echo")
    def echo():
        return {"echo": request.get_json()}

    @app.before_request
    def peek():
        request.get_json(silent=True)

    return app


def serve_extended_and_validated():
    """`scorepad serve`, with wsgiref.validate between the server and the application."""
    from scorepad.cli import main
    from scorepad.server.worker import Worker

    load = Worker.load_wsgi

    def load_and_wrap(worker):
        load(worker)
        worker.wsgi.app = validator(extended(worker.wsgi.app))

    Worker.load_wsgi = load_and_wrap
    sys.exit(main(["serve", "--workers", "1"]))
