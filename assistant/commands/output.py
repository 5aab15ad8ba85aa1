"""Writing a document to standard output, which is usually a file."""

import sys
from collections.abc import Iterable
from contextlib import suppress

from assistant.errors import SquireError


def write_lines(lines: Iterable[str]) -> None:
    try:
        for line in lines:
            print(line)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the rest again on exit
        raise SquireError(f"The output is incomplete: {error.strerror}.") from None
