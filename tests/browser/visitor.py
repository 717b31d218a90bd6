"""Someone at a browser, who reads the table and clicks on it."""

import json
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.chromium import chromium_program

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
LAPTOP = {"viewport": {"width": 1366, "height": 625}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE = 30_000
# Unlike localhost, a name in .test is no secure context. No other name or address is found.
_HOSTS = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.*, EXCLUDE ::1"
NAMES = [f"--host-resolver-rules={_HOSTS}", "--no-proxy-server"]
# A tap on the map's very edge may land on its neighbour, so the point needs room around it.
ON_MAP = """([x, y]) => [-3, 3].every(
  (off) => document.elementFromPoint(x + off, y + off)?.matches(".map"))"""
# What the page shows for only a while, such as a notice, stays until a test has seen it.
HOLD_LONG_TIMERS = """{
  const usual = setTimeout;
  window.setTimeout = (run, delay, ...rest) => usual(run, delay > 5000 ? 2 ** 30 : delay, ...rest);
}"""
# The page waits 4 or 5 s before it sends a receipt, doubts a relay, or asks for its inbox again.
HURRY_RELAY_TIMERS = """{
  const usual = setTimeout;
  window.setTimeout = (run, delay, ...rest) =>
    usual(run, delay === 4000 || delay === 5000 ? 700 : delay, ...rest);
}"""

expect.set_options(timeout=PATIENCE)


@contextmanager
def chromium(*switches):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_program(), args=[*NAMES, *switches]
        )
        try:
            yield browser
        finally:
            browser.close()


class Visitor:
    def __init__(self, browser, server, device=DESKTOP, pace="instant", **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB", **device, **options}
        self.context = browser.new_context(base_url=server.url, **options)
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(
            f"try {{ localStorage['kami.pace'] ??= '{json.dumps(pace)}' }} catch {{}}"
        )
        self.context.add_init_script(HOLD_LONG_TIMERS)
        self.page = self.context.new_page()
        self.touches = options.get("has_touch", False)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.prompt = self.page.locator(".prompt")
        self.lesson = self.page.locator(".teaching")
        self.log = self.page.locator(".log")

    def hurry_relay_timers(self):
        self.context.add_init_script(HURRY_RELAY_TIMERS)

    def sit(self, player, query=""):
        """Opens a seat of tests.server.seats by its private link."""
        self.page.goto(f"/#/game/{player.id}?seat={player.token}{query}")
        self.settle()
        return self

    def settle(self):
        self.page.wait_for_selector(".table:not([data-busy]) .prompt:not(:empty)")

    def button(self, key):
        dialog = self.page.locator("dialog[open]")
        return (dialog.last if dialog.count() else self.page).locator(f'[data-key="{key}"]')

    def press(self, *keys):
        for key in keys:
            self.touch(self.button(key))

    def touch(self, locator):
        if self.touches:
            self.page.wait_for_timeout(450)  # or the page takes it for half of a double tap
            locator.tap()
        else:
            locator.click()

    def card(self, id):
        return self.page.locator(f'[data-card="{id}"]').first

    def point(self, cell):
        """The middle of a cell, in the window."""
        x, y = map(int, cell.split(","))
        return self.page.evaluate(
            """([x, y]) => {
              const {left, top, width} = document.querySelector(".drawing").getBoundingClientRect();
              return [left + (x + 0.5) * width * 100, top + (y + 0.5) * width * 100];
            }""",
            [x, y],
        )

    def choose(self, *cells):
        for cell in cells:
            self.settle()
            self.page.evaluate("new Promise(requestAnimationFrame)")
            if not self.page.evaluate(ON_MAP, self.point(cell)):
                self.touch(self.page.locator("[data-key=fit]:visible"))
            (self.page.touchscreen.tap if self.touches else self.page.mouse.click)(
                *self.point(cell)
            )
        self.settle()

    def cells(self, selector):
        return self.page.locator(selector).evaluate_all("all => all.map(e => e.dataset.cell)")

    def pawn(self, clan, number=1):
        return self.page.locator(f'.pawn.{clan}[data-pawn="{number}"]')

    def expect_refusal(self, text):
        """The browser itself reports the refused request, which is no fault of the page."""
        expect(self.page.locator(".notice")).to_contain_text(text)
        self.forgive("status of 400")

    def forgive(self, text):
        self.errors[:] = [error for error in self.errors if text not in error]

    def violations(self):
        """What axe-core finds on the screen, and sideways scrolling."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        faults = [(v["id"], [node["html"] for node in v["nodes"]]) for v in found["violations"]]
        if self.page.evaluate("document.documentElement.scrollWidth") > self.width:
            faults.append(("sideways scroll", []))
        return faults

    @property
    def width(self):
        return self.page.viewport_size["width"]
