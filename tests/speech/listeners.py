"""Two ways to hear the window: by the events that reach AT-SPI, and by what Orca logs that it says."""

import os
import pty
import re
import subprocess
from collections.abc import Iterator

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402


def descendants(node: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    """In reading order."""
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield child
            yield from descendants(child)


def names_in_reading_order() -> list[str]:
    return [node.get_name() for node in descendants(Atspi.get_desktop(0))]


class AtspiListener:
    """It hears what a screen reader speaks: the focus, its new name, and notifications."""

    def __init__(self) -> None:
        self._heard: list[str] = []
        self._focus = None
        Atspi.set_timeout(60_000, 60_000)
        self._listener = Atspi.EventListener.new(self._take)
        for kind in ("state-changed:focused", "state-changed:showing", "announcement",
                     "property-change:accessible-name"):
            self._listener.register("object:" + kind)

    def _take(self, event: Atspi.Event) -> None:
        try:
            if event.type.endswith("focused") and event.detail1:
                self._focus = event.source
                self._heard.append(f"{event.source.get_name()} {event.source.get_description()}")
            elif event.type.endswith("showing") and event.detail1:
                if event.source.get_role() == Atspi.Role.NOTIFICATION:
                    self._heard.append(event.source.get_name())
            elif isinstance(event.any_data, str) and (
                    event.type.endswith("announcement") or
                    event.type.endswith("name") and event.source == self._focus):
                self._heard.append(event.any_data)
        except GLib.Error:
            # It has gone since.
            pass

    def heard(self) -> list[str]:
        while GLib.MainContext.default().iteration(False):
            pass
        return self._heard

    def close(self) -> None:
        pass


class OrcaListener:
    def __init__(self) -> None:
        # Orca writes its log line by line only to a terminal.
        self._terminal, self._far_end = pty.openpty()
        os.set_blocking(self._terminal, False)
        self._log = b""
        self._heard: list[str] = []
        self._orca = subprocess.Popen(
            ["/usr/bin/orca", "--disable", "braille", "--debug-file", os.ttyname(self._far_end)])

    def heard(self) -> list[str]:
        try:
            while True:
                self._log += os.read(self._terminal, 1 << 16)
        except BlockingIOError:
            whole, _, self._log = self._log.rpartition(b"\n")
        spoken = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{)", whole.decode(errors="replace"))
        self._heard += [sentence.removeprefix("notification ") for sentence in spoken]
        return self._heard

    def close(self) -> None:
        self._orca.kill()
        self._orca.wait()
