"""Resampling, cutting into utterances and the microphone's machine, around a counting engine."""

import time
from queue import Queue
from random import Random

import pytest

from tests.voice.needs import AUDIO, need

need(*AUDIO, "piper")

import numpy as np

from assistant.errors import SquireError
from assistant.voice.audio import read_recording
from assistant.voice.listener import Listener
from assistant.voice.microphone import Lag, Microphone
from assistant.voice.recogniser import LONGEST, RATE, Guess, Word
from tests.benchmarks._room import in_turns, trimmed
from tests.voice.speech import LOUDNESS, save, scaled, silence, spoken, with_pauses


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


def line(text="The stairs go down a long way.", voice="ljspeech"):
    return trimmed(spoken(text, voice))


def test_pauses_part_utterances_and_the_ends_of_a_file_lose_none():
    assert len(lengths(np.concatenate([line(), with_pauses(silence(0.3), line()), line()]))) == 3


def test_a_new_voice_is_cut_off_from_the_last_with_hardly_a_gap():
    turns = [line(voice=voice) for voice in ("ljspeech", "john", "ljspeech", "john")]
    assert len(lengths(in_turns(turns, Random(1))[0])) == 4


def test_one_voice_is_rejoined_across_a_breath_and_decoded_before_its_pause_is_over():
    engine, sound = Stopwatch(), np.concatenate([line("Lux,"), silence(0.25), line("roll defend.")])
    (heard,) = Listener(engine).hear(with_pauses(sound))
    assert float(heard.text) == engine.anticipated > len(sound) / RATE


def test_a_shared_engine_is_told_of_the_same_breaths_as_one_that_is_not():
    class Breaths(Stopwatch):
        def start(self, hints, *, meant):
            self.length, self.breaths = 0, set()

        def anticipate(self):
            self.breaths.add(self.length)

    sound = with_pauses(np.concatenate([line("Lux,"), silence(0.25), line("roll defend.")]))
    own, shared = Breaths(), Breaths()
    for listener in (Listener(own), Listener(shared).another()):
        assert len([*listener.hear(sound)]) == 1
    assert len(own.breaths) == 2 and shared.breaths == own.breaths


@pytest.mark.parametrize("noise", ["music", "hiss"])
def test_a_line_is_kept_whole_under_steady_sound(noise):
    sound = with_pauses(silence(3), line(), silence(3))
    seconds = np.arange(len(sound)) / RATE
    notes = 220 * 2 ** (np.floor(seconds * 3) * 5 % 12 / 12)
    chords = sum(np.sin(2 * np.pi * notes * step * seconds) for step in (1, 1.25, 1.5, 2))
    under = chords if noise == "music" else np.random.default_rng(1).normal(size=len(sound))
    found = lengths(sound + scaled(under, LOUDNESS / 10**0.25))
    assert len(found) == 1, found
    length = found[0]
    assert len(line()) / RATE < length < len(line()) / RATE + 1


def test_silence_a_click_and_a_tone_are_no_utterance():
    assert lengths(with_pauses(silence(2), tone(0.01), tone(2))) == []


def test_endless_talk_is_cut_to_size_and_none_of_it_is_lost():
    sound = np.concatenate([line()] * 14)
    found = lengths(sound)
    assert max(found) <= LONGEST + 0.4
    assert sum(found) >= 0.97 * len(sound) / RATE


class Wire:
    """Stands in for the sound card. It gives silence unless it has been handed something else."""

    def __init__(self):
        self.blocks = Queue()
        self.tells_of_backlog = False

    @property
    def waiting(self):
        return self.blocks.qsize() if self.tells_of_backlog else 0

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
    wire.carry(line())
    assert microphone.so_far == "so far"
    microphone.trigger("mute")
    wire.carry(with_pauses(line()))
    microphone.trigger("mute")
    wire.carry(silence(1))
    assert microphone.collect() is None


def test_letting_go_of_the_talk_key_sends_the_line_as_meant(wired):
    microphone, wire = wired
    microphone.trigger("talk")
    wire.carry(line())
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


@pytest.mark.parametrize(("seconds", "skipped"), [(6, False), (28, True)])
def test_falling_behind_is_said_once(wired, seconds, skipped):
    microphone, wire = wired
    wire.carry(silence(0))
    wire.tells_of_backlog = True
    with wire.blocks.mutex:  # all at once, as after a long decoding
        wire.blocks.queue.extend([silence(0.05)] * 20 * seconds)
    until(wire.blocks.empty)
    assert until(microphone.collect) == Lag(seconds, skipped)
    assert microphone.collect() is None
