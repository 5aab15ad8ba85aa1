"""Voice prints. They are in the data folder, so no campaign, backup or export holds them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, FiniteFloat, TypeAdapter, ValidationError, model_validator

from assistant.errors import SquireError
from assistant.storage import home

COEFFICIENTS = 24  # numbers that describe one instant of a voice

_Positive = Annotated[FiniteFloat, Field(gt=0)]


class Print(BaseModel, frozen=True):
    """A mixture of Gaussians, from which neither words nor sound can be had back."""

    weights: list[_Positive] = Field(min_length=1)
    means: list[list[FiniteFloat]]
    variances: list[list[_Positive]]
    alike: frozenset[str] = frozenset()  # whose voices this one cannot be told from

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        shape = [COEFFICIENTS] * len(self.weights)
        if any([*map(len, rows)] != shape for rows in (self.means, self.variances)):
            raise ValueError("a print has a mean and a variance for each weight")
        return self


_PRINTS = TypeAdapter(dict[str, Print])


def file() -> Path:
    return home.folder() / "voices.json"


def load() -> dict[str, Print]:
    try:
        return _PRINTS.validate_json(file().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise SquireError(f"Cannot read {file()}: {error.strerror}.") from None
    except ValidationError:
        raise SquireError(f'{file()} is damaged. Say "forget voices" to start again.') from None


def keep(name: str, new: Print) -> None:
    """In place of any that they had. Being alike goes both ways."""
    others = {
        other: _alike(old, old.alike | {name}) if other in new.alike else old
        for other, old in _without(name).items()
    }
    _save(others | {name: new})


def forget(name: str) -> None:
    _save(_without(name))


def forget_all() -> None:
    _save({})


def _without(name: str) -> dict[str, Print]:
    return {who: _alike(old, old.alike - {name}) for who, old in load().items() if who != name}


def _alike(old: Print, names: frozenset[str]) -> Print:
    return old.model_copy(update={"alike": names})


def _save(prints: Mapping[str, Print]) -> None:
    partial = file().with_suffix(".partial")
    try:
        partial.unlink(missing_ok=True)
        if not prints:
            file().unlink(missing_ok=True)
            return
        file().parent.mkdir(parents=True, exist_ok=True)
        partial.touch(mode=0o600)
        partial.write_bytes(_PRINTS.dump_json(dict(prints)))
        partial.replace(file())
    except OSError as error:
        raise SquireError(f"Cannot change {file()}: {error.strerror}.") from None
