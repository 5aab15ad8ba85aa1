"""Resampling, cutting into utterances and the microphone's machine, around a counting engine."""

import time
from queue import Queue

import pytest

from tests.voice.needs import AUDIO, need

need(*AUDIO)

import numpy as np

from assistant.errors import SquireError
from assistant.voice.audio import read_recording
from assistant.voice.listener import Listener
from assistant.voice.microphone import Microphone
from assistant.voice.recogniser import LONGEST, RATE, Guess, Word
from tests.voice.speech import save, silence, with_pauses


def tone(seconds):
    return (0.2 * np.sin(2 * np.pi * 440 * np.arange(seconds * RATE) / RATE)).astype(np.float32)


class Stopwatch:
    """Its one word is the length of the utterance."""

    def start(self, hints, *, meant):
        self.length = 0

    def feed(self, samples):
        self.length += len(samples) / RATE

    def peek(self):
        return "so far"

    def anticipate(self):
        self.anticipated = self.length

    def finish(self):
        return (Guess((Word(str(self.length)),)),)


def lengths(sound):
    return [float(each.text) for each in Listener(Stopwatch()).hear_all([sound])]


@pytest.mark.parametrize("rate", [8000, 16000, 22050, 44100, 48000, 96000])
@pytest.mark.parametrize(("channels", "subtype"), [(1, "PCM_U8"), (2, "PCM_24"), (2, "FLOAT")])
def test_any_recording_keeps_its_length_and_pitch(tmp_path, rate, channels, subtype):
    file = save(tmp_path / "tone.wav", tone(1), rate, channels, subtype)
    sound = np.concatenate(list(read_recording(file)))
    assert len(sound) == pytest.approx(RATE, abs=2)
    assert abs(np.fft.rfft(sound)).argmax() == 440


def test_pauses_part_utterances_and_the_ends_of_a_file_lose_none():
    assert len(lengths(np.concatenate([tone(1), with_pauses(silence(0.2), tone(1)), tone(1)]))) == 3


def test_the_engine_has_all_of_an_utterance_before_its_pause_is_over():
    engine = Stopwatch()
    (heard,) = Listener(engine).hear(with_pauses(np.concatenate([tone(1), silence(0.4), tone(1)])))
    assert float(heard.text) == engine.anticipated > 2.4


def test_silence_and_a_click_are_no_utterance():
    assert lengths(with_pauses(silence(2), tone(0.01))) == []


def test_endless_talk_is_cut_to_size():
    found = lengths(np.concatenate([tone(0.2), silence(0.1)] * 100))
    assert len(found) >= 3 and max(found) <= LONGEST + 0.01


class Wire:
    """Stands in for the sound card. It gives silence unless it has been handed something else."""

    waiting = 0

    def __init__(self):
        self.blocks = Queue()

    def read(self):
        if self.blocks.empty():
            time.sleep(0.005)
            return silence(0)
        block = self.blocks.get()
        if isinstance(block, Exception):
            raise block
        return block

    def close(self):
        pass

    def carry(self, block):
        """Returns once the listener has dealt with it, and with any key pressed before it."""
        for each in (silence(0), silence(0), block, silence(0)):
            self.blocks.put(each)
        until(self.blocks.empty)


def until(condition):
    deadline = time.monotonic() + 20
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


@pytest.fixture
def wired():
    wire = Wire()
    microphone = Microphone(Stopwatch, lambda: wire)
    microphone.trigger("start")
    until(lambda: microphone.collect() or microphone.state == "listening")
    yield microphone, wire
    microphone.trigger("stop")


def test_the_talk_key_returns_to_where_it_was_pressed(wired):
    microphone, _ = wired
    keys = ("talk", "talk", "mute", "talk", "talk", "mute")
    states = [microphone.trigger(key) and microphone.state for key in keys]
    assert states == ["talking", "listening", "muted", "talking", "muted", "listening"]


def test_nothing_is_heard_while_muted_and_a_half_heard_line_is_dropped(wired):
    microphone, wire = wired
    wire.carry(tone(1))
    assert microphone.so_far == "so far"
    microphone.trigger("mute")
    wire.carry(with_pauses(tone(1)))
    microphone.trigger("mute")
    wire.carry(silence(1))
    assert microphone.collect() is None


def test_letting_go_of_the_talk_key_sends_the_line_as_meant(wired):
    microphone, wire = wired
    microphone.trigger("talk")
    wire.carry(tone(1))
    microphone.trigger("talk")
    assert until(microphone.collect).meant


@pytest.mark.parametrize("fault", [SquireError("Unplugged."), RuntimeError("native")])
def test_a_fault_is_reported_once_and_a_key_tries_again(wired, fault):
    microphone, wire = wired
    wire.blocks.put(fault)
    assert isinstance(until(microphone.collect), SquireError)
    assert (microphone.state, microphone.collect()) == ("lost", None)
    microphone.trigger("mute")
    until(lambda: microphone.collect() or microphone.state == "listening")
