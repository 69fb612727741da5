"""Forecasts, and play for a target or to win."""
