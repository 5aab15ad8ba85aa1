"""`squire voice install`, against a server on this machine."""

import io
import json
import zipfile

import pytest

from assistant.voice.catalogue import VOSK, WHISPER
from tests.helpers import run_squire
from tests.voice.hub import MODEL, zipped
from tests.voice.needs import AUDIO, need

need(*AUDIO, "huggingface_hub", "vosk")

PAGE = b"<html>Sign in to the wifi</html>"


def install(home, *more, engine="vosk"):
    return run_squire("voice", "install", "--engine", engine, *more, home=home)


def files_in(folder):
    """Not counting the hub client's own notes."""
    found = (path for path in folder.rglob("*") if path.is_file())
    return sorted(p.name for p in found if not p.is_relative_to(folder / ".cache" / "huggingface"))


def refusal(home, engine="vosk"):
    failed = install(home, engine=engine)
    assert (failed.returncode, failed.stderr.count("\n")) == (2, 1), failed.stderr
    assert "Nothing was installed" in failed.stderr and files_in(home) == []
    return failed.stderr


def test_it_installs_once_though_the_transfer_breaks(hub, korean_model, tmp_path):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for file in korean_model.rglob("*"):
            archive.write(file, f"{VOSK.model}/{file.relative_to(korean_model)}")
    hub.body, hub.checksum, hub.breaks = buffer.getvalue(), "no-checksum", 1
    (tmp_path / ".model.partial").mkdir()
    (tmp_path / ".model.partial" / "left-by-a-killed-run.zip").touch()
    for _ in range(2):
        done = install(tmp_path, "--model", tmp_path / "model")
        assert (done.returncode, done.stderr) == (0, "")
    assert hub.asked == [f"/rhasspy/vosk-models/resolve/main/en/{VOSK.model}.zip"] * 2
    assert files_in(tmp_path) == files_in(korean_model)


def test_whisper_comes_as_separate_files(hub, whisper_model, tmp_path):
    hub.files = {file.name: file.read_bytes() for file in whisper_model.iterdir()}
    words = json.loads(hub.files["vocabulary.json"])
    hub.files["vocabulary.txt"] = "\n".join(words).encode()
    done = install(tmp_path, engine="whisper")
    assert done.returncode == 0, done.stderr
    assert files_in(next(tmp_path.rglob(WHISPER.model))) == sorted(WHISPER.downloads)


@pytest.mark.parametrize(
    ("fault", "value", "said"),
    [
        pytest.param("breaks", 99, "broke off", id="always cut short"),
        pytest.param("checksum", "0" * 64, "wrong checksum", id="changed on the way"),
        pytest.param("commit", None, "not a model hub's", id="a sign-in page"),
        pytest.param("size", 2**31, "too large", id="huge"),
        pytest.param("status", 404, "Not Found", id="missing"),
        pytest.param("body", PAGE, "damaged", id="not a zip"),
        pytest.param("body", zipped(["readme.txt"]), "no vosk model", id="not a model"),
        pytest.param("body", zipped(MODEL), "does not load", id="only the names of a model"),
        pytest.param("body", zipped([*MODEL, "../out.txt"]), "not safe", id="a path outside"),
    ],
)
def test_a_bad_download_installs_nothing(hub, tmp_path, fault, value, said):
    setattr(hub, fault, value)
    assert said in refusal(tmp_path)


def test_a_page_is_not_a_whisper_model(hub, tmp_path):
    need("faster_whisper")
    hub.body = PAGE
    assert "does not load" in refusal(tmp_path, "whisper")


@pytest.mark.parametrize(
    ("status", "engine", "cause", "other"),
    [(403, "vosk", "refuses access", "whisper"), (429, "whisper", "too many requests", "vosk")],
)
def test_a_refusal_gives_its_cause_and_the_other_engine(
    hub, tmp_path, status, engine, cause, other
):
    need("faster_whisper")
    hub.status = status
    said = refusal(tmp_path, engine)
    assert cause in said and f"--engine {other}" in said


def test_files_with_the_right_names_are_not_called_installed(hub, tmp_path):
    zipfile.ZipFile(io.BytesIO(hub.body)).extractall(tmp_path)
    done = install(tmp_path, "--model", tmp_path / VOSK.model)
    assert "is damaged" in done.stderr and "installed" not in done.stdout


def test_a_folder_in_use_is_not_replaced(hub, tmp_path):
    (tmp_path / "notes.txt").touch()
    assert "holds something else" in install(tmp_path, "--model", tmp_path).stderr
    assert files_in(tmp_path) == ["notes.txt"]
