"""Reading the YAML files that ship with the package."""

from typing import Any

import yaml

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_trusted_yaml(content: bytes) -> Any:
    return yaml.load(content, LOADER)
