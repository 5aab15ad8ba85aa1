import argparse
import os
import platform
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from tempfile import TemporaryDirectory


def main():
    modules = iter_modules([str(Path(__file__).parent)])
    known = [module.name for module in modules if not module.name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]}; try {', '.join(known)}")

    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} CPUs")
    over = False
    for name in names:
        with TemporaryDirectory() as folder:
            for figure in import_module(f"{__package__}.{name}").measure(Path(folder)):
                print(figure, flush=True)
                over |= figure.over
    return int(over)


if __name__ == "__main__":
    sys.exit(main())
