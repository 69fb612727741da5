"""Holds the thorough vectors against every one-field change of the built-in games, or of those that are named."""

import sys
from collections import Counter

from scorepad.variants.catalog import built_in, catalog
from tests.helpers.equivalence import Tables, first_difference
from tests.helpers.mutants import edits, in_words, mutant, net_of

LIKELY_KINDS = {"throws": "replay", "first_scores": "score", "scores": "score", "ranking": "ranking"}


def judge(game, some_edits):
    """Yields each playable mutant's verdict, with the change in words."""
    true = Tables(built_in(game).definition)
    for base, path, value in some_edits:
        if changed := mutant(base, path, value):
            part = first_difference(true, Tables(changed.definition))
            is_caught = part and net_of(game).catches(changed, LIKELY_KINDS.get(part, "turn"))
            verdict = "equivalent" if part is None else "caught" if is_caught else "MISSED"
            yield verdict, f"{game}: {in_words(path, value)} (the table `{part}` differs)"


def main(games):
    in_all = Counter()
    for game in games:
        counts = Counter()
        for verdict, words in judge(game, edits(built_in(game).definition)):
            counts[verdict] += 1
            if verdict == "MISSED":
                print(verdict, words, flush=True)
        print(game, dict(counts), flush=True)
        in_all += counts
    print("in all", in_all.total(), dict(in_all))
    return bool(in_all["MISSED"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or catalog()))
