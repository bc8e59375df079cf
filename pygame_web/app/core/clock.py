"""Playing time, from the timestamps on events. It does not tick, so a slowed tab changes nothing."""

from pygame_web.app.shell import N_, Context, Json, Kind, text_of, whole
from pygame_web.app.views import ClockView


def _read(data: Json) -> tuple[int, str]:
    return whole(data["elapsed"]), text_of(data["game"])


# The page writes these itself, each second and on `pagehide`, which cannot wait for a worker.
CLOCK = Kind("clock", N_("Clocks"), _read, contains=lambda reading, other: reading >= other)


class Clock:
    """Counts one attempt's milliseconds upwards, and starts stopped. It never goes back."""

    def __init__(self, context: Context, id: str, link_key: str, elapsed: int) -> None:
        self._context, self._id, self._link_key, self._banked = context, id, link_key, elapsed
        self._since: int | None = None
        self.follow()

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> int:
        return self._banked + (0 if self._since is None else max(0, self._context.now - self._since))

    def follow(self) -> None:
        """Take the stored reading if it is later, as it is when another tab has run this clock."""
        # Saves of format 1 have their reading under their link.
        for name in (self._id, self._link_key):
            reading, id = self._context.store.get(CLOCK, name) or (0, "")
            if id == self._id and reading > self.elapsed:
                self._banked, self._since = reading, self._context.now if self.running else None

    def start(self) -> None:
        if self._since is None:
            self._since = self._context.now

    def stop(self) -> None:
        self._banked, self._since = self.elapsed, None

    def store(self) -> None:
        self._context.store.put(CLOCK, self._id, {"game": self._id, "elapsed": self.elapsed})

    def view(self, deadline: int | None) -> ClockView:
        """At the `alarm` the page is to send `tick`."""
        key, alarm = CLOCK.prefix + self._id, deadline and 1000 * deadline
        return {"key": key, "game": self._id, "banked": self._banked, "since": self._since, "alarm": alarm}
