"""Putting a name to each utterance, and taking those that are for learning a voice."""

from collections.abc import Iterator

from assistant.errors import SquireError
from assistant.host import Host
from assistant.reply import Reply
from assistant.session.ears import steering
from assistant.storage import prints
from assistant.voice.recogniser import Utterance
from assistant.voice.speakers.enrolment import Enrolment
from assistant.voice.speakers.guests import Guests
from assistant.voice.speakers.matching import speaker_of


class Speakers:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._enrolment = host.own.ears = Enrolment()
        self._fault = self._reported = ""
        self._known: dict[str, prints.Print] = {}
        self._guests = Guests()

    @property
    def awaited(self) -> str:
        return self._enrolment.awaited

    @property
    def percent(self) -> int:
        return self._enrolment.percent

    def knows_nobody(self) -> bool:
        try:
            return not prints.load()
        except SquireError:  # it is reported with the first line that is heard
            return False

    def of(self, utterance: Utterance) -> str:
        """The prints are read each time, so a voice that is forgotten is forgotten at once."""
        if utterance.speaker or utterance.sound is None:
            return utterance.speaker
        try:
            known = prints.load()
        except SquireError as error:
            self._fault = str(error)
            return ""
        if known != self._known:  # the guest may be the one who has just been learnt
            self._known, self._guests = known, Guests()
        return speaker_of(utterance.sound, known, self._guests)

    def warnings(self) -> Iterator[str]:
        if self._fault != self._reported:
            self._reported = self._fault
            yield self._fault

    def learn_from(self, utterance: Utterance) -> Reply:
        if way := steering(utterance.text):
            return self._steer(way)
        if utterance.sound is None:
            return Reply("ignored")
        return self._steer("talk", utterance.sound, utterance.speaker)

    def run_out(self) -> Reply:
        """No more sound will come."""
        return self._steer("run_out")

    def _steer(self, way: str, *values: object) -> Reply:
        host, enrolment = self._host, self._enrolment
        return host.perform(lambda session: session.tell(enrolment.steer(way, *values)), host.own)
