"""From a virtual microphone, through real sounddevice and Whisper, to the screen and the sheet."""

import re
import subprocess

import pytest

from tests.helpers import GM, SQUIRE, environment
from tests.voice.terminal import F2, F3, see, still_types, voice_table


@pytest.fixture
def options(whisper_model):
    return ("--model", str(whisper_model), "--device", "pulse")


def test_an_open_microphone(mic, options, tmp_path):
    with voice_table(tmp_path, "--voice", *options, **mic.variables) as terminal:
        see(terminal, "Listening [")
        terminal.press("Avon takes", "Avon takes")
        mic.say("They defy danger with dex.")
        see(terminal, "Waiting for a roll")
        mic.say("Can you pass the chips?")
        see(terminal, "chips")
        mic.say("That's an eight.")
        see(terminal, "PARTIAL")
        mic.say("Lux takes seven damage.")
        see(terminal, "Lux 14/21")
        assert "heard: " in terminal.text and "chips" not in terminal.text
        terminal.press(" 2 damage", "Avon takes 2 damage")
        terminal.press("\r", "")
        assert terminal.leave("\x04") == 0
    with GM(campaign=tmp_path / "campaign.squire") as gm:
        assert (gm.lost("Lux"), gm.lost("Avon")) == (7, 2)
    assert [file for file in tmp_path.rglob("*") if file.stat().st_size > 200_000] == []


def test_push_to_talk(mic, options, tmp_path):
    with voice_table(tmp_path, "--push-to-talk", *options, **mic.variables) as terminal:
        see(terminal, "Muted")
        mic.say("Lux takes seven damage.")
        terminal.child.send(F2)
        see(terminal, "TALKING")
        mic.say("Lux has partial cover.")  # which an open microphone would pass over
        terminal.child.send(F2)
        see(terminal, "heard: ")
        see(terminal, "Muted")
        assert "cover" in terminal.text and "Lux 21/21" in terminal.text


STORY = (
    "The road winds on through the hills and along the river until it comes to the sea.",
    "An old woman sells apples at the bridge, and she has a story for every traveller.",
    "Nobody in the village remembers who built the tower or why its door is always shut.",
    "When the snow begins to fall the market closes and the ships stay in the harbour.",
    "We should wait until dark and then look for another way over the garden wall.",
)


def test_voices_are_learnt_and_then_named(mic, options, tmp_path):
    def talk(name, voice):
        for line in STORY:  # until Squire has had enough, as a person would
            before = turn(terminal, name)
            mic.say(line, voice)
            terminal.wait(lambda before=before: turn(terminal, name) != before)
            if not turn(terminal, name):
                return

    with voice_table(tmp_path, "--voice", *options, **mic.variables) as terminal:
        see(terminal, 'Try: "learn voices"')
        terminal.enter("Avon is played by Cat")
        terminal.child.send(F3)
        terminal.enter("learn voices")
        see(terminal, "The microphone is muted")
        terminal.child.send(F3)
        see(terminal, "Listening [")
        talk("GM", "john")
        see(terminal, "Learnt GM's voice")
        assert "Keep talking, GM" not in terminal.text
        terminal.enter("skip")
        see(terminal, "Cat's turn")
        talk("Cat", "ljspeech")
        see(terminal, "Learnt Cat's voice")
        terminal.enter("skip")
        see(terminal, "That is everyone")
        mic.say("I take three damage.")
        see(terminal, "heard from Cat:")
        see(terminal, "Avon 9/12")


def turn(terminal, name):
    """What the toolbar says of their turn, once it is drawn."""
    terminal.wait(lambda: "Ctrl-D" in terminal.toolbar)
    return re.findall(rf"{name}'s turn to talk: (\d+)%", terminal.text)


@pytest.mark.parametrize(("fault", "cure"), [("unplug", "plug_in"), ("freeze", "thaw")])
def test_lost_in_play_and_found_again(mic, options, tmp_path, fault, cure):
    with voice_table(tmp_path, "--voice", *options, **mic.variables) as terminal:
        see(terminal, "Listening [")
        getattr(mic, fault)()
        see(terminal, "The microphone has stopped")
        still_types(terminal)
        assert "Expression" not in terminal.text  # PortAudio's own complaints
        getattr(mic, cure)()
        terminal.child.send(F3)
        see(terminal, "Listening [")
        mic.say("Lux takes seven damage.")
        see(terminal, "Lux 12/21")


def test_the_doctor_listens(mic, options, tmp_path):
    command, variables = [*SQUIRE, "doctor", "--listen", *options], mic.variables
    with subprocess.Popen(
        command, env=environment(tmp_path, **variables), stdout=subprocess.PIPE, text=True
    ) as doctor:
        assert any("Say a line" in line for line in doctor.stdout)
        mic.say("Lux takes seven damage.")
        assert "Lux: 7 damage" in doctor.stdout.read()
    assert doctor.returncode == 0
