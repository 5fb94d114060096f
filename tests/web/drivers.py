"""Starts a real browser on a host of the private LAN, and sends it WebDriver's commands."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from network import Device
from program import PATIENCE, until

PHONE = {"width": 390, "height": 844}


def connect(device: Device, port: int) -> socket.socket:
    def attempt() -> socket.socket | None:
        try:
            with device.entered():
                return socket.create_connection(("127.0.0.1", port), PATIENCE)
        except ConnectionRefusedError:
            return None

    return until(attempt, f"a driver on port {port}")


class Driver:
    """Its processes end with the LAN, if not before."""

    pointer = "touch"

    def __init__(self, device: Device, folder: str, *command: str) -> None:
        self._device = device
        # A new host's IPv6 address takes a second or two, and a browser drops a page that is loading when it comes.
        pending = device.command("ip", "address", "show", "tentative")
        until(lambda: not subprocess.check_output(pending), "the host's addresses")
        self.process = subprocess.Popen(
            device.command(f"HOME={folder}", *command), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def begin(self, capabilities: dict) -> None:
        self._session = ""
        self._session = "/" + self.send("", {"capabilities": {"alwaysMatch": capabilities}})["sessionId"]

    def quit(self) -> None:
        self.send("", method="DELETE")
        self.process.terminate()
        self.process.wait()

    def send(self, command: str, body: dict | None = None, method: str = "GET") -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", 4444)
        connection.sock = connect(self._device, 4444)
        path = f"/session{self._session}/{command}".rstrip("/")
        connection.request(method if body is None else "POST", path, None if body is None else json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        if response.status != 200:
            raise AssertionError(f"{command}: {value['message']}")
        return value


class Chromium(Driver):
    def __init__(self, device: Device, folder: str, *flags: str, ratio: float = 1, language: str = "en") -> None:
        super().__init__(device, folder, "chromedriver", "--port=4444")
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync",
                 "--disable-quic", "--no-first-run", "--disable-dev-shm-usage"]
        # It refuses to start as root otherwise, and the rig makes everyone root.
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.begin({
            "acceptInsecureCerts": True,
            "pageLoadStrategy": "eager",
            "goog:loggingPrefs": {"browser": "WARNING"},
            "goog:chromeOptions": {
                "binary": shutil.which("chromium"),
                "args": ["--headless", "--enable-unsafe-swiftshader", f"--accept-lang={language}",
                         f"--user-data-dir={tempfile.mkdtemp(dir=folder)}", *quiet, *as_root, *flags],
                "mobileEmulation": {"deviceMetrics": PHONE | {"pixelRatio": ratio, "touch": True}},
            },
        })

    def devtools(self, command: str, **parameters: Any) -> Any:
        return self.send("goog/cdp/execute", {"cmd": command, "params": parameters})

    def complaints(self) -> list[str]:
        """What the app has written to the console since this was last asked."""
        entries = self.send("se/log", {"type": "browser"})
        return [entry["message"] for entry in entries if entry["source"] in ("console-api", "javascript", "security")]


class WebKit(Driver):
    # Its driver has no touch.
    pointer = "mouse"

    def __init__(self, device: Device, folder: str) -> None:
        super().__init__(device, folder, "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS=1", "xvfb-run", "-a", "-s",
                         "-screen 0 1280x1024x24", "WebKitWebDriver", "--port=4444")
        self.begin({})


class Firefox(Driver):
    """Debian has no geckodriver, so this speaks Firefox's own Marionette, which has the same commands."""

    COMMANDS = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions",
                "screenshot": "TakeScreenshot", "window/rect": "SetWindowRect"}

    def __init__(self, device: Device, folder: str) -> None:
        profile = tempfile.mkdtemp(dir=folder)
        settings = {"webgl.force-enabled": True, "dom.w3c_touch_events.enabled": 1}
        Path(profile, "user.js").write_text(
            "".join(f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in settings.items()))
        super().__init__(device, folder, "xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "firefox-esr",
                         "--marionette", "--profile", profile)
        self._stream = connect(device, 2828).makefile("rwb", 0)
        self._receive()
        self._call("NewSession", {})

    def send(self, command: str, body: dict | None = None) -> Any:
        return self._call(self.COMMANDS[command], body or {"full": False})

    def quit(self) -> None:
        request = json.dumps([0, 1, "Marionette:Quit", {}]).encode()
        self._stream.write(b"%d:%s" % (len(request), request))
        self.process.wait()

    def _call(self, name: str, body: dict) -> Any:
        request = json.dumps([0, 1, f"WebDriver:{name}", body]).encode()
        self._stream.write(b"%d:%s" % (len(request), request))
        _, _, error, result = self._receive()
        if error:
            raise AssertionError(f"{name}: {error['message']}")
        return result and result.get("value")

    def _receive(self) -> Any:
        length = int(b"".join(iter(lambda: self._stream.read(1) or b":", b":")))
        data = b""
        while len(data) < length:
            data += self._stream.read(length - len(data))
        return json.loads(data)
