"""The OpenAPI contract: decoding JSON, holding it against the schemas, and wording the defects."""
