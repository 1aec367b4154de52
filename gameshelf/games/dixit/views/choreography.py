"""How each event in Dixit is acted out. `after` is the layout at which the whole move ends."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from gameshelf.engine.dixit.view import Dealt, Drew, Explained, Gave, Laid, Renewed, Retracted, Told, Voted
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.games.dixit.presenters.presenter import hand_key, slot_key
from gameshelf.games.dixit.views import edge_pieces
from gameshelf.games.dixit.views.layout import DixitLayout
from gameshelf.games.dixit.views.piece_looks import VoteToken
from gameshelf.games.dixit.views.positions import DISCARDS, MIDDLE, PILE
from gameshelf.storage.plans import Driver
from gameshelf.views.kit.animation import Script, Tween, time_to_read
from gameshelf.views.table.piece import Piece, Pieces, Pose
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import Speed

_FLYING = 200  # Above everything that lies still.


def script(event: Event, stage: Stage, after: DixitLayout) -> Script:
    """Of any event but the reveal, which has a module of its own."""
    match event:
        case Dealt():
            return _deal(stage, after, event)
        case Told():
            return _tell(stage, after, event)
        case Gave():
            return _hand_in(stage, after, event.seat, event.cards)
        case Laid():
            return _lay(stage, after)
        case Renewed():
            return _renew(stage, after, event)
        case Voted():
            return _vote(stage, after, event.seat)
        case Retracted():
            return _take_back(stage, after, event.seat)
        case Explained():
            return _explain(stage, after, event)
        case Drew():
            return _next_round(stage, after, event)
        case _:
            return ()


def _deal(stage: Stage, after: DixitLayout, dealt: Dealt) -> Script:
    yield stage.morph(after.plates() | after.banner())
    yield from _draw(stage, after, dealt.cards, after.view.hand_sizes)


def _draw(stage: Stage, after: DixitLayout, own: tuple[str, ...], counts: tuple[int, ...]) -> Script:
    own = own if after.shows_hand else ()  # An open replay shows every hand, and none as its own.
    hand = after.hand() if own else {}
    yield [
        *_deal_to_others(stage, after, counts),
        *_flights(stage, after, {key: hand[key] for key in map(hand_key, own)}),
    ]


def _flights(stage: Stage, after: DixitLayout, cards: Pieces) -> list[Tween]:
    """Each card flies from the pile to its place, and turns face up."""
    flights = []
    for index, (key, piece) in enumerate(cards.items()):
        back = replace(piece, look=after.back((piece.look.width, piece.look.height)), z=_FLYING)
        card = stage.put(key, back, replace(PILE, scale=64 / piece.look.width))
        delay = 1.5 * Speed.STAGGER * index
        flights += [
            card.glide(piece.pose, arc=50, sound="card").after(delay),
            card.turn_over(piece.look, flat=True).after(delay + Speed.FLY),
        ]
    return flights


def _deal_to_others(stage: Stage, after: DixitLayout, counts: tuple[int, ...]) -> Iterator[Tween]:
    """Round the table, a card at a time."""
    card = Piece(after.flying_back(), PILE, z=45)
    others = [seat for seat in range(len(counts)) if seat != after.view.seat]
    homes = {seat: replace(after.positions.seat(seat), scale=0.6, angle=90) for seat in others}
    in_turn = [seat for lap in range(max(counts)) for seat in others if lap < counts[seat]]
    for index, seat in enumerate(in_turn):
        flight = stage.fly_past(f"dealt:{index}", card, homes[seat], arc=60, sound="card" if seat == in_turn[0] else "")
        yield flight.after(index * Speed.STAGGER / 3)


def _tell(stage: Stage, after: DixitLayout, told: Told) -> Script:
    if not after.view.table:  # At the open table no card moves, since that would give it away.
        if not after.shows_hand and not after.view.open_hands:
            yield [*stage.fade(stage.keys("holder:")), *stage.morph(after.places())]
        stage.remove(*stage.keys("holder:") if after.shows_hand else ())
        yield from _hand_in(stage, after, told.seat, (told.card,) if told.card else ())
    yield stage.fade(stage.keys("round"))
    yield stage.morph(after.banner())
    yield Tween(Speed.BEAT)


def _hand_in(stage: Stage, after: DixitLayout, seat: Seat, own: tuple[str, ...]) -> Script:
    """The viewer's own cards turn over first; anyone else's leave their seat face down."""
    arrivals = {key: piece for key, piece in after.face_down().items() if key not in stage.sprites}
    leaving = [stage.sprites[key] for card in own if (key := f"hand:{card}") in stage.sprites]
    if leaving:
        stage.remove(*stage.keys("lens:"))
        yield [card.turn_over(after.back((card.look.width, card.look.height))) for card in leaving]
    starts = [(card.pose, card.look.width) for card in leaving] or [(after.positions.seat(seat), 36)]
    stage.remove(*(f"hand:{card}" for card in own))

    lying = {key: piece for key, piece in after.face_down().items() if key not in arrivals}
    moves = [*stage.morph(lying | (after.hand() if own and after.shows_hand else {}))]
    if not after.shows_hand:
        moves += stage.fade(stage.keys("hand:"))
    for (key, piece), (start, width) in zip(arrivals.items(), cycle(starts)):
        card = stage.put(key, replace(piece, z=_FLYING), replace(start, scale=width / piece.look.width))
        moves.append(card.glide(piece.pose, sound="card"))
    yield moves


def _lay(stage: Stage, after: DixitLayout) -> Script:
    """All go into one pile, and new sprites come out of it: no card can be followed through the shuffle."""
    size, pile = after.table.size, Pose(MIDDLE, after.positions.area.center().y())
    for index in range(after.view.rules.pile_cards):
        stage.put(f"down:pile-{index}", Piece(after.back(size), replace(PILE, scale=64 / size[0]), z=20))
    gathered = {key: Piece(after.back(size), pile, z=20) for key in stage.keys("down:")}
    yield [
        *stage.morph(gathered | after.small_hand() | after.plates() | after.banner() | after.piles()),
        *stage.fade(stage.keys("place:", "open:", "holder:", "tray:")),
    ]
    stage.remove(*gathered)

    slots = after.slots()
    faces = {key: piece for key, piece in slots.items() if key.startswith("slot:")}
    cards = {key: stage.put(key, replace(piece, look=after.back(size)), pile) for key, piece in faces.items()}
    yield [card.riffle(index, reach=110) for index, card in enumerate(cards.values())]
    yield [
        card.glide(faces[key].pose, sound="card").after(Speed.STAGGER * at)
        for at, (key, card) in enumerate(cards.items())
    ]
    gap = min(2 * Speed.STAGGER, Speed.READ / 2 / len(cards))
    yield [card.turn_over(faces[key].look).after(gap * at) for at, (key, card) in enumerate(cards.items())]
    yield stage.morph(slots | after.reveal())


def _vote(stage: Stage, after: DixitLayout, seat: Seat) -> Script:
    """Puts a token face down by the voter's seat. Only the reveal moves it to a card."""
    token = Piece(
        VoteToken(50, 66, after.snapshot.players[seat]),
        replace(after.positions.seat(seat).moved(y=52), scale=0.7),
        _FLYING,
    )
    yield stage.put("cast", token).appear(sound="token")
    yield [*stage.fade(["cast"]), *stage.morph({} if after.view.revealed else after.reveal())]


