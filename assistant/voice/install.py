"""Installing a model. Its folder appears only when the model is whole and has been loaded."""

import shutil
import zipfile
import zlib
from pathlib import Path

from assistant.errors import SquireError
from assistant.voice.catalogue import LARGEST, DamagedModel, Kind, Recogniser

_AGAIN = "Nothing was installed. Run the command again."


def install(recogniser: Recogniser) -> None:
    recogniser.check_libraries("huggingface_hub")
    folder = recogniser.folder.resolve()
    # Beside the folder, since a rename is atomic only within one file system.
    staging = folder.parent / f".{folder.name}.partial"
    try:
        if folder.exists() and any(folder.iterdir()):
            raise SquireError(f"{folder} holds something else. Empty it, or name another folder.")
        shutil.rmtree(staging, ignore_errors=True)  # what a killed run left
        staging.mkdir(parents=True)
        model = _fetch(recogniser.kind, staging)
        _try_out(Recogniser(recogniser.kind, model))
        if folder.exists():
            folder.rmdir()
        model.rename(folder)
    except OSError as error:
        raise SquireError(f"Cannot write to {folder}: {error.strerror}.") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _fetch(kind: Kind, staging: Path) -> Path:
    from assistant.voice.download import download

    (model := staging / "model").mkdir()  # apart from the client's own bookkeeping
    for name in kind.downloads:
        file = download(kind, name, staging / "download")
        if file.suffix == ".zip":
            _unpack(file, model)
        else:
            file.rename(model / file.name)
    for folder in (model, *model.iterdir()):
        if kind.is_model(folder):
            return folder
    raise SquireError(f"The download holds no {kind.name} model. {_AGAIN}")


def _try_out(staged: Recogniser) -> None:
    try:
        staged.open()
    except DamagedModel:
        raise SquireError(
            f"The download does not load as a {staged.kind.name} model. Nothing was installed. "
            "A proxy or a sign-in page may have answered: check the network, and run it again."
        ) from None


def _unpack(file: Path, into: Path) -> None:
    """`extractall` makes no links, and the archive's checksums catch a corrupt download."""
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
            strays = any(not (into / m.filename).resolve().is_relative_to(into) for m in members)
            if strays or sum(member.file_size for member in members) > LARGEST:
                raise SquireError(f"{file.name} is not safe to unpack. Nothing was installed.")
            archive.extractall(into)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise SquireError(f"{file.name} arrived damaged. {_AGAIN}") from None
