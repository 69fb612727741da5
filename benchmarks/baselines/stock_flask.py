"""The least that a Flask view can do: parse the request, and answer with a constant."""

from flask import Flask, Response, jsonify, request

SCORES = {
    "variant": "yahtzee",
    "scores": {
        **{"ones": 2, "twos": 0, "threes": 0, "fours": 0, "fives": 15, "sixes": 0, "three_of_a_kind": 17},
        **{"four_of_a_kind": 0, "full_house": 25, "small_straight": 0, "large_straight": 0, "yahtzee": 0, "chance": 17},
    },
}


def create_app(path: str = "/v1/score", answer: object = SCORES) -> Flask:
    app = Flask(__name__)

    @app.post(path)
    def view() -> Response:
        request.get_json()
        return jsonify(answer)

    @app.get("/healthz")
    def health() -> str:
        return "ok"

    return app
