"""What the launcher and the `unswayed` command share: no telemetry, and no traceback for a user's mistake."""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from unswayed.core.errors import InputError

NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "DVC_NO_ANALYTICS": "1",
    "GX_ANALYTICS_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_UPDATE_DOWNLOAD_COUNTS": "0",
}
QUIET = {"TOKENIZERS_PARALLELISM": "false", "TRANSFORMERS_VERBOSITY": "error"}


def no_telemetry() -> None:
    os.environ.update(NO_TELEMETRY)


def silence_dependencies() -> None:
    no_telemetry()
    for name, value in QUIET.items():
        os.environ.setdefault(name, value)


class _Format(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return ("warning: " if record.levelno >= logging.WARNING else "") + record.getMessage()


@contextmanager
def _log_to_stderr() -> Iterator[None]:
    log, handler = logging.getLogger("unswayed"), logging.StreamHandler()
    handler.setFormatter(_Format())
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.removeHandler(handler)


def run(work: Callable[[], object]) -> int:
    """The exit status: 2 for bad input, 1 for a fault of the machine such as a full disk."""
    silence_dependencies()
    try:
        with _log_to_stderr():
            work()
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Stop Python from complaining again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
