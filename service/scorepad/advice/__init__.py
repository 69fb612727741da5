"""Best play and odds. Only `results` can be imported without numpy, so the layers above import the rest late."""
