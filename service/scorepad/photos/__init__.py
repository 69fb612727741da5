"""Turns a picture into a table of cells, each with what may be written in it. It knows nothing of games.

`results`, `formats` and `installation` are light. The other modules need the extra `scorepad[photos]`, and
`reading.read_picture` is the way into them.
"""
