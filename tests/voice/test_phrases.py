"""The word order that Vosk is taught."""

from assistant.host import Host
from assistant.voice.hearing import Hearing


def test_phrases_favour_no_name_and_no_number(gm):
    phrases = Hearing(Host(gm.table._session)).hints().phrases
    harm = [phrase.split() for phrase in phrases if " takes " in phrase]
    assert {"lux", "avon", "brianne", "ogre", "two", "nineteen"} <= {w for p in harm for w in p}
    assert "hack and slash" in phrases
