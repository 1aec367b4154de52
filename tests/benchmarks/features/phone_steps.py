"""What phones do. They are HTTP and WebSocket clients on loopback, so Wi-Fi and drawing come on top."""

import secrets
from pathlib import Path

from tests.benchmarks.features.window_steps import open_the_menu


def play(game, visitor, size, moves=None):
    """By default there are enough moves for a round of Dixit."""
    from tests.phones.phoning import Network  # Not at the top, or every tour would load aiohttp before the app does.

    network = Network(visitor)
    address = visitor.wait_for(lambda: visitor.printed.getvalue().strip(), "the address")
    with visitor.timing(f"Fetch the page of {game}", "phone"):
        assert network.get(address).ok
    wires = []
    for seat in range(size.seats(game)):
        with visitor.timing(f"Join {game}", "phone"):
            wires.append(network.connect(address).sit(seat, f"Player{seat}"))
    if visitor.find("start"):
        visitor.press("start")
    for _ in range(moves or 2 * len(wires) + 2):
        mover = visitor.wait_for(lambda: _next_to_move(visitor, wires), "a question")
        with visitor.timing(f"A move of {game}", "phone"):
            mover.play()
    return network


def _next_to_move(visitor, wires):
    if button := visitor.find("go-on"):
        visitor.click(button)
    return next((wire for wire in wires if wire.screen and wire.screen["prompt"]), None)


def play_and_send_photos(visitor, size):
    network = play("left-center-right", visitor, size, moves=3)
    open_the_menu(visitor)
    visitor.press("leave", "studio", "new-deck", "ok")
    if not visitor.offers("from-phones"):
        return
    visitor.open("From phones", "from-phones", "address")
    own = f"http://{visitor.find('address').text().removeprefix('http://').rstrip('/')}/phones/{secrets.token_hex(16)}"

    async def send(number, photo):
        async with network.client.put(f"{own}/{number}?name={photo.name}", data=photo.read_bytes()) as response:
            response.raise_for_status()

    for number, photo in enumerate(sorted(Path("photos").iterdir())[:3]):
        with visitor.timing("Send a photo", "phone"):
            network.run(send(number, photo))
            visitor.wait_for(lambda: b'"adding"' not in network.get(own).data, "the card")
