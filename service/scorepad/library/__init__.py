"""The Python door onto the core. `scorepad.__all__` says what of it is public."""
