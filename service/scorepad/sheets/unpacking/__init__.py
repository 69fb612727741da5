"""Bytes to tabs."""
