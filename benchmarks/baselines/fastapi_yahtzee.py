"""What somebody might build instead: a few lines of FastAPI and pydantic that score Yahtzee."""

from collections import Counter
from typing import Annotated

from fastapi import FastAPI
from pydantic import BaseModel, Field

Dice = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=5, max_length=5)]
CATEGORIES = ["ones", "twos", "threes", "fours", "fives", "sixes", "three_of_a_kind", "four_of_a_kind", "full_house"]
CATEGORIES += ["small_straight", "large_straight", "yahtzee", "chance"]

app = FastAPI()


class Roll(BaseModel):
    variant: str
    dice: Dice


class Rolls(BaseModel):
    variant: str
    rolls: list[Dice]


class Scores(BaseModel):
    variant: str
    scores: dict[str, int]


class Table(BaseModel):
    variant: str
    category_ids: list[str]
    rows: list[list[int]]


def score(dice: list[int]) -> list[int]:
    counts, faces, total = sorted(Counter(dice).values()), set(dice), sum(dice)
    return [
        *(face * dice.count(face) for face in range(1, 7)),
        total if counts[-1] >= 3 else 0,
        total if counts[-1] >= 4 else 0,
        25 if counts == [2, 3] else 0,
        30 if faces >= {1, 2, 3, 4} or faces >= {2, 3, 4, 5} or faces >= {3, 4, 5, 6} else 0,
        40 if faces in ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}) else 0,
        50 if counts == [5] else 0,
        total,
    ]


@app.post("/v1/score")
async def score_roll(roll: Roll) -> Scores:
    return Scores(variant=roll.variant, scores=dict(zip(CATEGORIES, score(roll.dice), strict=True)))


@app.post("/v1/score/batch")
async def score_batch(batch: Rolls) -> Table:
    return Table(variant=batch.variant, category_ids=CATEGORIES, rows=[score(dice) for dice in batch.rolls])


@app.get("/healthz")
async def health() -> str:
    return "ok"
