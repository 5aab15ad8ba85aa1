"""Making a print of a voice, and saying whose voice a sound is."""

from collections.abc import Mapping, Sequence

import numpy as np

from assistant.storage.prints import Print
from assistant.voice.recogniser import RATE, Samples
from assistant.voice.speakers.guests import Guests
from assistant.voice.speakers.mixture import fitted, likelihoods, own_likelihood
from assistant.voice.speakers.timbre import in_noise, timbre

_SHORTEST = 1.0  # seconds
_LEARNT, _JUDGED = 0.7, 0.55  # the loudest shares of a sound
_PARTS = 3
_STRETCH = 2 * RATE  # a longer sound fits itself less well, so it is measured in stretches
# These are logarithms of likelihood ratios, for one instant.
_MOST_AGAINST = 6.0  # so that a few instants of clatter cannot outvote the rest
_LEAD = 0.2  # that the best print must have over the next
_CLEAR_LEAD = 1.0
_STRANGE = 7.5  # a print that fits this much worse than the sound fits itself is somebody else's
_UNFAMILIAR = 7.0  # and from here on, the sound is kept as a guest's
_DISTINCT = 0.6  # by which a voice must suit its own print better than another's


def print_of(talk: Sequence[Samples]) -> Print:
    """It is learnt in noise too, since the room will be louder in play than it is now."""
    sound = np.concatenate(talk)
    return fitted(np.concatenate([timbre(each, _LEARNT) for each in (sound, in_noise(sound))]))


def compared(talk: Sequence[Samples], others: Mapping[str, Print]) -> Print:
    """A print that knows whose it could be taken for. Each part is tried on a print of the rest."""
    parts = np.array_split(np.concatenate(talk), _PARTS)
    rows = [timbre(part, _JUDGED) for part in parts]
    own = np.mean(
        [likelihoods(rows[n], print_of(parts[:n] + parts[n + 1 :])).mean() for n in range(_PARTS)]
    )
    theirs = {name: likelihoods(np.concatenate(rows), one).mean() for name, one in others.items()}
    alike = frozenset(name for name, fit in theirs.items() if own - fit < _DISTINCT)
    return print_of(talk).model_copy(update={"alike": alike})


def speaker_of(sound: Samples, prints: Mapping[str, Print], guests: Guests | None = None) -> str:
    """Nobody, if the sound is short, is like no print, is about as like two, or is like a guest.

    A sound that is little like any print is added to `guests`.
    """
    if not prints or len(sound) < _SHORTEST * RATE:
        return ""
    rows = timbre(sound, _JUDGED)
    fits = np.array([likelihoods(rows, one) for one in prints.values()])
    votes = np.maximum(fits - fits.max(axis=0), -_MOST_AGAINST).mean(axis=1)
    best, *rest = np.argsort(-votes)
    name = list(prints)[best]
    lead = votes[best] - votes[rest[0]] if rest else _CLEAR_LEAD
    stretches = np.array_split(rows, max(round(len(sound) / _STRETCH), 1))
    misfit = np.mean([*map(own_likelihood, stretches)]) - fits[best].mean()
    is_guest = False
    if guests and guests.print:
        # The guests' print also learns the room's noise, so it must outdo a clear lead by more.
        over = np.clip(likelihoods(rows, guests.print) - fits[best], -_MOST_AGAINST, _MOST_AGAINST)
        is_guest = over.mean() > lead - _CLEAR_LEAD
    if guests and misfit > _UNFAMILIAR:
        guests.add(rows)
    return "" if lead < _LEAD or misfit > _STRANGE or is_guest or prints[name].alike else name
