"""Turns a picture into a table of cells, each with what may be written in it. It knows nothing of games.

`results`, `formats` and `installation` are light. The other modules need the extra `scorepad[photos]`, and
`reading.read_picture` is the way into them. A picture goes through these, in order:

- `decoding`: the file becomes an upright picture of bounded size.
- `orientation`, `straightening`: its text is turned upright, and its lines are made level and plumb.
- `lattice`: rows and columns are found, from `ruling` and, where no line is drawn, from `unruled`.
- `ink`: paper, shadows and lines are taken out, and each stroke is given to its cell.
- `cells`: each cell is read by `printing` as words, or by `handwriting` as likelihoods of numbers.
"""
