"""Downloading a model. Its folder appears whole or not at all."""

import os
import shutil
import zipfile
import zlib
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from urllib.request import urlopen

from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from assistant.errors import SquireError
from assistant.voice.catalogue import Kind, Recogniser

_HUB = "https://huggingface.co"
_LARGEST = 2**30  # bytes, packed or unpacked; several times any default model
_PATIENCE = 30  # seconds
_AGAIN = "Nothing was installed. Run `squire voice install` again."


def install(recogniser: Recogniser) -> None:
    folder = recogniser.folder.resolve()
    # Beside the folder, since a rename is atomic only within one file system.
    staging = folder.parent / f".{folder.name}.partial"
    try:
        if folder.exists() and any(folder.iterdir()):
            raise SquireError(f"{folder} holds something else. Empty it, or name another folder.")
        shutil.rmtree(staging, ignore_errors=True)  # what a killed run left
        staging.mkdir(parents=True)
        model = _fetch(recogniser.kind, staging)
        if folder.exists():
            folder.rmdir()
        model.rename(folder)
    except OSError as error:
        raise SquireError(f"Cannot write to {folder}: {error.strerror}.") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _fetch(kind: Kind, staging: Path) -> Path:
    hub = os.environ.get("HF_ENDPOINT", _HUB).rstrip("/")  # Hugging Face's own name for a mirror
    for name in kind.downloads:
        file = staging / PurePosixPath(name).name
        _download(f"{hub}/{kind.repository}/resolve/main/{name}", file)
        if file.suffix == ".zip":
            _unpack(file, staging)
            file.unlink()
    for folder in (staging, *staging.iterdir()):
        if kind.is_model(folder):
            return folder
    raise SquireError(f"The download holds no {kind.name} model. {_AGAIN}")


def _download(url: str, file: Path) -> None:
    bar = Progress("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    try:
        with urlopen(url, timeout=_PATIENCE) as response, file.open("wb") as out, bar:
            size = int(response.headers.get("Content-Length", 0))
            task = bar.add_task(file.name, total=size or None)
            while out.tell() <= _LARGEST and (block := response.read(2**16)):
                bar.advance(task, out.write(block))
            # A connection that drops looks like the end of the file.
            whole = out.tell() <= _LARGEST and size in (0, out.tell())
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        raise SquireError(f"Cannot download {url}: {reason}. {_AGAIN}") from None
    if not whole:
        raise SquireError(f"The download of {file.name} broke off. {_AGAIN}")


def _unpack(file: Path, into: Path) -> None:
    """`extractall` makes no links, and the archive's checksums catch a corrupt download."""
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
            strays = any(not (into / m.filename).resolve().is_relative_to(into) for m in members)
            if strays or sum(member.file_size for member in members) > _LARGEST:
                raise SquireError(f"{file.name} is not safe to unpack. Nothing was installed.")
            archive.extractall(into)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise SquireError(f"{file.name} arrived damaged. {_AGAIN}") from None
