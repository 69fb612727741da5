"""Requests as bytes on a socket, for what a client library would not send."""

import http.client
import json
from typing import NamedTuple

SCORE = {"variant": "yahtzee", "dice": [5, 5, 5, 1, 1]}
BODY = json.dumps(SCORE).encode()


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    json: dict


def head(framing, path="/v1/score", content_type="application/json"):
    return f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Type: {content_type}\r\n{framing}\r\n\r\n".encode()


def json_request(path, body):
    content = json.dumps(body).encode()
    return head(f"Content-Length: {len(content)}", path) + content


def sheet_request(content, variant="yahtzee"):
    part = b'--b\r\nContent-Disposition: form-data; name="%b"\r\n\r\n%b\r\n'
    form = part % (b"variant", variant.encode()) + part % (b"file", content) + b"--b--\r\n"
    return head(f"Content-Length: {len(form)}", "/v1/sheet", "multipart/form-data; boundary=b") + form


def answer_on(connection):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return Answer(response.status, response.headers, json.loads(response.read()))


def ask(server, request):
    with server.connect() as client:
        client.sendall(request)
        return answer_on(client)
