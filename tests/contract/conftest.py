def pytest_ignore_collect(collection_path, config):
    """schemathesis makes its cases while it is collected, even if they are then deselected."""
    return (collection_path.name == "test_schemathesis.py" and config.option.markexpr == "not slow") or None
