"""What each code of a finding means, as the contract lists it, and what to do about it."""

import re
from functools import cache
from typing import NamedTuple

from scorepad.contract.document import contract

_LISTED_CODE = re.compile(r"^- `(\w+)`: (.+(?:\n +.+)*)", re.MULTILINE)
_CORRECT = "Mend it in the file, or send the right value in the form field `corrections`."
_NAME_THE_GAME = "Send the game's id or definition as `variant`."

_REMEDIES = {
    "impossible_score": "Correct the entry. If the finding has `suggested`, that value makes the whole card right.",
    "points_mismatch": "Correct the dice or the points, or send only one of the two.",
    "impossible_extras": "Correct the count of extra bonuses, or leave it out to have it worked out.",
    "out_of_order": "Look for a box before this one that was left blank, or an entry in the wrong column.",
    "requirement_unmet": "Write 0 in this box, or enter the points of the box that it requires.",
    "wrong_total": "Write the `expected` sum. If the finding has `follows_from`, mend that place first.",
    "order_of_pair": "Check whether the two were exchanged. If not, write 0 in the one that was played later.",
    "out_of_turn": "Look for a turn that is missing before this one, or give the turn to the right player.",
    "too_many_rolls": "Correct the `roll`, or send a definition that allows more rolls.",
    "box_filled": "Put the turn in a box that is still open.",
    "joker_forced": "Put the roll where the joker rule sends it, or play with another joker.",
    "not_announced": "Add the turn's announcement, or put the roll in the box that was announced.",
    "game_over": "Remove the turns that follow the end of the game.",
    "unreadable_cell": f"A cell needs points, dice or a dash. {_CORRECT}",
    "duplicate_label": "Rename or remove one of the lines, or say what each means in the form field `labels`.",
    "missing_category": "Add the line, name it in the form field `labels`, or play by rules that `remove` it.",
    "swapped_boxes": "Check the two entries against the paper, and exchange them if that is what happened.",
    "reading_assumed": "Nothing, if that reading is right. Otherwise give the box's points beside its dice.",
    "order_unverified": "Send the game turn by turn to `/v1/game`, if it must be proved.",
    "better_variant": f"If that is what was played, check the sheet by it. {_NAME_THE_GAME}",
    "no_effect": "Remove the rule, or change it so that it can apply.",
    "variant_assumed": f"Nothing, if it is the right game. Otherwise name it. {_NAME_THE_GAME}",
    "label_assumed": "Nothing, if the line was read rightly. Otherwise give its meaning in the form field `labels`.",
    "encoding_assumed": "If names look garbled, send the form field `encoding`, or save the file as UTF-8.",
    "player_assumed": "Write one name at the head of each card.",
    "game_assumed": "Give each game a tab or a table of its own, or add a line that numbers the games.",
    "unexplained_line": "Give its meaning in the form field `labels`, or `null` there if it holds no scores.",
    "card_skipped": "If those scores are a card, give it a player's name and put it beside the others.",
    "unsaved_value": "Open the workbook in a spreadsheet program, save it, and send it again.",
    "duplicate_file": "Send each file once.",
    "search_cut_short": f"Send fewer tables at a time, or leave less to be guessed. {_NAME_THE_GAME}",
    "total_differs": f"Check that total against the card. {_CORRECT}",
    "rules_in_doubt": f"Ask the players which rules they used. {_NAME_THE_GAME}",
    "extra_assumed": "Nothing, if the bonus was earned. A line for it on the sheet removes the doubt.",
    "unfinished_card": "Fill the box through the form field `corrections`, or say what a blank means with `blanks`.",
    "similar_players": "Join the two names, or keep them apart, with the form field `players`.",
    "mixed_variants": "Nothing, if the league plays several games. Otherwise check each game's sheets by themselves.",
    "cell_corrected": "Nothing. It records the correction, so that the report can be traced to the file.",
    "unsure_writing": "Look at the cell on the paper, and send its value in the form field `corrections`.",
}


class FindingCode(NamedTuple):
    severity: str
    explanation: str
    remedy: str


@cache
def finding_codes() -> dict[str, FindingCode]:
    """Returns every code in the contract's order, which lists the errors and then the notes."""
    errors, _, notes = _listing("Finding").partition("\nNotes")
    return {
        code: FindingCode(severity, explanation, _REMEDIES.get(code, ""))
        for severity, part in (("error", errors), ("note", notes))
        for code, explanation in _entries(part).items()
    }


@cache
def facts_of_refusals() -> dict[str, str]:
    """Returns the contract's sentence on the facts of each error code that has any."""
    return _entries(_listing("Defect"))


def _listing(schema: str) -> str:
    return str(contract()["components"]["schemas"][schema]["properties"]["code"]["description"])


def _entries(listing: str) -> dict[str, str]:
    return {code: " ".join(text.split()) for code, text in _LISTED_CODE.findall(listing)}
