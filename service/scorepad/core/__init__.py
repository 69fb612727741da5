"""The one core behind HTTP, Python and the command: plain data → contract → typed request → rules → answer."""
