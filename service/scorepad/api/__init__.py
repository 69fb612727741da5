"""HTTP: marshmallow schemas, thin views, one error handler and one middleware."""
