"""From a variant as it was sent or shipped to one that the rules can play: merge, check, build."""
