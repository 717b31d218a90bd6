"""The page in Chromium: its first load, how soon a click shows, and how smoothly the map pans.

python -m benchmarks.page [--clicks N] [--seconds S]
"""

import argparse
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.chromium import chromium_program
from benchmarks.hosted import ServerProcess, milliseconds
from kami import Game

# From the release of the button to the frame after the one that shows the server's answer.
TIME_NEXT_CLICK = """() => {
  window.shown = new Promise((resolve) => {
    addEventListener("pointerup", ({timeStamp}) => {
      const painted = () => setTimeout(() => resolve(performance.now() - timeStamp));
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(painted);
      });
      watcher.observe(document.querySelector(".log"), {childList: true});
    }, {once: true, capture: true});
  });
}"""

# Moves the pressed mouse on every frame, which a script outside the browser cannot keep up with.
PAN = """async (seconds) => {
  const map = document.querySelector(".map");
  const frames = [await new Promise(requestAnimationFrame)];
  while (frames.at(-1) - frames[0] < seconds * 1000) {
    const angle = (frames.at(-1) - frames[0]) / 300;
    const [clientX, clientY] = [850 + 300 * Math.sin(angle), 150 + 200 * (1 - Math.cos(angle))];
    map.dispatchEvent(new PointerEvent("pointermove", {pointerId: 1, clientX, clientY}));
    frames.push(await new Promise(requestAnimationFrame));
  }
  return frames;
}"""


def marching_on(tiles: int) -> Game:
    """Red's march on a map of at least that many tiles, laid at random."""
    record = Game(rules={"land": 8, "move": 3}).record()
    record["tiles"] = [tile | {"count": tile["count"] * 11} for tile in record["tiles"]]
    game, rng = Game.from_record(record), Random(1)
    laid = 22
    while laid < tiles or (game.to_act, game.phase) != ("red", "march"):
        if game.to_act == "chance":
            game.roll(rng)
        else:
            laid += game.phase == "place"
            game.apply("done" if "done" in game.legal() else rng.choice(game.legal()))
    return game


def open_table(page: Page, server: ServerProcess, game: Game) -> None:
    seat = server.ask("/api/records?opponent=novice&clan=red", body=game.record())
    page.goto(f"{server.url}/#/game/{seat['id']}?seat={seat['token']}")
    page.wait_for_selector(".mark.reach")


def new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.set_default_timeout(120_000)
    return page


def first_load(browser: Browser, server: ServerProcess) -> None:
    with new_page(browser) as page:
        started = time.perf_counter()
        page.goto(server.url)
        page.wait_for_selector(".new-game")
        shown = time.perf_counter() - started
        page.wait_for_load_state("networkidle")
        page.click("[data-key=start]")
        page.wait_for_selector(".table.urgent")
        files = page.evaluate(
            "['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind))"
            ".map((file) => [file.name, file.transferSize])"
        )
    foreign = sum(not name.startswith(server.url) for name, _ in files)
    size = sum(size for _, size in files) / 1000
    print(f"start page shown in {shown:.2f} s")
    print(
        f"first load, up to the table: {size:.0f} kB, {len(files)} files, {foreign} from elsewhere"
    )


def clicks(page: Page, count: int) -> list[float]:
    """Sends the pawn to a lit tile and undoes it, again and again."""
    seconds = []
    for number in range(count):
        box = page.locator(
            "[data-key=undo]" if number % 2 else ".reach circle"
        ).first.bounding_box()
        assert box
        page.evaluate(TIME_NEXT_CLICK)
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        seconds.append(page.evaluate("window.shown") / 1000)
        page.wait_for_timeout(700)
    return seconds


def pan(page: Page, seconds: float) -> str:
    page.keyboard.press("Escape")
    page.mouse.move(850, 150)
    page.mouse.down()
    frames = page.evaluate(PAN, seconds)
    page.mouse.up()
    rate = 1000 * (len(frames) - 1) / (frames[-1] - frames[0])
    return f"{rate:.1f} frames a second, longest {max(b - a for a, b in pairwise(frames)):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=5)
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_program()) as browser,
    ):
        server.wait_for_engine()
        first_load(browser, server)
        for least in (80, 800):
            game = marching_on(least)
            with new_page(browser) as page:
                started = time.perf_counter()
                open_table(page, server, game)
                tiles = len(game.view(None)["map"])
                print(f"{tiles} tiles: shown in {time.perf_counter() - started:.2f} s")
                page.wait_for_timeout(1500)
                print(f"  a click shows its move: {milliseconds(clicks(page, given.clicks))}")
                print(f"  panning: {pan(page, given.seconds)}")


if __name__ == "__main__":
    main()