def _take_back(stage: Stage, after: DixitLayout, seat: Seat) -> Script:
    """The last cards to arrive go back, whoever gave them: they are all alike."""
    if after.view.table:
        yield stage.fade(key for key in stage.keys("my-vote:", "vote:") if key not in after.pieces())
        return
    home = after.positions.seat(seat)
    leaving = [stage.sprites[key] for key in stage.keys("down:") if key not in after.face_down()]
    yield [card.glide(replace(home, scale=36 / card.look.width).faded(), sound="card") for card in leaving]
    yield stage.morph(after.hand() if after.shows_hand and seat == after.view.seat else {})


def _explain(stage: Stage, after: DixitLayout, explained: Explained) -> Script:
    staying = after.banner() | after.small_hand()
    yield [*stage.fade(key for key in stage.keys("hand:", "clue") if key not in staying), *stage.morph(after.banner())]
    if after.snapshot.players[explained.seat].driver is Driver.AT_COMPUTER and explained.text:
        yield time_to_read(explained.text)  # No button waits for it.


def _sweep(stage: Stage, after: DixitLayout, cards: list[str], *, reshuffled: bool) -> Script:
    """Clears the round's marks, and sends these cards to the discards."""
    numbers = [key.replace("slot:", "number:") for key in cards]
    yield stage.fade([*stage.keys("owner:", "vote:", "reason:", "clue", "explanation"), *numbers])
    table = [stage.sprites[key] for key in cards]
    sweeps = [
        card.glide(replace(DISCARDS, scale=64 / card.look.width), sound="card").after(Speed.STAGGER * index)
        for index, card in enumerate(table)
    ]
    if reshuffled:
        sweeps.append(
            stage.put("old-discards", Piece(after.back(edge_pieces.PILE_SIZE), DISCARDS, _FLYING)).glide(
                PILE, 2 * Speed.FLY, arc=120, sound="shuffle"
            )
        )
    yield sweeps
    stage.remove("old-discards", "clue", "explanation", *cards)


def _renew(stage: Stage, after: DixitLayout, renewed: Renewed) -> Script:
    keys, slots = [slot_key(slot) for slot in renewed.slots], after.slots()
    yield from _sweep(stage, after, [key for key in keys if key in stage.sprites], reshuffled=renewed.reshuffled)
    yield stage.morph(after.piles() | after.banner() | after.plates())
    yield _flights(stage, after, {key: slots[key] for key in keys})
    yield stage.morph(slots)


def _next_round(stage: Stage, after: DixitLayout, drew: Drew) -> Script:
    yield from _sweep(stage, after, stage.keys("slot:"), reshuffled=drew.reshuffled)
    hand = after.hand() if after.shows_hand else {}
    kept = {key: hand[key] for card in after.view.hand if card not in drew.cards and (key := hand_key(card)) in hand}
    yield stage.morph(kept | after.piles() | after.banner() | after.plates())
    yield from _draw(stage, after, drew.cards, drew.counts)
