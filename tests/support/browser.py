"""An exported web page in the system's Chromium, played as a person would."""

import base64
import io
import json
import re
import shutil
import sys

import numpy as np
from PIL import Image

CHROMIUM = shutil.which("chromium") if sys.platform == "linux" else None
ARROW_KEYS = {"U": "ArrowUp", "L": "ArrowLeft", "R": "ArrowRight", "D": "ArrowDown"}
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 740, "height": 340}}

# Time stands still unless a test lets it pass, so a slow machine cannot turn a press into a hold.
_CLOCK = """
let now = 0, count = 0;
const timers = new Map();
window.setTimeout = (run, delay) => (timers.set(++count, { run, due: now + delay }), count);
window.clearTimeout = (id) => timers.delete(id);
window.requestAnimationFrame = (run) => setTimeout(() => run(now), 50);
window.letPass = (span) => {
  for (const end = now + span; now < end; now += 10) {
    for (const [id, { run, due }] of [...timers]) if (due <= now && timers.delete(id)) run();
  }
};
window.readGame = () => ({
  ...document.getElementById("status").dataset,
  ...Object.fromEntries([...document.querySelectorAll("#inventory li")].map((li) => [li.dataset.id, li.dataset.count])),
});
"""
_PRESS_EACH = """codes => codes.map((code) => {
  for (const type of ["keydown", "keyup"]) {
    document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, key: "Process", bubbles: true }));
  }
  return readGame();
})"""


def pack_in(html):
    return json.loads(re.search(r'<script id="pack" type="application/json">(.*?)</script>', html.decode())[1])


class WebPlayer:
    def __init__(self, context):
        self.page, self.requests, self.errors = context.new_page(), [], []
        self.page.add_init_script(f"(() => {{{_CLOCK}}})()")
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda message: self.errors.append(message.text))
        self.page.on("dialog", lambda dialog: (self.errors.append(dialog.message), dialog.dismiss()))
        self._devtools = context.new_cdp_session(self.page)

    @property
    def game(self):
        """The data of `#status`, and the count of each thing in the inventory."""
        return self.page.evaluate("readGame()")

    @property
    def status(self):
        game = self.game
        return game["state"], int(game["steps"])

    @property
    def at(self):
        return tuple(map(int, self.game["at"].split(",")))

    def text(self, selector):
        return self.page.locator(selector).text_content()

    def wait(self, milliseconds=2000):
        self.page.evaluate(f"letPass({milliseconds})")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def walk(self, moves):
        self.press(*(ARROW_KEYS[move] for move in moves))

    def press_each(self, codes):
        """The game after each of many keys, which are sent from inside the page to save time."""
        return self.page.evaluate(_PRESS_EACH, codes)

    def open_level(self, index):
        self.page.evaluate(f"""document.getElementById("show-levels").click();
                               document.querySelector('#level-list button[value="{index}"]').click()""")

    def click_on(self, selector):
        self.page.locator(selector).click()

    @property
    def view(self):
        """Where the level's origin is on the stage, and the pixels in one of its units."""
        self.wait()
        return tuple(map(float, self.page.get_attribute("#stage", "data-view").split(",")))

    def picture(self):
        """The stage's pixels, by row and column."""
        address = self.page.evaluate("document.getElementById('stage').toDataURL()")
        return np.array(Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB"))

    def point(self, x, y):
        (left, top, scale), stage = self.view, self.page.locator("#stage").bounding_box()
        return stage["x"] + left + x * scale, stage["y"] + top + y * scale

    def click_cell(self, row, column):
        self.page.mouse.click(*self.point(column + 0.5, row + 0.5))

    def tap_cell(self, row, column):
        self.page.touchscreen.tap(*self.point(column + 0.5, row + 0.5))

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def swipe(self, across, down, rest=0):
        self.touch("Start", (180, 200))
        for part in (0.5, 1):
            self.touch("Move", (180 + across * part, 200 + down * part))
        self.wait(rest)
        self.touch("End")
