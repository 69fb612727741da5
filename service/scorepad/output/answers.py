"""The type of what goes out as JSON."""

Answer = dict[str, object]
