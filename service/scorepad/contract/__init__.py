"""The OpenAPI contract: decoding JSON, YAML and Python values, holding them against it, and wording the defects."""
