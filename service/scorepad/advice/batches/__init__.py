"""Many cards at once, in arrays: following the advice on all of them, turn by turn."""
