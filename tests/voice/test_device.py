"""Choosing among microphones as Windows lists them, once for each host API."""

from types import SimpleNamespace

import pytest

from tests.voice.needs import AUDIO, need

need(*AUDIO)

from assistant.errors import SquireError
from assistant.voice import device

LISTED = [
    (0, "Microphone (Yeti Stereo Microphone)"),
    (0, "Microphone (Webcam)"),
    (1, "Microphone (Yeti Stereo Microph"),
    (1, "Microphone (Webcam)"),
    (2, "Microphone (Yeti Stereo Microphone)"),
]


class Windows:
    """As sounddevice, without its private functions. It refuses a name that is listed twice."""

    PortAudioError = OSError
    default = SimpleNamespace(hostapi=1)

    def query_devices(self, name=None, kind=None):
        if kind:
            raise ValueError(name)
        common = {"max_input_channels": 1, "default_samplerate": 48000}
        return [{"index": at, "hostapi": a, "name": n} | common for at, (a, n) in enumerate(LISTED)]

    def InputStream(self, device, **_):  # noqa: N802
        self.opened = device
        return SimpleNamespace(start=lambda: None)


@pytest.fixture
def windows(monkeypatch):
    library = Windows()
    monkeypatch.setattr(device, "portaudio", lambda: library)
    return library


@pytest.mark.parametrize(("name", "index"), [("yeti", 2), ("Webcam", 3), (LISTED[0][1], 0)])
def test_the_default_host_api_is_preferred(windows, name, index):
    device.Capture(name)
    assert windows.opened == index


@pytest.mark.parametrize("name", ["microphone", "headset"])
def test_a_name_must_still_pick_out_one_microphone(windows, name):
    with pytest.raises(SquireError, match="No single microphone"):
        device.Capture(name)
