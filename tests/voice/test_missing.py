"""Whatever is missing, there is one line about it, and the typed table goes on."""

import io
import subprocess
import sys
import zipfile
from importlib import import_module

import pytest

from assistant.errors import SquireError
from assistant.voice.catalogue import recogniser
from tests.helpers import ROOT, run_squire
from tests.voice.hub import MODEL, zipped
from tests.voice.needs import AUDIO, need
from tests.voice.terminal import see, still_types, voice_table

LIBRARIES = ("vosk", "faster_whisper", "sounddevice", "huggingface_hub", *AUDIO)


def starting_with(folder, code):
    """Variables under which Python runs some code before Squire."""
    (folder / "sitecustomize.py").write_text(code)
    return {"PYTHONPATH": f"{folder}:{ROOT}"}


def test_the_typed_table_imports_none_of_it():
    code = "import sys, assistant.cli, assistant.commands.play; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert [name for name in loaded if name in LIBRARIES or "voice" in name] == []
    assert "assistant.storage.prints" not in loaded


def test_no_extra(tmp_path):
    hidden = starting_with(tmp_path, f"import sys; sys.modules.update(dict.fromkeys({LIBRARIES}))")
    with voice_table(tmp_path, "--voice", **hidden) as terminal:
        see(terminal, "vosk is not installed")
        terminal.ready()
        still_types(terminal)


def test_no_portaudio(tmp_path):
    need("vosk", "sounddevice", *AUDIO)
    hidden = starting_with(tmp_path, "import ctypes.util as u; u.find_library = lambda name: None")
    with voice_table(tmp_path, "--voice", **hidden) as terminal:
        see(terminal, "libportaudio2")
        terminal.ready()
        still_types(terminal)


@pytest.mark.parametrize(
    ("answer", "said"), [("n", "squire voice install"), ("y", "does not load")]
)
def test_a_missing_model_is_offered(hub, mic, tmp_path, answer, said):
    need("vosk", *AUDIO)
    with voice_table(tmp_path, "--voice", **mic.variables) as terminal:
        see(terminal, "Download it?")
        terminal.child.send(f"{answer}\r")
        see(terminal, said)  # the local server's model has the right files, but no real weights
        terminal.ready()
        still_types(terminal)
    assert len(hub.asked) == (answer == "y")


def test_no_such_microphone(korean_model, mic, tmp_path):
    options = ("--voice", "--model", korean_model, "--device", "no such thing")
    with voice_table(tmp_path, *options, **mic.variables) as terminal:
        see(terminal, "No single microphone")
        still_types(terminal)


def test_voice_without_a_terminal(tmp_path):
    done = run_squire("--voice", home=tmp_path, stdin="add the ready-made party\n")
    assert "needs a terminal" in done.stderr and "Lux" in done.stdout


def test_the_doctor_gives_the_cure(tmp_path):
    done = run_squire("doctor", "--device", "no such thing", home=tmp_path)
    assert done.returncode == 1
    assert "FAULT Model" in done.stdout and "squire voice install" in done.stdout
    assert "Traceback" not in done.stderr


def test_windows_on_arm_has_no_vosk(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    monkeypatch.setattr("platform.machine", lambda: "ARM64")
    monkeypatch.setitem(sys.modules, "vosk", None)
    with pytest.raises(SquireError, match=r"no build for Windows on ARM.*x64"):
        recogniser("vosk", None).check_libraries()


@pytest.mark.parametrize(("user", "said"), [("Zoë", "outside ASCII.*--model"), ("Zoe", "damaged")])
def test_why_vosk_cannot_load_on_windows(monkeypatch, tmp_path, user, said):
    need("vosk", *AUDIO)
    import_module("assistant.voice.vosk_engine")  # while it can still find this system's library
    zipfile.ZipFile(io.BytesIO(zipped(MODEL))).extractall(tmp_path / user)
    monkeypatch.setattr("platform.system", lambda: "Windows")
    with pytest.raises(SquireError, match=said):
        recogniser("vosk", next((tmp_path / user).iterdir())).open()
