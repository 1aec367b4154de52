"""Phones without a browser, and a table for them. Everything listens and connects on loopback."""

import asyncio
import json
import threading
import time
from urllib.parse import urlsplit

import aiohttp

LOOPBACK = "127.0.0.1"


def open_table(user, game="dixit", people=3, bots=0, *, seed=5, variant=None, listen=(LOOPBACK, 0), **rules):
    """Starts a game with phones in the real window, and returns its page."""
    from tests.tables import plan_for  # Not at the top, since a benchmark uses the rest with an earlier release.

    first = None if game == "dixit" else 0
    user.window.listen = listen
    plan = plan_for(game, "p" * people + "b" * bots, variant, first=first, house_rules=rules, phones=True)
    user.window.start_game(plan, seed)
    return user.window.page


def restart(user):
    """As if the app had been closed and opened: only the disk remembers."""
    user.window.show_launcher()
    user.window.switch_off_phones()
    for kept in ("evening", "household", "standings"):
        vars(user.window).pop(kept, None)


class Network:
    """A thread for the phones' side, so that the window's thread stays free to run the table."""

    def __init__(self, user):
        self.user = user
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.client = self.run(self._make_client())

    def start(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def run(self, coroutine):
        future = self.start(coroutine)
        self.user.wait_for(future.done, "the network")
        return future.result()

    def get(self, address, method="GET"):
        return self.run(self.fetch(address, method))

    async def fetch(self, address, method="GET"):
        async with self.client.request(method, address, allow_redirects=False) as response:
            response.data = await response.read()
            return response

    def connect(self, address, token="", origin=None, language="en"):
        return Wire(self, address, token, origin or f"http://{urlsplit(address).netloc}", language)

    def seat_everyone(self, page):
        people = [(seat, each.name) for seat, each in enumerate(page.host.plan.players) if each.is_person]
        wires = [self.connect(page.phones.service.address).sit(*person) for person in people]
        self.user.wait_for(lambda: all(wire.screen for wire in wires), "the deal")
        return wires

    def close(self):
        self.run(self._end())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _make_client(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def _end(self):
        await self.client.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)


class Wire:
    """Speaks the page's protocol, and keeps all that it hears."""

    def __init__(self, network, address, token, origin, language):
        self.token, self.heard, self.times = token, [], []
        self._network, self._wait_for = network, network.user.wait_for
        self.socket = network.run(self._open(address, origin))
        self._reading = network.start(self._read())
        self.send(type="hello", token=token, language=language)
        self._wait_for(lambda: self.latest("table"), "the table's greeting")

    @property
    def is_closed(self):
        return self._reading.done()

    @property
    def table(self):
        return self.latest("table")

    @property
    def screen(self):
        return self.table.get("screen")

    @property
    def pictures(self):
        return next(message["pictures"] for message in reversed(self.heard) if "pictures" in message)

    @property
    def hand(self):
        """The cards on a Dixit phone's Hand tab."""
        return [each["card"] for each in self.screen["tabs"][0]["blocks"][0]["blocks"][-1]["cards"]]

    def latest(self, kind):
        return next((message for message in reversed(self.heard) if message["type"] == kind), None)

    def send(self, **message):
        self.send_text(json.dumps(message))

    def send_text(self, text):
        self._network.run(self.socket.send_str(text))

    def ask(self, kind, **message):
        """Sends a message, and returns the next one of this kind."""
        return self.after(kind, lambda: self.send(**message))

    def after(self, kind, action):
        before = self.latest(kind)
        action()
        self._wait_for(lambda: self.latest(kind) is not before, f"a “{kind}” message")
        return self.latest(kind)

    def sit(self, seat, name):
        """With no seat it brings its own. Once play has begun, the computer says yes."""
        user = self._network.user
        self.send(type="sit", seat=seat, name=name)
        self._wait_for(lambda: self.table["seat"] is not None or user.find("give-seat"), "a seat")
        if self.table["seat"] is None:
            self.after("table", lambda: user.press("give-seat"))
        self._wait_for(lambda: self.table["seat"] is not None, "the seat")
        return self

    def play(self, **changes):
        """Gives the plain answer, or one that differs from it in its button, picks or text."""
        prompt = self.prompt()
        self.send(**plain_answer(self.screen, **changes))
        self._wait_for(lambda: self.screen["prompt"] != prompt, f"the answer to {prompt}")

    def refusal(self, **changes):
        self.prompt()
        return self.ask("refused", **plain_answer(self.screen, **changes))

    def prompt(self):
        self._wait_for(lambda: self.screen and self.screen["prompt"], "a question")
        return self.screen["prompt"]

    def hang_up(self):
        self._network.run(self.socket.close())

    async def _open(self, address, origin):
        return await self._network.client.ws_connect(f"{address}socket", origin=origin)

    async def _read(self):
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                self.times.append(time.perf_counter())
                message = json.loads(frame.data)
                self.token = message.get("token", self.token)
                self.heard.append(message)


def plain_answer(screen, button=None, **changes):
    """A legal answer to the question, in any game, from the first button that gives one."""
    step = screen["steps"][0]
    first = next(
        each for each in step["buttons"] if each["key"] != "hint" and not each["goes_to"] and each["kind"] != "quiet"
    )
    picks = []
    for option in step["options"]:
        clashes = any(option[part] and option[part] == each[part] for each in picks for part in ("thing", "place"))
        if not option["barred"] and not clashes and len(picks) < len(first["blockers"]):
            picks.append(option)
    draft = {"step": "", "picks": [each["key"] for each in picks], "text": "homesick" if first["needs_text"] else ""}
    return {"type": "answer", "prompt": screen["prompt"], "button": button or first["key"], "draft": draft | changes}
