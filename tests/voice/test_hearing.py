"""From recognised words to the table. None of this needs a speech library."""

import pytest

from assistant.host import Host
from assistant.voice.hearing import Hearing
from assistant.voice.recogniser import Guess, Utterance, Word
from assistant.voice.sentences import sentences
from assistant.voice.spelling import respellings
from tests.helpers import seated


class Speaker:
    def __init__(self, gm):
        self.now = 0.0
        self.hearing = Hearing(Host(gm.table._session), clock=lambda: self.now)

    def __call__(self, text, *, meant=False, unsure=""):
        words = tuple(Word(word, 0.1 if word == unsure else 0.95) for word in text.split())
        return self.hearing.answer(Utterance((Guess(words),), meant))

    def unclearly(self, chances):
        guesses = (Guess(tuple(map(Word, text.split())), share) for text, share in chances.items())
        return self.hearing.answer(Utterance(tuple(guesses)))


@pytest.fixture
def speak(gm):
    gm.say("Lux, what do you do?")
    return Speaker(gm)


def test_a_call_and_its_result(speak):
    assert speak("They defy danger with decks.").question["kind"] == "roll"
    assert speak("That's an eight.").roll["tier"] == "partial"


def test_a_less_likely_guess_wins_if_only_it_makes_sense(gm, speak):
    gm.say("Lux defies danger with dex")
    assert speak.unclearly({"Lux got an eye.": 0.6, "Lux got a 9.": 0.4}).roll["total"] == 9
    assert speak.hearing.said == "Lux got a 9."


def test_a_remote_guess_does_not_turn_talk_into_a_command(gm, speak):
    assert speak.unclearly({"I think so too.": 0.97, "Undo.": 0.03}).status == "ignored"


def test_two_likely_meanings_are_a_question(gm, speak):
    reply = speak.unclearly({"Lux takes 4 damage.": 0.55, "Lux takes 14 damage.": 0.45})
    assert (reply.question["kind"], gm.lost("Lux")) == ("confirm", 0)
    assert "14" in reply.text
    speak("Yes.")
    assert gm.lost("Lux") == 4


def test_two_spellings_of_one_meaning_are_no_question(gm, speak):
    speak.unclearly({"Lux takes 4 damage.": 0.5, "Lucks takes four damage.": 0.5})
    assert gm.lost("Lux") == 4


def test_nameless_harm_is_asked_about_while_a_free_answer_is_awaited(gm, speak):
    gm.say("add npc")
    assert speak("Marmalade takes 4 damage.").question["kind"] == "confirm"
    assert gm.lost("Lux") == 0


def test_two_faces_written_as_a_decimal(speak):
    speak("They defy danger with dex.")
    assert speak("6.5.").roll["dice"] == [6, 5]


def test_overheard_talk_is_ignored_but_meant_talk_is_refused(speak):
    assert speak("Pass the chips.").status == "ignored"
    assert speak("Pass the chips.", meant=True).status == "refused"


def test_the_talk_key_or_squires_name_opens_every_command(gm, speak):
    assert speak("Set Lux HP to 9.").status == "ignored"
    speak("Set Lux HP to 9.", meant=True)
    speak("Squire, set Avon HP to 3.")
    assert (gm["Lux"].hp, gm["Avon"].hp) == (9, 3)


@pytest.mark.parametrize("answer", ["The second one.", "Dexterity."])
def test_a_choice_then_cancel(speak, answer):
    speak("Lux defies danger.")
    assert "DEX" in speak(answer).text
    assert speak("Cancel.").flows == []


def test_undo(gm, speak):
    speak("Lux takes 4 damage.")
    assert gm.lost("Lux") == 4
    speak("Undo.")
    assert gm.lost("Lux") == 0


@pytest.mark.parametrize("meant", [False, True])
def test_a_lethal_hit_waits_for_a_yes(gm, speak, meant):
    before = gm.snapshot()
    speak("Is there more coffee?")
    reply = speak("Avon takes 30 damage.", meant=meant)
    assert (reply.status, reply.question["kind"]) == ("asked", "confirm")
    assert gm.snapshot() == before
    assert "last_breath" in speak("Yes.").flows


def test_a_typed_yes_will_do(gm, speak):
    speak("Avon takes 30 damage.")
    assert "last_breath" in gm.say("yes").flows


@pytest.mark.parametrize("no", ["No.", "Cancel.", "Undo."])
def test_declining_leaves_the_open_roll_alone(gm, speak, no):
    gm.say("Lux defies danger with dex")
    speak("Avon takes 30 damage.")
    assert speak(no).question["kind"] == "roll"
    speak("Yes.")
    assert gm.lost("Avon") == 0


