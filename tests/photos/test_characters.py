from collections import Counter
from itertools import groupby, product

import numpy as np
import pytest

from scorepad.photos.characters import LOWEST, Alphabet

ALPHABET = Alphabet(list("0123456789-XSk"))


def steps(*characters):
    return np.eye(len(ALPHABET.characters))[[ALPHABET.characters.index(character) for character in characters]]


def numbers(likelihoods):
    found = ALPHABET.number_likelihoods(likelihoods)[0]
    return {int(index) + LOWEST: found[index] for index in np.flatnonzero(found)}


def test_a_numbers_likelihood_is_the_sum_over_all_ways_to_spell_it():
    used = ["", "1", "2", "7"]
    chances = np.random.default_rng(1).dirichlet(np.ones(len(used)), 5)
    expected = Counter()
    for path in product(range(len(used)), repeat=5):
        text = "".join(used[index] for index, _ in groupby(path))
        if text and int(text) < 3000:
            expected[int(text)] += chances[range(5), path].prod()
    assert numbers(chances @ steps(*used)) == pytest.approx(dict(expected))


@pytest.mark.parametrize(
    ("characters", "expected"),
    [("11", {1: 1}), (["1", "", "1"], {11: 1}), ("X", {0: 1}), ("05", {5: 1}), ("2S", {25: 0.5}), ("2k", {})],
)
def test_marks_and_lookalikes_count_towards_a_number(characters, expected):
    assert numbers(steps(*characters)) == pytest.approx(expected)


def test_the_likeliest_text_drops_gaps_and_repeats():
    assert ALPHABET.likeliest_text(steps("S", "S", "", "S", " ", "k", " ")) == ("SS k", 1.0)
    assert ALPHABET.likeliest_text(steps("", "")) == ("", 0.0)
