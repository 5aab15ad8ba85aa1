"""Fails if modules import one another in a circle, even for types alone or inside a function."""

from graphlib import TopologicalSorter

import grimp

if __name__ == "__main__":
    graph = grimp.build_graph("assistant", "flows", "lexicon", "models", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    TopologicalSorter(imports).prepare()
