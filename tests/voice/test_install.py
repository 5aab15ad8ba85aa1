"""`squire voice install`, against a server on this machine."""

import io
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from assistant.voice.catalogue import VOSK, WHISPER
from tests.helpers import run_squire

MODEL = [f"{VOSK.model}/{name}" for name in ("am/final.mdl", "conf/mfcc.conf", "graph/Gr.fst")]


def zipped(names):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in names:
            archive.writestr(name, "weights" * 1000)
    return buffer.getvalue()


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.asked.append(self.path)
        self.send_response(hub.status)
        self.send_header("Content-Length", str(len(hub.body)))
        self.end_headers()
        self.wfile.write(hub.body[: hub.cut])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.status, server.body, server.cut = [], 200, zipped(MODEL), None
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def install(home, *more, engine="vosk"):
    return run_squire("voice", "install", "--engine", engine, *more, home=home)


def files_in(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def test_it_installs_once(hub, tmp_path):
    assert "kB" in install(tmp_path).stdout  # the progress bar
    assert install(tmp_path).returncode == 0
    assert hub.asked == [f"/rhasspy/vosk-models/resolve/main/en/{VOSK.model}.zip"]
    assert VOSK.is_model(next(tmp_path.rglob(VOSK.model)))
    assert files_in(tmp_path) == ["Gr.fst", "final.mdl", "mfcc.conf"]


def test_whisper_comes_as_separate_files(hub, tmp_path):
    assert install(tmp_path, engine="whisper").returncode == 0
    assert files_in(next(tmp_path.rglob(WHISPER.model))) == sorted(WHISPER.downloads)


@pytest.mark.parametrize(
    ("fault", "value", "said"),
    [
        ("cut", 500, "broke off"),
        ("status", 404, "Not Found"),
        ("body", b"<html>Sign in to the wifi</html>", "damaged"),
        ("body", zipped(["readme.txt"]), "no vosk model"),
        ("body", zipped([*MODEL, "../outside.txt"]), "not safe"),
    ],
    ids=["cut short", "missing", "not a zip", "not a model", "a path outside"],
)
def test_a_bad_download_leaves_nothing_and_can_be_run_again(hub, tmp_path, fault, value, said):
    sound = getattr(hub, fault)
    setattr(hub, fault, value)
    failed = install(tmp_path)
    assert failed.returncode == 2
    assert said in failed.stderr and failed.stderr.count("\n") == 1
    assert files_in(tmp_path) == []
    setattr(hub, fault, sound)
    assert install(tmp_path).returncode == 0


def test_what_a_killed_run_left_is_cleared(hub, tmp_path):
    (tmp_path / ".model.partial").mkdir()
    (tmp_path / ".model.partial" / "half.zip").touch()
    assert install(tmp_path, "--model", tmp_path / "model").returncode == 0
    assert files_in(tmp_path) == ["Gr.fst", "final.mdl", "mfcc.conf"]


def test_a_folder_in_use_is_not_replaced(hub, tmp_path):
    (tmp_path / "notes.txt").touch()
    assert "holds something else" in install(tmp_path, "--model", tmp_path).stderr
    assert files_in(tmp_path) == ["notes.txt"]
