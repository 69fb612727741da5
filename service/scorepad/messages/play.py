"""What a player is told about a move, a card or a game's rules."""

from scorepad.messages.sentence import Sentence, Sentences, counting

MOVES: Sentences = {
    "wrong_dice_count": [
        counting(
            "This game is played with {expected} die, not {written}.",
            "This game is played with {expected} dice, not {written}.",
            by="expected",
        )
    ],
    "face_out_of_range": [
        Sentence("The dice of this game cannot show these numbers at once.", when="not_at_once"),
        Sentence("Die number {position} cannot show {written}.", when="wrong_die"),
        Sentence("No die of this game shows {written}."),
        Sentence("No die of this game shows that number."),
    ],
    "too_many_rolls": [
        Sentence("{box} took more rolls than its turn allows.", when="on_this_card"),
        Sentence("This turn does not have that many rolls left.", when="rolls_left"),
        counting("This turn allows at most {limit} roll.", "This turn allows at most {limit} rolls.", by="limit"),
        Sentence("This turn does not have that many rolls left."),
    ],
    "impossible_keep": [
        Sentence("The kept dice are not all in roll {roll}.", when="not_rolled"),
        Sentence("Keeping all the dice ends the turn.", when="all_kept"),
        Sentence("The kept dice do not fit the rolls of this turn."),
    ],
    "box_filled": [Sentence("{box} already holds {points}, so choose an open box.")],
    "joker_forced": [
        Sentence("This roll is a joker, and must go in {legal}."),
        Sentence("This roll is a joker, and may not go in {box}."),
    ],
    "out_of_order": [
        Sentence("{box} is filled, but {other_box} comes before it and is still open.", when="gap"),
        Sentence("{box} cannot have been scored, since {other_box} ended the game.", when="after_win"),
        Sentence("No order of play gives {box} this score beside the other boxes.", when="no_order"),
        Sentence("The boxes are filled in order, so {legal_in_column} comes before {box}."),
        Sentence("The boxes are filled in order, and {box} is not next."),
    ],
    "not_announced": [
        Sentence("{other_box} was announced, so this turn must end there.", when="other_announced"),
        Sentence("{other_box} cannot be announced.", when="cannot_be_announced"),
        Sentence("{box} must be announced after the first roll."),
        Sentence("Only boxes that must be announced are left, so announce one after the first roll."),
    ],
    "game_over": [
        Sentence("The game is over, since {other_box} won it outright."),
        Sentence("The game is over, so no move is left."),
    ],
    "out_of_turn": [Sentence("It is the turn of {next_player}."), Sentence("It is another player's turn.")],
    "unknown_box": [Sentence("This game has no such box.")],
    "unknown_id": [Sentence("This game's card has no such line.")],
    "unknown_player": [Sentence("{player} is not among the players."), Sentence("Every player needs a name.")],
    "duplicate_player": [
        Sentence("{player} and {similar_to} played in one game, so they are two people.", when="joined"),
        Sentence("Two players are called {player}, so give each a name of their own."),
        Sentence("Every player needs a name."),
    ],
}

CARDS: Sentences = {
    "impossible_score": [
        Sentence("{box} cannot score {written} with the rest of this card as it is.", when="on_this_card"),
        Sentence("No roll scores {written} in {box}; the nearest is {nearest}."),
        Sentence("No roll scores {written} in {box}."),
    ],
    "points_mismatch": [Sentence("These dice score {expected} in {box}, not {written}.")],
    "impossible_extras": [
        Sentence("The count for {sum} cannot be {written} on this card; the nearest is {expected}."),
        Sentence("The count for {sum} cannot be {written} on this card."),
    ],
    "requirement_unmet": [Sentence("{box} scores only once {other_box} holds points.")],
    "wrong_total": [Sentence("{sum} is written as {written}, but comes to {expected}.")],
    "order_of_pair": [Sentence("{box} must be higher than {other_box}, but holds {written} against {points}.")],
    "swapped_boxes": [Sentence("The scores in {box} and {other_box} may have been swapped.")],
    "reading_assumed": [Sentence("The dice can be read in more than one way, so the best legal score was taken.")],
    "order_unverified": [Sentence("The scores are possible, but the order in which they were played was not checked.")],
    "invalid_scorecard": [Sentence("The card has a fault that must be put right first.")],
}

RULES: Sentences = {
    "no_effect": [
        Sentence("Step {position} of the joker rule never applies.", when="takes_no_box"),
        Sentence("Step {position} of the joker rule withholds a bonus that this game lacks.", when="no_extra_bonus"),
        Sentence("A rule of {category} multiplies the dice, but does not count them.", when="nothing_to_multiply"),
        Sentence("A rule of {category} pays nothing."),
        Sentence("One of these rules can never matter."),
    ],
    "unknown_variant": [Sentence("There is no game of this name.")],
    "invalid_variant": [
        Sentence("{needed_by} needs {lacking_part}, which these rules lack.", when="lacks_a_part"),
        Sentence("These rules cannot be played as they are written."),
    ],
    "variant_too_large": [Sentence("This game is too large to work out, so use fewer dice, sides or boxes.")],
}

_FAILED = [Sentence("Something went wrong that is no fault of yours.")]

REQUESTS: Sentences = {
    "invalid_request": [
        Sentence("Enter a number from {minimum} to {limit}.", when="out_of_range"),
        Sentence("This text is longer than the limit of {limit} characters.", when="too_long"),
        Sentence("These are too many; the limit is {limit}.", when="too_many"),
        Sentence("Something that is needed was left empty.", when="empty"),
        Sentence("Something that is needed was left empty.", when="missing"),
        Sentence("Something that was entered cannot be used."),
    ],
    "too_many_boxes": [
        Sentence("These are too many cards at once; the limit is {limit}.", when="cards"),
        Sentence("The pad has too many games; the limit is {limit}.", when="games"),
        Sentence("This is too much at once, so use fewer players or games."),
    ],
    "too_many_games": [Sentence("This is too much at once, so use fewer players or games.")],
    "review_too_long": [Sentence("This game is too long to review at once, so review one player at a time.")],
    "body_too_large": [
        Sentence("The picture is too large, so send a smaller one.", when="picture_too_large"),
        Sentence("This is too large, so send less at a time."),
    ],
    "request_timeout": [Sentence("The connection was too slow, so please try again.")],
    "overloaded": [Sentence("The service is busy, so please try again in a moment.")],
    "malformed_json": [Sentence("Something that was entered cannot be used.")],
    **dict.fromkeys(["not_found", "method_not_allowed", "unsupported_media_type", "internal_error"], _FAILED),
}
