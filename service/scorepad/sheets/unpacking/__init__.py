"""Bytes to tabs. This runs in a child process, so it imports little."""
