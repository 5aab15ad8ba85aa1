"""Compendiums since Foundry 11 are LevelDB databases, which Foundry's own tool unpacks."""

from pathlib import Path

from assistant.errors import SquireError


def is_leveldb(folder: Path) -> bool:
    return any(folder.glob("MANIFEST-[0-9]*")) or any(folder.glob("[0-9]*.ldb"))


def refuse_if_packed(path: Path) -> None:
    """The path may be the database's folder, or one of its files."""
    is_part = path.suffix in (".ldb", ".log") or path.name.startswith(("MANIFEST-", "CURRENT"))
    folder = path.parent if is_part and path.is_file() else path
    if folder.is_dir() and is_leveldb(folder):
        folder = folder.resolve()
        raise SquireError(
            f"{folder} is a LevelDB compendium, which Squire cannot read. Close Foundry, and "
            "unpack it with Foundry's own tool, which needs Node.js:\n"
            f'  npx @foundryvtt/foundryvtt-cli package unpack -n "{folder.name}" '
            f'--in "{folder.parent}" --out unpacked\n'
            "  squire import unpacked\n"
            'Or, in Foundry, right-click an actor or an item and choose "Export Data".'
        )
