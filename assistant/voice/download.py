"""Fetching one file from Hugging Face, whose client retries and resumes a broken transfer."""

import hashlib
import logging
import re
import sys
from contextlib import redirect_stderr
from pathlib import Path

from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled

from assistant.errors import SquireError
from assistant.voice.catalogue import LARGEST, Kind

_SHA256 = re.compile("[0-9a-f]{64}")  # the hub's tag for a large file is its checksum
_REFUSALS = {
    401: "the hub wants a login for it",
    403: "the hub, or a proxy on the way, refuses access",
    404: "the hub does not have it",
    429: "the hub has had too many requests from this address, and needs a few minutes",
}


def download(kind: Kind, name: str, into: Path) -> Path:
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # or each retry is a paragraph
    try:
        # Asked apart from the download, which would wait out a refusal and then hide its cause.
        listed = get_hf_file_metadata(hf_hub_url(kind.repository, name), token=False)
        if not listed.commit_hash or not listed.etag:
            raise _failed(name, "the answer is not a model hub's", "Sign in to the network")
        if (listed.size or 0) > LARGEST:
            raise _failed(name, "it is too large to be the model", "Check HF_ENDPOINT")
        with redirect_stderr(sys.stdout):  # the progress bar is no error
            saved = hf_hub_download(
                kind.repository, name, local_dir=into, cache_dir=into, token=False
            )
    except SquireError:
        raise
    except Exception as error:  # the client lets its own HTTP library's errors through
        raise _explained(error, kind, name) from None
    with Path(saved).open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    if _SHA256.fullmatch(listed.etag) and digest != listed.etag:
        raise _failed(name, "it arrived damaged, with the wrong checksum")
    return Path(saved)


def _explained(error: BaseException, kind: Kind, name: str) -> SquireError:
    if isinstance(error, FileNotFoundError) and error.__cause__:  # "not in the cache either"
        error = error.__cause__
    if isinstance(error, HfHubHTTPError):
        status = error.response.status_code
        cause = _REFUSALS.get(status, "the hub is out of order")
        cure = f"Try `squire voice install --engine {kind.other.name}`, or wait"
        return _failed(name, f"{cause} ({status} {error.response.reason_phrase})", cure)
    if isinstance(error, OfflineModeIsEnabled):
        return _failed(name, "HF_HUB_OFFLINE forbids it", "Unset that")
    if isinstance(error, OSError) and error.strerror:
        return _failed(name, f"it cannot be saved ({error.strerror})", "Check the disk")
    detail = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
    return _failed(name, f"the connection failed or broke off ({detail})")


def _failed(name: str, cause: str, cure: str = "Check the network") -> SquireError:
    return SquireError(
        f"Cannot download {name} from {constants.ENDPOINT}: {cause}. "
        f"Nothing was installed. {cure} and run the command again."
    )
