"""HTTP: thin views onto the core, one error handler and one middleware."""
