"""Playing a recording at the table, by the path that the microphone's sound takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assistant.errors import warn
from assistant.host import Host
from assistant.narration.wording import sentence
from assistant.reply import Reply
from assistant.session.conversation.speakers import Speaker, speaker_named
from assistant.voice.catalogue import Recogniser
from assistant.voice.hearing import Hearing
from assistant.voice.tracks import Playing, Track, in_time_order

_SAME_LENGTH = 1.0  # seconds either way


class Heard(NamedTuple):
    words: str
    speaker: str
    echo: str
    reply: Reply


class Recording:
    """Opened before the campaign is, so that a fault leaves no file behind."""

    def __init__(self, tracks: Sequence[Track], recogniser: Recogniser) -> None:
        recogniser.check_libraries()  # before the imports that need them
        from assistant.voice.audio import read_recording
        from assistant.voice.listener import Listener

        sounds = [read_recording(track.path) for track in tracks]
        first = Listener(recogniser.open())
        listeners = [first, *(first.another() for _ in tracks[1:])]
        self._tracks = [*map(Playing, (track.speaker for track in tracks), sounds, listeners)]
        if tracks[1:]:
            _compare_lengths(tracks)

    def attach(self, host: Host) -> None:
        """Before any script, so that it can say `learn voices`."""
        from assistant.voice.speakers.naming import Speakers

        self._host, self._speakers = host, Speakers(host)

    def replies(self) -> Iterator[Heard]:
        listeners = [track.listener for track in self._tracks]
        hearing = Hearing(self._host, lambda: max(one.seconds for one in listeners), self._speakers)
        self._check_names()

        def prepare() -> None:
            for warning in hearing.warnings(listeners[0].engine.can_say):
                warn(warning)
            hints = hearing.hints()
            for listener in listeners:
                listener.hints = hints

        prepare()
        for utterance in in_time_order(self._tracks):
            reply = hearing.answer(utterance)
            yield Heard(hearing.said, hearing.speaker, hearing.echo, reply)
            prepare()
        if self._speakers.awaited:
            warn(self._speakers.run_out().text)

    def _check_names(self) -> None:
        party = self._host.session.ledger.campaign.party
        for name in dict.fromkeys(track.speaker for track in self._tracks):
            if name and speaker_named(name, party) == Speaker():
                warn(sentence("track_of_nobody", name=name))


def _compare_lengths(tracks: Sequence[Track]) -> None:
    import soundfile

    files = (track.path for track in tracks if track.path.is_file())  # a pipe has no length
    lengths = sorted((soundfile.info(file).duration, str(file)) for file in files)
    if lengths and lengths[-1][0] - lengths[0][0] > _SAME_LENGTH:
        (least, short), (most, long) = lengths[0], lengths[-1]
        warn(sentence("tracks_differ", short=short, long=long, seconds=round(most - least)))
