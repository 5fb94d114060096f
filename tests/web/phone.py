"""A player with a browser. It acts by touch alone, and finds things by their accessible names."""

import base64
import json
import os
from pathlib import Path
from typing import Any

from drivers import Driver
from program import until

Point = tuple[float, float]

SCREENSHOTS = Path(os.environ.get("CONQUER_WEB_DIR", "."), "../screenshots").resolve()
# Put before each script that runs among the app's screens.
HELPERS = """
const collect = (wanted, item = root, found = []) => {
    if (item.visible && item.enabled && item.opacity > 0) {
        if (wanted(item))
            found.push(item);
        for (const child of Array.from(item.children))
            collect(wanted, child, found);
    }
    return found;
};
const named = pattern => collect(item => new RegExp(`^(${pattern})$`).test(item.Accessible.name))[0];
const at = (item, x, y) => { const point = item.mapToItem(null, x, y); return [point.x, point.y]; };
const middle = item => item ? at(item, item.width / 2, item.height / 2) : null;
"""


class Phone:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver

    def script(self, source: str, *arguments: Any) -> Any:
        """Runs in the page."""
        return self.driver.send("execute/sync", {"script": source, "args": arguments})

    def ask(self, expression: str) -> Any:
        """Evaluates among the app's screens. It gives None until the app has started."""
        source = f"(() => {{ {HELPERS} return JSON.stringify(({expression}) ?? null); }})()"
        return json.loads(self.script("return window.evaluate && evaluate(arguments[0])", source) or "null")

    def wait(self, expression: str) -> Any:
        return until(lambda: self.ask(expression), expression)

    def wait_for_phase(self, phase: str) -> None:
        self.wait(f"App.game.phase === GameModel.{phase} && App.game.reconnecting === 0")

    def see(self, name: str) -> Point:
        """Waits for it to be on the screen, and to have stopped moving."""
        last = None

        def settled() -> Point | None:
            nonlocal last
            before, last = last, self.ask(f"middle(named({json.dumps(name)}))")
            self.next_frame()
            return last if last == before and not self.shows("arrival") else None

        return until(settled, f"{name} to be on the screen")

    def next_frame(self) -> None:
        self.script("return new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def touch(self, *steps: Point | str | int) -> None:
        """Each step is a place to move to, "down", "up", or the milliseconds for which to keep still."""
        actions = [
            {"type": "pointer" + step.title(), "button": 0} if isinstance(step, str)
            else {"type": "pause", "duration": step} if isinstance(step, int)
            else {"type": "pointerMove", "x": round(step[0]), "y": round(step[1]), "duration": 0}
            for step in steps
        ]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": self.driver.pointer}}
        self.driver.send("actions", {"actions": [finger | {"actions": actions}]})

    def swipe(self, first: Point, *rest: Point) -> None:
        self.touch(first, "down", *rest, "up")

    def tap(self, name: str) -> None:
        """Scrolls to it first, if need be."""
        self.see(name)
        self.ask(f"""(item => {{
            let area = item;
            while (area && area.wantedHeight === undefined)
                area = area.parent;
            area?.scrollBy(item.mapToItem(area, 0, 0).y - 0.7 * area.height);
        }})(named({json.dumps(name)}))""")
        self.swipe(self.see(name))

    def shows(self, element: str) -> bool:
        return self.script("return document.getElementById(arguments[0]).getClientRects().length > 0", element)

    def text_of(self, element: str) -> str:
        until(lambda: self.shows(element), f"#{element} to be on the page")
        return self.script("const it = document.getElementById(arguments[0]); return it.value || it.textContent",
                           element)

    def press(self, element: str) -> None:
        self.text_of(element)
        self.swipe(self.script("""const box = document.getElementById(arguments[0]).getBoundingClientRect();
                                  return [box.x + box.width / 2, box.y + box.height / 2]""", element))

    def fill(self, element: str, text: str) -> None:
        self.text_of(element)
        self.script("document.getElementById(arguments[0]).value = arguments[1]", element, text)

    def open(self, link: str) -> None:
        self.driver.send("url", {"url": link})

    def join(self, link: str, name: str = "Pia") -> None:
        self.open(link)
        self.fill("name", name)
        self.press("join")

    def picture(self, name: str) -> None:
        SCREENSHOTS.mkdir(exist_ok=True)
        until(lambda: not self.ask("collect(item => item.shift && item.navigator || item.component && item.opacity < 1"
                                   " && item.parent.phase).length"), "the screen to come to rest")
        self.next_frame()
        (SCREENSHOTS / f"{name}.png").write_bytes(base64.b64decode(self.driver.send("screenshot")))
