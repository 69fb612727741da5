"""What an organiser is told about a scoresheet. A doubt says how to settle it, in words that suit any app."""

from scorepad.messages.sentence import Sentence, Sentences, counting

FAULTS: Sentences = {
    "unreadable_cell": [
        Sentence("{written} in {box} cannot be read, so write points, dice or a dash."),
        Sentence("{written} in {sum} cannot be read, so write a tick for each bonus, or their number."),
        Sentence("{written} cannot be read, so write a whole number."),
    ],
    "duplicate_label": [Sentence("{box} is also in cell {other_cell}, so remove or rename one of the two lines.")],
    "missing_category": [Sentence("The table has no line for {box}, so add one, even if it stays blank.")],
}

NOTES: Sentences = {
    "variant_assumed": [
        Sentence("The cards fit {other_variant} just as well, with another result, so name the game.", "close_second"),
        Sentence("The cards lack a line, so name the game or its house rules.", when="line_missing"),
        Sentence("Many cards have a fault in the same line, so name the game or its house rules.", "shared_fault"),
        Sentence("The cards were read as {variant} with house rules.", when="house_rules"),
        Sentence("The cards were read as {variant}."),
        Sentence("The game was told from the cards."),
    ],
    "rules_in_doubt": [
        Sentence("The cards lack a line, so name the game or its house rules.", when="line_missing"),
        Sentence("Many cards have a fault in the same line, so name the game or its house rules."),
    ],
    "better_variant": [
        Sentence("This table fits {variant} better with house rules.", when="house_rules"),
        Sentence("This table fits {variant} better."),
        Sentence("This table fits other rules better."),
    ],
    "mixed_variants": [Sentence("The season adds up cards of {variants}, whose totals are not alike.")],
    "label_assumed": [
        Sentence("No heading names the columns, so they were read in the game's own order.", when="column_order"),
        Sentence("{label} was read as {line}, but may be {other_box}, so say what it means.", when="doubt"),
        Sentence("{label} was read as {line}, but that is not certain, so say what it means.", when="doubt"),
        Sentence("{label} was left out, but may belong to the card, so say what it means.", when="doubt"),
        Sentence("A line with no label was read as {line}, but that is not certain, so say what it means.", "doubt"),
        Sentence("{label} was read as {line}."),
        Sentence("A line with no label was read as {line}."),
        Sentence("It is unclear what this line means, so say what it is."),
    ],
    "encoding_assumed": [
        Sentence("The file's letters were read as {encoding}, so save it as a workbook if names look wrong.")
    ],
    "player_assumed": [
        Sentence("This card has no name, so write the player's name over the scores.", when="no_name"),
        Sentence("This was read as a player's card but is unlike one, so skip it if it is none.", "unlike_a_card"),
        Sentence("The cards have no name, but {written} may be one, so name the players or skip it.", "unused_name"),
        Sentence("{written} was taken for a player, but cell {other_cell} may hold the name, so label the names."),
        Sentence("{written} was taken for a player, so check that this is a person's name."),
        Sentence("This card has no name, so write the player's name over the scores."),
    ],
    "game_assumed": [
        Sentence("{written} was taken for a team, but may name a game, so label its line.", when="team_or_game"),
        Sentence(
            "{player} plays alone here, so correct the game's number or date, or confirm the name.", "plays_alone"
        ),
        Sentence(
            "{player} has a second card here, which starts a new game, so correct or confirm the name.", "second_card"
        ),
        Sentence("It is unclear which cards were played together, so add a line that names each card's game."),
    ],
    "unexplained_line": [
        Sentence("The numbers of {label} were left out, so say what they are, or skip them."),
        Sentence("Numbers with no label were left out, so say what they are, or skip them."),
    ],
    "card_skipped": [
        Sentence("The numbers at {label} were left out, but may be a card, so skip them if they are none."),
        Sentence("These numbers were left out, but may be a card, so skip them if they are none."),
    ],
    "unsaved_value": [Sentence("This formula has no saved value, so open the file and save it again.")],
    "duplicate_file": [Sentence("This file is the same as {other_file}, so its games count twice.")],
    "search_cut_short": [Sentence("The file has too many unknown labels to try every reading, so say what they mean.")],
    "total_differs": [
        Sentence("{written} seems to be a total, but the card of {player} comes to {expected}, so correct or skip it."),
        Sentence("This seems to be a total, but the card comes to {expected}, so correct or skip it."),
    ],
    "extra_assumed": [
        Sentence("Only this total shows an extra bonus, so write it on the card, or correct the total to {expected}."),
        Sentence("{written} in {box} was read as {points} plus extra bonuses, so correct it if it is a slip.", "doubt"),
        counting(
            "{written} in {box} was read as {points} and {extras} extra bonus.",
            "{written} in {box} was read as {points} and {extras} extra bonuses.",
            by="extras",
        ),
        Sentence("An extra bonus was counted that has no line of its own."),
    ],
    "unfinished_card": [
        Sentence("{box} is blank, so this game does not count until you fill it in or say that blanks are zeros."),
        Sentence("Most of this card was read as crossed out, so clear the open boxes or say that blanks are zeros."),
    ],
    "similar_players": [
        Sentence("{written} and {similar_to} may be one person, so say whether they are."),
        Sentence("This name may be the same person as {similar_to}, so say whether it is."),
    ],
    "cell_corrected": [
        Sentence("This was corrected from {written} to {corrected_to}."),
        Sentence("This blank was corrected to {corrected_to}."),
        Sentence("This cell was cleared."),
    ],
    "unsure_writing": [
        Sentence("The writing in {line} was read as {reading}, but may be {other_readings}, so look at the card."),
        Sentence("The writing in {line} is unclear and was read as {reading}, so look at the card."),
        Sentence("This writing is unclear, so look at the card."),
    ],
}

