"""The real decoders, on synthetic speech."""

import json
import subprocess

import pytest

from tests.voice.needs import AUDIO, need

need(*AUDIO)

import numpy as np

from assistant.voice.audio import read_recording
from assistant.voice.catalogue import recogniser
from assistant.voice.listener import Listener
from assistant.voice.recogniser import RATE, Hints, Word, spelled
from tests.helpers import run_squire, seated
from tests.voice.speech import save, silence, spoken, with_pauses

HELLO = "안녕하세요"


@pytest.fixture(scope="module")
def vosk(korean_model):
    return recogniser(None, korean_model).open()


@pytest.fixture
def hello(korean_model, tmp_path):
    file = tmp_path / "hello.wav"
    subprocess.run(["espeak-ng", "-v", "ko", "-s", "140", "-w", file, HELLO], check=True)
    return file


def heard(engine, file, words=(), *, meant=False):
    listener = Listener(engine)
    listener.hints, listener.meant = Hints(frozenset(words)), meant
    return [utterance.text for utterance in listener.hear_all(read_recording(file))]


def played(home, audio, model, *lines):
    campaign = home / "campaign.squire"
    with seated(campaign=campaign) as gm:
        gm.say("Lux, what do you do?", *lines)
    options = ("--audio", audio, "--model", model, "--campaign", campaign, "--json", "--state")
    done = run_squire("run", *options, home=home)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr


def decoded(engine, hints, *sounds):
    engine.start(hints, meant=True)
    for sound in sounds:
        engine.feed(sound)
    return [spelled(guess.words) for guess in engine.finish()]


def test_vosk_uses_the_vocabulary_only_for_what_is_meant(vosk, hello):
    assert heard(vosk, hello, [HELLO, "사과", "zorblat"], meant=True) == [HELLO]
    (overheard,) = heard(vosk, hello, ["사과"])
    assert "사과" not in overheard


@pytest.mark.parametrize("words", [[], ["zorblat"], ['"', "\\", ""]])
def test_vosk_survives_a_vocabulary_that_it_cannot_say(vosk, hello, words):
    assert len(heard(vosk, hello, words, meant=True)) == 1


def test_vosk_keeps_both_sides_of_a_long_pause(vosk, hello):
    line = [silence(0.4), *read_recording(hello)]
    pause = [silence(0.25)] * 12
    assert decoded(vosk, Hints(frozenset([HELLO])), *line, *pause, *line) == [f"{HELLO} {HELLO}"]


def test_vosk_leaves_nothing_of_one_line_in_the_next(vosk, hello):
    abrupt = np.trim_zeros(np.concatenate([*read_recording(hello)]))
    hints = Hints(frozenset([HELLO, "사과"]))
    assert [decoded(vosk, hints, silence(0.4), abrupt) for _ in range(3)] == [[HELLO]] * 3
    assert decoded(vosk, hints, silence(1)) == []


def test_vosk_decodes_freely_what_the_grammar_lacks(vosk, hello):
    hints = Hints(frozenset(["컵"]), phrases=frozenset(["컵 zorblat", "zorblat"]))
    (said,) = decoded(vosk, hints, silence(0.4), *read_recording(hello))
    assert set(said.split()) - {"컵"} and "unk" not in said.lower()


def test_an_unknown_word_is_left_out_and_its_neighbours_doubted():
    need("vosk")
    from assistant.voice.vosk_engine import without_unknowns

    words = [Word(text) for text in ("lux", "takes", "[unk]", "four", "damage")]
    assert without_unknowns(words) == (("lux", 1), ("takes", 0), ("four", 0), ("damage", 1))


def test_vosk_gives_words_as_they_come_and_forgets_a_dropped_line(vosk, hello):
    vosk.start(Hints(), meant=False)
    vosk.feed(np.concatenate([silence(0.4), *read_recording(hello), silence(0.4)]))
    assert vosk.peek()
    vosk.start(Hints(), meant=False)
    vosk.feed(silence(1))
    assert vosk.finish() == ()


def test_vosk_from_a_recording_to_a_sheet(korean_model, hello, tmp_path):
    (words,) = heard(recogniser(None, korean_model).open(), hello)  # one that has not adapted
    replies, warnings = played(tmp_path, hello, korean_model, f'"{words}" means Lux takes 3 damage')
    assert [reply["state"]["sheets"]["Lux"]["hp"] for reply in replies] == [18]
    assert "cannot say Brianne" in warnings


def test_whisper_plays_a_recording_one_reply_to_an_utterance(whisper_model, tmp_path):
    lines = (
        *("They defy danger with dex.", "Can you pass the chips?", "That's an eight."),
        *("Lux takes seven damage.", "Lux takes twenty damage.", "Yes, do it."),
    )
    audio = save(tmp_path / "play.wav", with_pauses(*map(spoken, lines)), 44100, channels=2)
    replies, _ = played(tmp_path, audio, whisper_model)
    assert [reply["state"]["sheets"]["Lux"]["hp"] for reply in replies] == [21, 21, 21, 14, 14, 0]
    assert (replies[1]["status"], replies[2]["roll"]["total"]) == ("ignored", 8)
    assert "chips" in replies[1]["heard"]


def test_whisper_doubts_an_ordinal_and_not_its_number(whisper_model):
    listener = Listener(recogniser(None, whisper_model).open())
    listener.hints = Hints(prompt="That's a 87.", wants_number=True)
    said = with_pauses(*map(spoken, ("Four.", "Fourth.", "Seventh.")))
    words = [utterance.guesses[0].words[0] for utterance in listener.hear_all([said])]
    assert [word.text for word in words if word.text.isdigit() and word.confidence > 0.35] == ["4"]


def test_a_sentence_that_whisper_drops_is_decoded_apart(whisper_model, monkeypatch):
    engine = recogniser(None, whisper_model).open()
    engine.feed(spoken("Give me a volley."))
    engine.anticipate()
    first = engine.finish()
    monkeypatch.setattr(engine, "_read", lambda *_: first)  # as if it stopped at the full stop
    engine.start(Hints(), meant=False)
    for line in ("Give me a volley.", "The bridge looks very old."):
        engine.feed(spoken(line))
        engine.anticipate()
    assert spelled(engine.finish()[0].words).endswith("volley. The bridge looks very old.")


def test_whisper_makes_no_words_of_noise(whisper_model, tmp_path):
    hiss = np.random.default_rng(1).normal(0, 0.1, RATE).astype(np.float32)
    assert played(tmp_path, save(tmp_path / "hiss.wav", with_pauses(hiss)), whisper_model)[0] == []


@pytest.mark.parametrize("content", [None, b"", b"Lux takes 3 damage", b"RIFF\0\0\0\0WAVEfmt "])
def test_a_file_that_is_not_audio(korean_model, tmp_path, content):
    audio, campaign = tmp_path / "bad.wav", tmp_path / "new.squire"
    if content is not None:
        audio.write_bytes(content)
    options = ("--audio", audio, "--model", korean_model, "--campaign", campaign)
    done = run_squire("run", *options, home=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "bad.wav" in done.stderr and not campaign.exists()
