"""Reading the YAML that ships inside Squire's packages."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

# The C loader is about ten times quicker, but PyYAML can be built without it.
if TYPE_CHECKING:
    SafeLoader = yaml.SafeLoader
else:
    SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(SafeLoader):
    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        """Most nodes are text, which needs none of PyYAML's bookkeeping."""
        is_text = node.tag == self.DEFAULT_SCALAR_TAG
        return node.value if is_text else super().construct_object(node, deep)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=_Loader)
