"""Which line of a table is what, in one game: propose readings, weigh each, and keep the best.

`samples` takes a few cards from the tables that share their labels. `proposals` matches the lines that no word decides
to the categories that are still missing. `weighing` audits the sample under each proposal, and has `other_lines`
explain the rest as sums and bonuses. `reader` keeps the best, and `evidence` holds the weights.
"""
