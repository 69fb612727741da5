"""Each code has a sentence for a player, whichever of its declared facts it comes with."""

import re
from itertools import combinations

import pytest

from scorepad.contract.document import contract
from scorepad.messages import sheets
from scorepad.messages.catalogues import message_languages
from scorepad.messages.sentence import PLACEHOLDER
from scorepad.messages.wording import SENTENCES, Speaker
from scorepad.problem_types import PROBLEM_TYPES
from scorepad.sheets.strips import Reason
from scorepad.variants.cache import resolve
from tests.helpers.facts import Declared, declared

YAHTZEE = resolve("yahtzee").variant
SAMPLES = {
    **dict.fromkeys(["box", "category"], "full_house"),
    **dict.fromkeys(["sum", "needed_by"], "upper_bonus"),
    **dict.fromkeys(["player", "next_player", "similar_to", "label", "file", "other_file", "corrected_to"], "North"),
    **dict.fromkeys(["expected", "suggested", "points", "extras", "minimum", "limit", "roll", "position"], 2),
    **dict.fromkeys(["variant", "other_variant"], "maxi_yatzy"),
    **dict.fromkeys(["other_cell", "follows_from"], "C5"),
    **{"other_box": "three_of_a_kind", "legal": ["small_straight", "chance"], "written": "Q", "nearest": [12, 16]},
    **{"candidates": [12, 16, None], "faces": [1, 2], "encoding": "windows-1252", "variants": ["yacht", "yatzy"]},
    "definition": {"extends": "yahtzee"},
}
UNUSABLE = "Something that was entered cannot be used."


def cases():
    """Yields each code with each reason, and with none, one, two and all of the facts that it has at times."""
    errors = {code: declared("Defect").get(code, Declared()) for code in PROBLEM_TYPES}
    for code, (always, at_times, reasons) in [*declared("Finding").items(), *errors.items()]:
        optional = sorted(at_times - {"reason", "fault", "file"})
        for reason in [*sorted(reasons), *[None] * ("reason" not in always)]:
            for some in [optional, *(each for count in range(3) for each in combinations(optional, count))]:
                facts = {name: SAMPLES[name] for name in (*always, *some) if name in SAMPLES}
                yield {"code": code, **facts} | ({"reason": reason} if reason else {})


CASES = list(cases())


def said(language, game="yahtzee", **fields):
    return Speaker(language, resolve(game).variant).message(fields)


def test_the_sentences_are_for_the_codes_and_reasons_of_the_contract():
    assert set(SENTENCES) == {*PROBLEM_TYPES, *declared("Finding")}
    for code, sentences in SENTENCES.items():
        reasons = [declared(schema).get(code, Declared()).reasons for schema in ("Finding", "Defect")]
        assert {sentence.when for sentence in sentences} <= {None, "doubt", "house_rules"}.union(*reasons), code


@pytest.mark.parametrize("language", message_languages())
def test_every_case_is_one_sentence_with_no_id_pointer_or_field_name(language):
    speaker = Speaker(language, YAHTZEE)
    for fields in [*CASES, *(case | {"doubt": True} for case in CASES if case["code"] == "label_assumed")]:
        message = speaker.message(fields)
        assert re.fullmatch(r"[^._`#{}/\n]+\.", message), (fields, message)
        assert "None" not in message


def test_no_case_of_a_code_with_sentences_of_its_own_gets_the_general_one():
    speaker = Speaker("en", YAHTZEE)
    general = {case["code"] for case in CASES if speaker.message(case) == UNUSABLE}
    assert general == {"invalid_request", "malformed_json"}


def test_every_sentence_can_be_said():
    speaker = Speaker("en", YAHTZEE)
    odd_ones = [{"doubt": True}, {"legal": [], "nearest": [], "candidates": [12], "player": "", "next_player": ""}]
    spoken = {speaker.message(case | more) for case in CASES for more in [{}, *odd_ones]}
    for sentence in (sentence for sentences in SENTENCES.values() for sentence in sentences):
        pieces = PLACEHOLDER.split(sentence.plural or sentence.text)[::2]
        assert any(map(re.compile(".*".join(map(re.escape, pieces))).fullmatch, spoken)), sentence.text


def test_every_reason_to_skip_a_part_of_a_file_has_its_words():
    codes = contract()["components"]["schemas"]["Ignored"]["properties"]["code"]["examples"]
    assert set(sheets.WHY_SKIPPED) == set(codes) >= {reason.name.lower() for reason in Reason}
    skipped = {"code": "only_zeros", "label": "East"}
    assert Speaker("de", YAHTZEE).why_skipped(skipped) == "„East“ wurde übersprungen: dort stehen nur Nullen."


def test_a_count_takes_the_singular_or_the_plural():
    assert said("de", code="too_many_rolls", limit=1) == "In diesem Zug ist höchstens 1 Wurf erlaubt."
    assert said("de", code="too_many_rolls", limit=3) == "In diesem Zug sind höchstens 3 Würfe erlaubt."


def test_a_box_is_named_with_its_column_and_only_those_of_that_column_come_before_it():
    fields = {"code": "out_of_order", "reason": "not_next", "box": "twos.down", "legal": ["ones.down", "ones.free"]}
    assert said("sv", "yamb", **fields).endswith("så ”Ettor (Nedåt)” kommer före ”Tvåor (Nedåt)”.")


def test_the_sum_of_a_column_is_named_after_it():
    assert said("en", "yamb", code="wrong_total", sum="up", written=1, expected=0).startswith("“Sum of column Up” is")


def test_a_long_list_of_boxes_is_cut_short():
    message = said("en", code="joker_forced", box="chance", legal=list(YAHTZEE.boxes)[:12])
    assert message.endswith("“Sixes”, “Three of a Kind”, or another box.")


def test_a_box_of_house_rules_keeps_its_own_name_and_one_with_none_has_its_id_in_words():
    cases = [{"add": "all"}]
    game = {"dice": 2, "categories": [{"id": "a", "name": "The {box}", "cases": cases}, {"id": "b_c", "cases": cases}]}
    message = said("nl", game, code="swapped_boxes", box="a", other_box="b_c")
    assert message == "De scores bij ‘The {box}’ en ‘B C’ zijn misschien verwisseld."


def test_a_users_text_stays_on_one_line_and_is_cut_short():
    message = said("en", code="unknown_player", player="A\n\x1b[2J\u202eB" + "x" * 60)
    assert message == f"“A  [2J B{'x' * 32}…” is not among the players."


def test_a_refusal_of_one_file_among_several_names_it():
    assert said("en", code="unreadable_sheet", reason="empty", file="may.csv") == "“may.csv”: The file is empty."
