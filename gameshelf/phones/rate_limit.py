"""A limit on how often something may happen."""

import time


class RateLimit:
    def __init__(self, a_second: float, burst: int) -> None:
        self._a_second, self._burst = a_second, burst
        self._allowance = float(burst)
        self._last_asked = time.monotonic()

    def allows(self) -> bool:
        """Counts one against the limit, if there is room for it."""
        now = time.monotonic()
        earned = (now - self._last_asked) * self._a_second
        self._allowance, self._last_asked = min(self._allowance + earned, self._burst), now
        if is_allowed := self._allowance >= 1:
            self._allowance -= 1
        return is_allowed
