"""Reading the YAML that ships inside Squire's packages."""

from pathlib import Path
from typing import Any

import yaml

# The C loader is about ten times quicker, but PyYAML can be built without it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=_LOADER)
