"""How often players slip, how often the model misreads, and how sure is sure enough. All such figures stand here."""

# How likely a player is to write something, before the ink is looked at. A box's possible scores share 1 between them.
IMPOSSIBLE_ENTRY = 1e-4  # each number that cannot stand in its box
MISPLACED_ENTRY = 2e-3  # the same, for a fixed score that belongs a line higher or lower
BLANK_BOX = 0.03
BLANK_SUM = 0.2
OTHER_CONVENTION = 0.2  # against 1 for the usual one
WRONG_SUM = 0.025  # with two or three sums to work out, that is about one card in 16
SLIP_NOT_CARRIED = 0.1  # a later sum is right although an earlier one is wrong
FURTHER_EXTRA = 0.1
EXTRA_NOT_EARNED = 0.01

# What the model's likelihoods are worth. Each figure for a scribble holds in part for writing that is partly clear.
MISREAD = 2e-5  # the likelihood that is left to any number, however clearly another is read
MISREAD_SCRIBBLE = 0.02
POWER_FOR_A_SCRIBBLE = 0.6  # which brings its likelihoods closer together

# Likelihoods of a cell
CLEAR = 0.9  # of one value, in clear writing
BLANK = 0.5  # from which it is taken for empty
LEGIBLE = 0.3  # of one value, in writing that is more than a scribble
SURE_OF_WORDS = 0.7  # of the letters of a name or a hint

# The likelihood of a value, beside that of the likeliest in its cell
CLOSE = 0.1  # the writing leaves the choice to the rules
TRACE = 0.005  # enough for a value that a sum confirms
RULED_OUT = 1e-3  # clear writing says otherwise

# The chance, on the whole card, that a cell holds something else
DOUBT = 0.05
WORTH_LISTING = 0.005


def of_error_in_adding(error: int) -> float:
    """Returns the share of wrong sums that are off by this much. A carry or a bonus is the likeliest to be lost."""
    size = abs(error)
    if size == 10:
        return 0.15
    if size <= 2:
        return 0.06
    return 0.008 if size <= 20 or (size <= 100 and size % 5 == 0) else 0.0005
