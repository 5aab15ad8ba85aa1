"""Learning voices and naming speakers. The voices are buzzes through three resonances."""

import json
from itertools import count

import pytest

from tests.voice.needs import AUDIO, need

need(*AUDIO)

import numpy as np
import soundfile

from assistant.cli import main
from assistant.storage import home, prints
from assistant.voice.catalogue import Recogniser
from assistant.voice.hearing import Hearing
from assistant.voice.recogniser import RATE, Guess, Utterance, Word
from assistant.voice.speakers import matching
from assistant.voice.speakers.naming import Speakers
from assistant.voice.tracks import Track
from tests.benchmarks._room import trimmed
from tests.helpers import seated
from tests.voice.speech import spoken

THROATS = {"GM": (100, 0.8), "Ben": (150, 1.0), "Cat": (230, 1.3), "guest": (340, 2.0)}
VOWELS = ((700, 1200, 2600), (300, 2200, 3000), (350, 800, 2400), (500, 1800, 2500))


def voice(who, seconds, seed):
    pitch, size = THROATS[who]
    chance, syllables = np.random.default_rng(seed), []
    hertz = np.fft.rfftfreq(RATE // 5, 1 / RATE)
    for _ in range(round(seconds * 5)):
        buzz = np.arange(RATE // 5) * pitch * chance.uniform(0.9, 1.1) / RATE % 1 - 0.5
        peaks = size * chance.choice(VOWELS) * chance.uniform(0.95, 1.05, 3)
        throat = sum(1 / (1 + ((hertz - peak) / 90) ** 2) for peak in peaks)
        sound = np.fft.irfft(np.fft.rfft(buzz) * throat)
        syllables.append(0.06 * sound / sound.std() + chance.normal(0, 0.0005, len(sound)))
    return np.concatenate(syllables).astype(np.float32)


def guesses(text):
    return (Guess(tuple(map(Word, text.split()))),)


class Room:
    def __init__(self, gm):
        self.gm, self._seeds = gm, count()
        self.hearing = Hearing(gm.table._host, speakers=Speakers(gm.table._host))

    def hear(self, who, text="Lux takes three damage.", seconds=3, *, meant=False):
        sound = voice(who, seconds, next(self._seeds))
        return self.hearing.answer(Utterance(guesses(text), meant, sound))

    def talk(self, who):
        return [self.hear(who) for _ in range(4)][-1].text

    def learn(self, *names):
        for name in names:
            self.gm.say(f"learn {name}'s voice")
            self.talk(name)

    def names(self, who, seconds=3):
        self.hear(who, "Pass the crisps.", seconds)
        return self.hearing.speaker


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(home, "folder", lambda: tmp_path / "data")


@pytest.fixture
def room(unlimited):
    unlimited.say("Lux is played by Ben", "Avon is played by Cat")
    return Room(unlimited)


def test_each_talks_in_turn_and_nothing_is_played(room):
    before = room.gm.snapshot()
    assert "GM, Ben, Cat and Brianne" in room.gm.say("learn voices").text
    assert "Learnt GM's voice.\nBen, talk" in room.talk("GM")
    assert "Cat, talk" in room.talk("Ben")
    assert "Brianne, talk" in room.talk("Cat")
    assert "That is everyone" in room.gm.say("skip").text
    assert room.gm.snapshot() == before
    assert [room.names(who) for who in THROATS] == ["GM", "Ben", "Cat", ""]
    assert room.names("Ben", seconds=0.6) == ""


def test_a_guest_who_talks_on_is_not_taken_for_a_player_until_they_are_one(room, monkeypatch):
    room.learn("Ben")
    monkeypatch.setattr(matching, "_STRANGE", np.inf)  # as in noise, where one line tells little
    assert [room.names("Cat") for _ in range(4)] == ["Ben", "Ben", "", ""]
    assert room.names("Ben") == "Ben"
    room.learn("Cat")
    assert room.names("Cat") == "Cat"


def test_i_is_whoever_spoke(room):
    room.learn("Ben", "Cat")
    room.hear("Cat", "I take three damage.")
    assert (room.gm.lost("Avon"), room.gm.lost("Lux")) == (3, 0)
    assert room.hearing.echo == "heard from Cat: I take three damage."


@pytest.mark.parametrize(("start", "meant"), [("Squire, ", False), ("", True)])
def test_a_line_that_is_meant_keeps_the_gms_rights(room, start, meant):
    room.learn("Cat")
    room.hear("Cat", f"{start}set Lux HP to 9", meant=meant)
    assert room.gm["Lux"].hp == 9


def test_one_who_talks_on_is_kept_out_of_the_next_print(room):
    room.gm.say("learn voices")
    room.talk("GM")
    room.hear("GM")
    assert "was still GM" in [room.hear("Ben") for _ in range(3)][-1].text
    assert "Learnt Ben's voice" in room.hear("Ben").text
    assert "Too little speech to learn Cat" in (room.hear("Cat"), room.gm.say("skip"))[1].text
    assert list(prints.load()) == ["GM", "Ben"]


def test_cancel_is_for_the_learning_and_not_for_the_roll(room):
    room.gm.say("Lux defies danger with dex", "learn voices")
    room.talk("GM")
    assert "Stopped learning" in room.hear("GM", "Cancel.").text
    assert room.gm.say("8").roll["total"] == 8
    assert list(prints.load()) == ["GM"]


def test_two_alike_are_not_named_until_one_is_forgotten(room):
    room.learn("Ben")
    room.gm.say("learn Avon's voice")
    assert "cannot tell Cat from Ben" in room.talk("Ben")
    assert room.names("Ben") == ""
    assert "cannot tell Ben from Cat" in room.gm.say("voices").text
    room.gm.say("forget Avon's voice")
    assert room.names("Ben") == "Ben"


def test_forgetting_leaves_no_file(room):
    room.learn("Ben", "Cat")
    room.gm.refused("forget Dan's voice", "no voice print for Dan")
    room.gm.refused("from Ben: forget voices", "GM")
    room.gm.say("forget voices")
    assert room.names("Ben") == ""
    assert list(home.folder().iterdir()) == []


@pytest.mark.parametrize(
    "content", ["", "[]", '{"Ben": {"weights": [1], "means": [[0]], "variances": [[1]]}}']
)
def test_damaged_prints_are_reported_once_and_play_goes_on(room, content):
    home.folder().mkdir()
    prints.file().write_text(content)
    for warnings in (1, 0):
        room.hear("Ben")
        assert len([*room.hearing.warnings(lambda _: True)]) == warnings
    assert room.gm.lost("Lux")
    room.gm.refused("learn voices", "is damaged", "forget voices")
    room.gm.say("forget voices", "learn voices")


def test_learning_needs_a_microphone_and_a_player(unlimited):
    unlimited.refused("learn voices", "squire --voice")
    Room(unlimited)
    unlimited.refused("learn Dan's voice", "Dan")


class Scripted:
    """An engine that hears one line in any sound."""

    def start(self, hints, *, meant): ...

    def feed(self, samples): ...

    def anticipate(self): ...

    def finish(self):
        return guesses("I take three damage.")

    def can_say(self, word):
        return True


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """`run --json` on a track for each speaker, given as the seconds at which they talk."""
    monkeypatch.setattr(Recogniser, "check_libraries", lambda _: None)
    monkeypatch.setattr(Recogniser, "open", lambda _: Scripted())
    need("piper")  # the voice detector takes no buzz for speech
    talk = trimmed(spoken("The road winds on through the hills and along the river to the sea."))
    campaign, script = tmp_path / "ours.squire", tmp_path / "script.txt"
    with seated(campaign=campaign) as gm:
        gm.say("Lux is played by Ben", "Avon is played by Cat")

    def run(line="", **tracks):
        script.write_text(line)
        options = ["run", str(script), "--json", "--state", "--campaign", str(campaign)]
        for who, starts in tracks.items():
            sound = np.zeros((starts[-1] + 5) * RATE, np.float32)
            for start in starts:
                sound[start * RATE : (start + 3) * RATE] = np.resize(talk, 3 * RATE)
            soundfile.write(tmp_path / f"{who}.wav", sound, RATE)
            options += ["--audio", f"{who}={tmp_path / who}.wav"]
        assert main(options) == 0
        out, err = capsys.readouterr()
        return [reply for reply in map(json.loads, out.splitlines()) if "heard" in reply], err

    return run


def test_tracks_are_played_in_time_order(play):
    replies, warnings = play(Ben=[2, 14], Cat=[1, 8])
    assert [reply["speaker"] for reply in replies] == ["Cat", "Ben", "Cat", "Ben"]
    assert [replies[0]["state"]["sheets"][name]["hp"] for name in ("Lux", "Avon")] == [21, 9]
    assert warnings.count("\n") == 1 and "Cat.wav is 6 s shorter than" in warnings


def test_voices_are_learnt_from_tracks_that_have_enough(play):
    _, warnings = play("learn voices", GM=[21], Ben=[1, 6, 11, 16, 21])
    assert list(prints.load()) == ["Ben"]
    assert warnings.count("\n") == 1 and "too little speech to learn GM, Cat" in warnings


def test_a_file_with_an_equals_sign_is_no_track(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "take=2.wav").touch()
    assert Track.of("take=2.wav").speaker == Track.of("old/take=3.wav").speaker == ""
    assert Track.of("Ben=take=2.wav") == (Track.of("take=2.wav").path, "Ben")