REFUSALS: Sentences = {
    "unreadable_sheet": [
        Sentence(
            "No scorecard was found, as one needs the names of the boxes with scores beside them.", "no_scorecard"
        ),
        Sentence("The file has a password, so save a copy without one.", when="password"),
        Sentence("The file is empty.", when="empty"),
        Sentence("The file is not in the chosen character set, so choose another.", when="wrong_encoding"),
        Sentence("This kind of file cannot be read, so type the scores into a spreadsheet.", when="no_spreadsheet"),
        Sentence("This service cannot read photos, so type the scores into a spreadsheet.", "photos_not_installed"),
        Sentence(
            "No scorecard was found in the picture, so take it again with the whole table in view.",
            "no_card_in_picture",
        ),
        Sentence("The card in the picture is blank.", when="blank_card"),
        Sentence("The picture is too small or blurred to read, so take it again, closer and sharp.", when="blurred"),
        Sentence("Save the picture as JPEG, PNG, WebP, HEIC or PDF.", when="picture_format"),
        Sentence("The file cannot be read, so save it again as XLSX or CSV."),
    ],
    "sheet_too_large": [
        Sentence("A name is longer than the limit of {limit} characters.", when="long_name"),
        Sentence("The picture is too large, so send a smaller one.", when="picture_too_large"),
        Sentence("These are too many photos at once; the limit is {limit}.", when="too_many_photos"),
        Sentence("This is too much to check at once, so split it, or copy just the scores into a new file."),
    ],
    "unknown_encoding": [Sentence("This character set is not known, so choose another.")],
    "unknown_cell": [Sentence("The correction for {written} names no cell of these files.")],
    "invalid_league": [Sentence("The league is ranked by points, so say how many points each place gets.")],
}

# Why a part of a file was skipped. Each is the end of one of the sentences of SKIPPED.
WHY_SKIPPED: Sentences = {
    "as_asked": [Sentence("you asked for that")],
    "unknown_label": [Sentence("this game has no such line")],
    "no_label": [Sentence("the numbers have no label")],
    "no_labels": [Sentence("the tab names no boxes")],
    "no_column": [Sentence("no heading says which column the scores belong to")],
    "no_player": [Sentence("it is no player")],
    "outside_tables": [Sentence("the numbers stand outside any table")],
    "in_the_margin": [Sentence("there are only a few entries beside the players")],
    "another_table": [Sentence("the numbers belong to another table")],
    "only_zeros": [Sentence("there are only zeros")],
    "text": [Sentence("there is text in place of scores")],
    "numbering": [Sentence("the numbers only count the lines")],
    **{code: [Sentence("there are no entries")] for code in ("no_entries", "empty_tab")},
    **{code: [Sentence("the numbers only say what can be scored")] for code in ("allowed_values", "payouts")},
    **{code: [Sentence("the numbers are sums or statistics")] for code in ("fractions", "sums_up", "headed_as_sums")},
    **{code: [Sentence("the table does not fit this game")] for code in ("no_scores", "too_few_lines")},
}

SKIPPED = [
    Sentence("{label} was skipped: {why}."),
    Sentence("This was skipped: {why}."),
    Sentence("This was skipped."),
]
