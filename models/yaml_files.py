"""Reading the YAML that ships inside Squire's packages."""

from pathlib import Path
from typing import Any

import ryaml


def read_yaml(path: Path) -> Any:
    """ryaml is five times as quick as PyYAML, which reads users' files as it can place a fault."""
    return ryaml.loads(path.read_bytes())
