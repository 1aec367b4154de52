"""Phones in real Chromium. Set GAMESHELF_PHONE_SHOTS to a folder to keep a picture of each kind of screen."""

import asyncio
import json
import os
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import async_playwright

from tests.phones.phoning import LOOPBACK

DOUBLE_TAP_MS = 750
SIZE = {"width": 360, "height": 640}
# Chromium must ask nothing of any host but the table.
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_TOO_WIDE = """() => [...document.querySelectorAll("#app *:not(.reel *, svg *)")]
    .filter((node) => node.getBoundingClientRect().right > innerWidth + 1).map((node) => node.outerHTML.slice(0, 80))"""
# Two taps in one place, as Safari sends them: neither counts as the second.
_DOUBLE_TAP = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  const tap = { bubbles: true, detail: 1, clientX: x + width / 2, clientY: y + height / 2 };
  for (const _ of [1, 2]) {
    document.body.classList.remove("settling"); // The second is a slow one.
    document.elementFromPoint(tap.clientX, tap.clientY).dispatchEvent(new MouseEvent("click", tap));
  }
}"""


class Chromium:
    """Playwright blocks its thread, so it has one of its own while the test's thread runs the window."""

    def __init__(self, program):
        self.seen = set()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._playwright = self.start(async_playwright().start()).result()
        self.browser = self.start(self._playwright.chromium.launch(executable_path=program, args=_QUIET)).result()

    def start(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def phone(self, network, address, locale="en"):
        return Phone(self, network, address, locale)

    def close(self):
        self.start(self.browser.close()).result()
        self.start(self._playwright.stop()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)


class WiFi:
    """A relay on loopback between one phone and the table, which can be switched off."""

    def __init__(self, network, table_port):
        self._network, self._table_port = network, table_port
        self._is_on, self._writers = True, set()
        self._server = network.run(asyncio.start_server(self._relay, LOOPBACK, 0))
        self.port = self._server.sockets[0].getsockname()[1]

    def switch(self, on):
        self._network.run(self._switch(on))

    def close(self):
        self._network.run(self._switch(False, for_good=True))

    async def _switch(self, on, for_good=False):
        self._is_on = on
        for writer in () if on else list(self._writers):
            writer.transport.abort()
        if for_good:
            self._server.close()

    async def _relay(self, reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            if self._is_on:
                table_reader, table_writer = await asyncio.open_connection(LOOPBACK, self._table_port)
                await asyncio.gather(self._copy(reader, table_writer), self._copy(table_reader, writer))
        writer.close()

    async def _copy(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                writer.write(data)
        self._writers.discard(writer)
        writer.close()


class Phone:
    def __init__(self, chromium, network, address, locale):
        self.frames, self.responses, self.faults = [], [], []  # All that it received, and what went wrong.
        self._chromium, self._user = chromium, network.user
        parts = urlsplit(address)
        self.wifi = WiFi(network, parts.port)
        self.address = f"http://{LOOPBACK}:{self.wifi.port}{parts.path}"
        self._shots = os.environ.get("GAMESHELF_PHONE_SHOTS")
        self.context = self.do(
            chromium.browser.new_context(
                viewport=SIZE,
                locale=locale,
                is_mobile=True,
                has_touch=True,
                reduced_motion="reduce",
                device_scale_factor=2 if self._shots else 1,
            )
        )
        self.page = self.do(self._open())

    def do(self, coroutine):
        future = self._chromium.start(coroutine)
        self._user.wait_for(future.done, "the browser")
        return future.result()

    @property
    def table(self):
        return next((frame for frame in reversed(self.frames) if frame["type"] == "table"), {})

    @property
    def pictures(self):
        return next(frame["pictures"] for frame in reversed(self.frames) if "pictures" in frame)

    @property
    def prompt(self):
        return self.table.get("screen", {}).get("prompt")

    def wait_for(self, selector, state="visible"):
        self.do(self.page.locator(selector).first.wait_for(state=state))

    def tap(self, selector, nth=0):
        self.do(self._tap(selector, nth))

    def double_tap(self, selector):
        self.do(self.page.clock.fast_forward(DOUBLE_TAP_MS))
        self.do(self.page.evaluate(_DOUBLE_TAP, selector))

    def type(self, text):
        self.do(self.page.fill("#entry", text))

    def text(self, selector):
        return self.do(self.page.locator(selector).first.inner_text())

    def count(self, selector):
        return self.do(self.page.locator(selector).count())

    def reload(self):
        self.do(self.page.reload())

    def sit(self, seat, name):
        self.tap(f"#seat-{seat}")
        self.type(name)
        self.see("join")
        self.tap("#confirm")
        self.wait_for("[data-screen=join]", "detached")
        return self

    def question(self):
        """Waits until the page shows the question that it last heard, and returns the screen's name."""
        self.wait_for(f"[data-prompt='{self.prompt}']", "attached")
        return self.do(self.page.locator(".frame").get_attribute("data-screen"))

    def confirm(self, selector="#confirm"):
        prompt = self.prompt
        self.tap(selector)
        self._user.wait_for(lambda: self.prompt != prompt, f"the answer to {prompt}")

    def see(self, screen):
        """The first of each kind of screen must fit the phone's width. True if this is the first."""
        name = f"{self.table.get('game')}-{screen}"
        if is_first := name not in self._chromium.seen:
            self._chromium.seen.add(name)
            assert not self.do(self.page.evaluate(_TOO_WIDE)), name
            if self._shots:
                self.do(self.page.wait_for_function("() => [...document.images].every((each) => each.complete)"))
                self.do(self.page.screenshot(path=Path(self._shots, f"{name}.png")))
        return is_first

    def close(self):
        self.do(self.context.close())
        self.wifi.close()

    async def _tap(self, selector, nth):
        await self.page.clock.fast_forward(DOUBLE_TAP_MS)
        await self.page.locator(selector).nth(nth).tap()

    async def _open(self):
        await self.context.clock.install()  # It runs as usual, and can also be put forward.
        self.context.set_default_timeout(20_000)
        page = await self.context.new_page()
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: self.frames.append(json.loads(text)))
        )
        page.on("response", lambda response: self.responses.append((response.url, response.status)))
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda said: "Security Policy" in said.text and self.faults.append(said.text))
        await page.goto(self.address)
        return page
