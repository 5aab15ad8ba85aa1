"""Synthetic speech through the open microphone's whole path, scored by what the table does.

It measures Whisper, and Vosk too once `squire voice install` has fetched its English model.
One listener hears everything, over an hour of sound, so its speed and memory are measured too.
The voices take turns; SQUIRE_EVERY_VOICE=1 has each say every command. SQUIRE_MISSES=1 shows what
went wrong, except in the held-out third.
"""

import os
from collections import Counter
from itertools import cycle
from statistics import median

from assistant.voice.recogniser import RATE
from tests.benchmarks import Figure
from tests.benchmarks._live import Live, can_listen
from tests.benchmarks._spoken import CHATTER, COMMANDS, as_written, table_for

HOUR = 3600


def measure(folder):
    if not can_listen("speech"):
        return
    from assistant.voice.catalogue import recogniser
    from tests.benchmarks._room import rehearse
    from tests.voice import speech

    speech.convert_whisper()
    rehearse()
    for chosen in (recogniser("vosk", None), recogniser("whisper", speech.WHISPER)):
        if not chosen.has_model:
            print(f"{chosen.kind.name}: not measured, since it has no English model here")
            continue
        for figure in Trial(chosen.open()).figures():
            yield figure._replace(name=f"{chosen.kind.name}: {figure.name}")


def outcome(replies, wanted):
    """Any act but the one that was wanted is wrong, even one that only lacks a slot."""
    acts = [reply.intents for reply, doubted in replies if _acted(reply) and not doubted]
    if any(intents != wanted for intents in acts):
        return "wrong"
    return "right" if acts else "asked" if any(doubted for _, doubted in replies) else "missed"


def _acted(reply):
    return reply.status in ("done", "asked")


class Trial:
    def __init__(self, engine):
        self.live = Live(engine)
        self.delays = []

    def figures(self):
        from tests.benchmarks import _room

        for name, room, aim in (("clean", _room.quiet(), 92), ("babble", _room.babble(), 85)):
            yield from self._commands(name, room, aim)
        yield from self._chatter(_room.quiet())
        seconds = self.live.listener.seconds
        yield Figure("end of speech to reply, median", median(self.delays), "s", budget=1)
        yield Figure("time spent / sound heard", self.live.busy / seconds, "x", budget=0.5)
        room = _room.quiet()
        while self.live.listener.seconds < HOUR:
            self.play("idle", room.around(_room.said(CHATTER[0], 0), before=60))
        yield Figure("sound heard", self.live.listener.seconds / 60, "min")
        settled = next(size for at, size in self.live.memory if at > HOUR / 6)
        yield Figure("memory at minute 10", settled, "MB")
        yield Figure("memory growth after that", self.live.memory[-1][1] - settled, "MB", budget=20)

    def _commands(self, name, room, aim):
        from tests.voice.speech import VOICES

        self.play("idle", room.take(10))  # the listener gets used to the room
        tally = Counter()
        for turn, command in enumerate(COMMANDS):
            # Every third command is held out, so a plain turn would hold out one voice.
            own = list(VOICES)[(turn + turn // 3 + (name == "clean")) % len(VOICES)]
            for voice in VOICES if os.environ.get("SQUIRE_EVERY_VOICE") else [own]:
                tally[command.held_out, self.attempt(command, voice, room)] += 1
        for held_out, part in ((False, "tuning"), (True, "held out")):
            total = sum(count for (which, _), count in tally.items() if which == held_out)
            for kind in ("right", "asked", "missed", "wrong"):
                label = f"{name}, {part} ({total}), {kind}"
                share = 100 * tally[held_out, kind] / total
                yield Figure(label, share, "%", budget=2 if kind == "wrong" else None)
        right, wrong = (
            100 * (tally[False, kind] + tally[True, kind]) / tally.total()
            for kind in ("right", "wrong")
        )
        yield Figure(f"{name}, all, wrong", wrong, "%", budget=2)
        yield Figure(f"{name}, all, not right", 100 - right, "%", budget=100 - aim)

    def attempt(self, command, voice, room):
        from tests.voice.speech import spoken

        heard, replies = self.play(command.scene, room.around(spoken(command.text, voice)))
        result = outcome(replies, as_written(command).intents)
        if os.environ.get("SQUIRE_MISSES") and result != "right" and not command.held_out:
            print(f"  {result:6} {voice:8} {command.text!r} heard as {heard}", flush=True)
        return result

    def _chatter(self, room):
        """Half of it comes while a roll is awaited, when any number is tempting."""
        from tests.benchmarks import _room

        self.play("idle", room.take(10))
        sounds = [*(_room.said(line, n) for n, line in enumerate(CHATTER)), *_room.noises()]
        acts = 0
        for sound, scene in zip(sounds, cycle(["idle", "roll"])):
            heard, replies = self.play(scene, room.around(sound))
            if outcome(replies, None) == "wrong":
                acts += 1
                print(f"  acted on {heard}")
        yield Figure(f"acts on {len(sounds)} of chatter or noise", acts, "", budget=0)

    def play(self, scene, sound):
        from tests.benchmarks._room import AFTER

        with table_for(scene) as table:
            answers = self.live.play(table, sound)
        ended = len(sound) / RATE - AFTER
        self.delays += [one.at - ended for one in answers if one.at > ended and _acted(one.reply)]
        return [one.heard for one in answers], [(one.reply, one.doubted) for one in answers]
