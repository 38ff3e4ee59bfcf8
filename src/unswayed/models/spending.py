"""The token cap. A request reserves its worst case before it is sent, so concurrency cannot overshoot."""

import threading

from unswayed.core.errors import InputError


class TokenCap:
    def __init__(self, cap: int) -> None:
        self.spent = 0
        self._cap = cap
        self._reserved = 0
        self._changed = threading.Condition()

    def reserve(self, tokens: int) -> None:
        with self._changed:
            # Requests in flight usually cost far less than they reserved, so wait for them before giving up.
            self._changed.wait_for(lambda: not self._reserved or self.spent + self._reserved + tokens <= self._cap)
            if self.spent + tokens > self._cap:
                raise InputError(
                    f"api.token_cap = {self._cap}: {self.spent} tokens are spent and the next request could take"
                    f" {tokens} more. Raise api.token_cap to go on; the good replies so far are cached."
                )
            self._reserved += tokens

    def settle(self, reserved: int, spent: int) -> None:
        with self._changed:
            self._reserved -= reserved
            self.spent += spent
            self._changed.notify_all()
