"""A stand-in for Hugging Face on this machine."""

import hashlib
import io
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from assistant.voice.catalogue import VOSK

MODEL = [f"{VOSK.model}/{name}" for name in ("am/final.mdl", "conf/mfcc.conf", "graph/Gr.fst")]


def zipped(names):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in names:
            archive.writestr(name, "weights" * 1000)
    return buffer.getvalue()


class Hub(BaseHTTPRequestHandler):
    """It gives a file from `files`, or else `body`: a Vosk model's names, with no real weights."""

    def do_HEAD(self):
        hub = self.server
        body = hub.files.get(self.path.rpartition("/")[2], hub.body)
        self.send_response(hub.status)
        self.send_header("Content-Length", str(hub.size or len(body)))
        if hub.commit:
            self.send_header("X-Repo-Commit", hub.commit)
            self.send_header("ETag", f'"{hub.checksum or hashlib.sha256(body).hexdigest()}"')
        self.end_headers()
        return body

    def do_GET(self):
        hub = self.server
        if "/resolve/" not in self.path:
            return self.send_error(404)
        hub.asked.append(self.path)
        hub.breaks -= 1
        self.wfile.write(self.do_HEAD()[: 500 if hub.breaks >= 0 else None])
        return None

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.files, server.body = [], {}, zipped(MODEL)
        server.status, server.commit, server.breaks = 200, "c" * 40, 0
        server.checksum = server.size = None
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
