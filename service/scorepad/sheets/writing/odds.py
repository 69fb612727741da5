"""How often players slip, how often the model misreads, and how sure is sure enough. All such figures stand here."""

# What players write, before any writing is looked at
IMPOSSIBLE_ENTRY = 1e-4  # each number that cannot stand in its box
MISPLACED_ENTRY = 2e-3  # the same, for a fixed score that belongs a line higher or lower
BLANK_BOX = 0.03
BLANK_SUM = 0.2
OTHER_CONVENTION = 0.2  # against 1 for the usual one
WRONG_SUM = 0.025  # with two or three sums to work out, that is about one card in 16
SLIP_NOT_CARRIED = 0.1  # a later sum is right although an earlier one is wrong
FURTHER_EXTRA = 0.1
EXTRA_NOT_EARNED = 0.01

# What the model's likelihoods are worth
TEMPER = 0.6  # the power to which they are raised, since the model is surer than it is right
MISREAD = 2e-5  # the likelihood that is left to any number, however clearly another is read
MISREAD_SCRIBBLE = 0.02  # the same, where no number fits the ink or some of it is crossed out

# When a choice is reported
CLEAR = 0.9
RULED_OUT = 1e-3  # the writing clearly speaks against a number that is this much less likely than another
CLOSE = 0.1  # it leaves the choice to the rules where a number is at least this likely, beside the likeliest
FAR = 0.005
SURE_OF_WORDS = 0.7  # the least confidence in a name
BLANK = 0.5  # a cell is taken for empty from this likelihood
LEGIBLE = 0.05  # the least likelihood that a cell holds any number, or nothing
DOUBT = 0.05  # the chance of another value from which a cell is doubted
WORTH_LISTING = 0.005


def of_error_in_adding(error: int) -> float:
    """Returns the share of wrong sums that are off by this much. A carry or a bonus is the likeliest to be lost."""
    size = abs(error)
    if size == 10:
        return 0.15
    if size <= 2:
        return 0.06
    return 0.008 if size <= 20 or (size <= 100 and size % 5 == 0) else 0.0005