def test_a_doubt_lapses_with_time_or_talk(gm, speak):
    speak("Avon takes 30 damage.")
    speak.now += 60
    assert speak("Yeah.").status == "ignored"
    speak("Avon takes 30 damage.")
    for _ in range(3):
        speak("Is there more coffee?")
    assert speak("Yeah.").status == "ignored"
    assert gm.lost("Avon") == 0


def test_a_monster_falls_unasked_if_the_number_was_clear(gm, speak):
    assert speak("The Ogre takes 30 damage.", unsure="30").question["kind"] == "confirm"
    speak("The Ogre takes 13 damage.")
    assert gm["Ogre"].hp == 0


@pytest.mark.parametrize("unsure", ["Avon", "4"])
def test_a_shaky_name_or_number_is_a_question(gm, speak, unsure):
    assert f'not sure of "{unsure}"' in speak("Avon takes 4 damage.", unsure=unsure).text
    assert gm.lost("Avon") == 0
    speak("Avon takes 5 damage.")
    assert gm.lost("Avon") == 5


@pytest.mark.parametrize(("said", "name"), [("Lucks", "Lux"), ("Bree Ann", "Brianne")])
def test_a_name_spelled_another_way(gm, speak, said, name):
    gm.say("Avon, what do you do?")
    speak(f"{said} takes 4 damage.")
    assert gm.lost(name) == 4


def test_a_word_spelled_another_way_counts_only_if_it_completes_a_command(gm, speak):
    assert speak("The valleys are full.").status == "ignored"
    speak("Lux takes 4 damage.")
    speak("Lux heels 3.")
    assert gm.lost("Lux") == 1


def test_the_is_a_only_before_a_number_that_is_awaited(gm, speak):
    assert speak("I roll the 10.").status == "ignored"
    gm.say("Lux defies danger with dex")
    assert speak("I roll the dice.").roll is None
    assert speak("I roll the 10.").roll["total"] == 10


def test_a_long_move_with_one_sound_wrong(speak):
    assert not [*respellings([*map(Word, ["He", "casts", "a", "spell"])], (), ["Cast a Spell"])]
    assert speak("How does pack and slash work?").status == "ignored"
    assert speak("Lux, pack and slash.").intents[0]["move"] == "hack_and_slash"


def test_a_players_name_is_expected_and_mended(gm, speak):
    gm.say("Avon is played by Callum")
    assert "Callum" in speak.hearing.hints().prompt
    speak("Kalem, what do you do?")
    assert speak.hearing.said == "Callum, what do you do?"


def test_a_name_that_is_only_near_is_asked_about(gm, speak):
    assert 'Was it "Avon takes 4 damage"' in speak("Raven takes 4 damage.").text
    assert gm.lost("Avon") == 0


def test_a_name_heard_as_a_common_word_is_asked_about(speak):
    assert 'Was it "Avon defies danger' in speak("Even defies danger with dex.").text


def test_a_lost_name_does_not_fall_on_the_spotlight(gm, speak):
    speak("Marmalade takes 4 damage.")
    assert gm.lost("Lux") == 0


def test_the_vocabulary_follows_the_table(gm, speak):
    assert {"volley", "dexterity", "undo", "eight", "brianne"} <= speak.hearing.hints().words
    gm.say("add monster Zorblat with 5 hp")
    assert "zorblat" in speak.hearing.hints().words
    assert "Zorblat" in speak.hearing.hints().prompt


def test_survival_has_its_own_vocabulary():
    from assistant import Table

    with Table(game="survival") as table:
        assert "Volley" not in Hearing(Host(table._session)).hints().prompt


def test_a_name_that_the_model_lacks_is_reported_once_unless_it_has_an_alias():
    def can_say(word):
        return word != "brianne"

    with seated() as gm:
        hearing = Hearing(Host(gm.table._session))
        assert ["call Brianne" in text for text in hearing.warnings(can_say)] == [True]
        assert not list(hearing.warnings(can_say))
        gm.say("call Brianne Bree")
        assert not list(Hearing(Host(gm.table._session)).warnings(can_say))
        Speaker(gm)("bree takes four damage")
        assert gm.lost("Brianne") == 4


def test_the_benchmarks_lines_mean_what_they_are_labelled():
    from tests.benchmarks._spoken import COMMANDS, as_written

    assert len({command.text for command in COMMANDS}) >= 100
    for command in COMMANDS:
        assert [each["name"] for each in as_written(command).intents] == [command.intent], command


@pytest.mark.parametrize(
    ("said", "parts"),
    [
        ("Give me a volley. Avon grew up here.", ["Give me a volley.", "Avon grew up here."]),
        ("Lux. Hack and slash.", ["Lux. Hack and slash."]),
        ("Lux takes 9 damage. Ignoring armor.", ["Lux takes 9 damage. Ignoring armor."]),
    ],
)
def test_whole_sentences_are_heard_apart(said, parts):
    guess = Guess(tuple(map(Word, said.split())))
    assert [Utterance(each).text for each in sentences([guess])] == parts
