"""Models and synthetic speech for the tests and the benchmark. `python -m` on it fetches them.

Everything is kept in SQUIRE_SPEECH_CACHE, or else in the user's cache folder.
"""

import hashlib
import os
import shutil
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr
from platformdirs import user_cache_path

from assistant.voice.recogniser import RATE

CACHE = Path(os.environ.get("SQUIRE_SPEECH_CACHE") or user_cache_path("squire-tests"))
WHISPER = CACHE / "whisper-base.en-int8"
_WHISPER_FILES = (
    *("config.json", "generation_config.json", "preprocessor_config.json", "model.safetensors"),
    *("tokenizer.json", "tokenizer_config.json", "vocab.json", "merges.txt", "normalizer.json"),
    *("added_tokens.json", "special_tokens_map.json"),
)
VOICES = {
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
LOUDNESS = 0.06  # the root mean square of every spoken line


def convert_whisper():
    """The same weights as the users' model, converted here from their publisher's own copy."""
    if WHISPER.exists():
        return
    from ctranslate2.converters import TransformersConverter
    from huggingface_hub import hf_hub_download

    # By name, as the installer does, since a mirror need not list a repository's files.
    files = [hf_hub_download("openai/whisper-base.en", name) for name in _WHISPER_FILES]
    source = str(Path(files[0]).parent)
    partial = WHISPER.with_suffix(".partial")
    converter = TransformersConverter(source)
    converter.convert(str(partial), quantization="int8", force=True)
    shutil.copy(Path(source, "tokenizer.json"), partial)
    partial.rename(WHISPER)


@cache
def _voice(name):
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    model, config = (
        hf_hub_download("rhasspy/piper-voices", VOICES[name] + end) for end in ("", ".json")
    )
    return PiperVoice.load(model, config)


def spoken(text, voice="ljspeech"):
    """Piper's own randomness is off, so a line always sounds the same."""
    file = CACHE / voice / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}.npy"
    if not file.exists():
        from piper import SynthesisConfig

        steady = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0)
        chunks = list(_voice(voice).synthesize(text, steady))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        file.parent.mkdir(parents=True, exist_ok=True)
        np.save(file, scaled(soxr.resample(sound, chunks[0].sample_rate, RATE), LOUDNESS))
    return np.load(file)


def forget_voices():
    _voice.cache_clear()


def scaled(sound, loudness):
    return (sound * loudness / sound.std()).astype(np.float32)


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def with_pauses(*sounds):
    return np.concatenate([part for sound in sounds for part in (silence(0.4), sound, silence(1))])


def save(path, sound, rate=RATE, channels=1, subtype="PCM_16"):
    sound = soxr.resample(sound, RATE, rate)
    soundfile.write(path, np.column_stack([sound] * channels), rate, subtype)
    return path


if __name__ == "__main__":
    CACHE.mkdir(parents=True, exist_ok=True)
    convert_whisper()
    _voice("ljspeech")
