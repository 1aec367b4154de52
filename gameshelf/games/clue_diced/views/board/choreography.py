"""How each event in Clue Diced is acted out. `after` is the layout at which the whole move ends."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.rules import Face
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters import event_text, labels
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.board.layout import HAND_CARD, SMALL_CARD, ClueLayout, query, reply
from gameshelf.games.clue_diced.views.board.throw_and_pull import PULLED
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import SuspectCard, card_back
from gameshelf.games.clue_diced.views.pieces.case_papers import Stamp
from gameshelf.games.clue_diced.views.pieces.solution import CLOSE_UP, open_envelope
from gameshelf.views.kit.animation import Script, Tween
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.dice import frames_of, tumble
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import GOLD, Speed

_FLYING = 200  # Above everything that lies still.
_DECK = Pose(positions.MIDDLE, 470)
_TURN_PIECES = ("die:", "name:", "named:", "reply:", "query", "bonus-line")
_CHOICE_PIECES = ("target:", "seen:", "line-up", "row:", "suspect:", "warning:", "stakes", "fan:")


def script(event: Event, stage: Stage, after: ClueLayout, announce: Callable[[str], object]) -> Script:
    stage.remove(*stage.keys(*_CHOICE_PIECES))
    match event:
        case seen.Dealt():
            yield from _deal(stage, after)
        case seen.Rolled():
            yield from _roll(stage, after, event)
        case seen.Suggested():
            yield stage.morph(after.board.dice() | after.board.board() | after.board.names())
            yield Tween(Speed.BEAT, sound="token")
        case seen.Questioned() | seen.Magnified():
            yield [*stage.fade(stage.keys("reply:")), *stage.morph(after.plates()), Tween(Speed.BEAT)]
        case seen.Pointed():
            yield from _name(stage, after, event.seat, event.cards)
        case seen.Passed():
            yield _ask(stage, after, query(event.seat))
            stage.remove(f"reply:{event.seat}")
            yield stage.put(f"reply:{event.seat}", reply(event)).appear(sound="token")
            announce(translated(event_text.public(event, after.view)))
            yield Tween(Speed.BEAT)
        case seen.Unanswered():
            yield [*stage.fade(stage.keys("query")), Tween(Speed.READ)]
        case seen.Showed():
            yield from _show(stage, after, event.seat, event.to, event.card)
        case seen.Picked():
            yield from _show(stage, after, event.target, event.seat, event.card)
        case seen.Peeked():
            yield from _peek(stage, after, event.seat)
        case seen.Skipped():
            yield Tween(Speed.BEAT)
        case seen.Ended():
            yield stage.fade(stage.keys(*_TURN_PIECES))
        case seen.Accused():
            yield from _accuse(stage, after, event, announce)
        case seen.Opened():
            yield from _open(stage, after)
    if event is after.view.log[-1] and (awaited := after.query()):
        yield _ask(stage, after, awaited["query"])


def transient_looks(event: Event, stage: Stage, after: ClueLayout) -> Iterator[Look]:
    """Those that an event's animation needs, and the position after it may lack."""
    yield card_back(HAND_CARD)
    match event:
        case seen.Rolled():
            yield from frames_of(stage, *_dice(after, event.seat))
        case seen.Showed() | seen.Picked() if event.card:
            yield SuspectCard.of(after.view.rules, event.card, HAND_CARD)
        case seen.Accused():
            yield from (piece.look for piece in after.board.named(event.cards).values())
        case seen.Opened():
            yield card_back(CLOSE_UP)
            yield from (SuspectCard.of(after.view.rules, card, CLOSE_UP, ring=GOLD) for card in event.envelope)


def _deal(stage: Stage, after: ClueLayout) -> Script:
    back, backs = card_back(HAND_CARD), after.seat_cards()
    hidden = [stage.put(f"deck:{index}", Piece(back, _DECK, z=19)) for index in range(len(after.view.rules.roles))]
    dealt = {key: stage.put(key, Piece(back, _DECK, _FLYING)) for key in backs}
    yield [card.riffle(index, reach=75) for index, card in enumerate(list(dealt.values())[:6])]
    inside = replace(positions.ENVELOPE, scale=0.8, angle=85)
    yield [card.glide(inside, arc=130, sound="card").after(2 * Speed.STAGGER * at) for at, card in enumerate(hidden)]
    stage.remove(*stage.keys("deck:"))
    yield [
        dealt[key]
        .glide(replace(piece.pose, scale=piece.look.width / HAND_CARD), arc=40, sound="" if at % 2 else "card")
        .after(Speed.STAGGER * at)
        for at, (key, piece) in enumerate(backs.items())
    ]
    if (seat := after.view.seat) is not None:
        flights = []
        for at, (key, piece) in enumerate(after.hand().items()):
            card = stage.put(key, replace(piece, look=card_back(piece.look.width)), _on_the_fan(seat, piece.look.width))
            delay = 1.5 * Speed.STAGGER * at
            flights += [card.glide(piece.pose).after(delay), card.turn_over(piece.look).after(delay + Speed.FLY)]
        yield flights


def _on_the_fan(seat: Seat, width: float) -> Pose:
    """For a card so wide, among the seat's face-down ones."""
    return replace(positions.at_seat(seat, 74), scale=SMALL_CARD / width)


def _dice(after: ClueLayout, seat: Seat) -> tuple[Pieces, Pose, int]:
    return after.board.dice() | after.board.bonus(), positions.at_seat(seat, 120), after.view.turn


def _roll(stage: Stage, after: ClueLayout, rolled: seen.Rolled) -> Script:
    stage.remove(*stage.keys(*_TURN_PIECES))
    yield tumble(stage, *_dice(after, rolled.seat))
    yield stage.morph(after.board.bonus())


def _ask(stage: Stage, after: ClueLayout, token: Piece) -> Tween:
    """The token goes on from where it is, or sets out from the detective."""
    start = stage.sprites["query"].pose if "query" in stage.sprites else query(after.view.detective).pose
    return stage.put("query", token, start).glide(token.pose)


def _show(stage: Stage, after: ClueLayout, holder: Seat, reader: Seat, card: str | None) -> Script:
    """Face down, and from the same place whichever card it is, unless the viewer is one of the two who know."""
    own = stage.sprites.get(f"hand:{card}")
    width = own.look.width if own else HAND_CARD
    back = card_back(width)
    face = SuspectCard.of(after.view.rules, card, width) if card else back
    home = own.pose if own else _on_the_fan(holder, width)
    corner = positions.at_seat(reader, 156)
    before_reader = corner.moved(x=40 if corner.x < positions.MIDDLE else -40)

    arc = 50 if home.y > positions.BOARD.top() else -170  # From the far seats it goes round the log.

    stage.remove("query", f"hand:{card}")
    shown = stage.put("shown", Piece(face if own else back, home, _FLYING))
    if pulled := stage.sprites.get(PULLED):
        shown.set_pose(replace(pulled.pose, scale=pulled.look.width / width))
        stage.remove(PULLED)
    board = {} if "board" in stage.sprites else after.board.pieces()  # The fan was in its place.
    yield [shown.glide(before_reader, 1.5 * Speed.FLY, arc=arc, sound="card"), *stage.morph(board)]
    # The pause, and its sound, are the same for those who see nothing.
    yield shown.turn_over(face) if card and not own else Tween(Speed.FLIP, sound="flip")
    yield Tween(Speed.BEAT)
    home = after.hand()[f"hand:{card}"].pose if own else home.faded()
    yield [shown.glide(home, arc=arc), *stage.morph(after.replies())]


def _peek(stage: Stage, after: ClueLayout, seat: Seat) -> Script:
    yield _ask(stage, after, replace(query(seat, Face.EYE), pose=positions.ENVELOPE.moved(84, -104)))
    inside = replace(positions.ENVELOPE, scale=0.75)
    card = stage.put("shown", Piece(card_back(HAND_CARD), inside, z=19))
    yield card.glide(inside.moved(-6, -70), sound="card")
    yield Tween(Speed.BEAT)
    yield [card.glide(inside), *stage.fade(["query"])]


def _name(stage: Stage, after: ClueLayout, seat: Seat, cards: tuple[str, ...]) -> Script:
    stage.remove(*stage.keys("name:", "named:", "reply:"))
    cleared = {
        key: replace(piece, pose=positions.TRAY[at]) for at, (key, piece) in enumerate(after.board.dice().items())
    }
    board = {key: piece for key, piece in after.board.board().items() if not key.startswith("role:")}
    moves = [*stage.morph(board | cleared), *stage.fade(stage.keys("role:"))]
    for at, (key, piece) in enumerate(after.board.named(cards).items()):
        card = stage.put(key, piece, positions.at_seat(seat, 170).faded(0.4))
        moves.append(card.glide(piece.pose, sound="card").after(3 * Speed.STAGGER * at))
    yield moves
    yield Tween(Speed.READ)


def _accuse(stage: Stage, after: ClueLayout, accused: seen.Accused, announce: Callable[[str], object]) -> Script:
    stage.remove(*stage.keys("die:", "bonus-line", "peeked"))
    for key, piece in after.board.bonus().items():
        stage.put(key, piece)
    yield from _name(stage, after, accused.seat, accused.cards)
    if after.view.outcome:
        return  # The envelope is about to be opened for all, and will speak for itself.
    envelope = stage.sprites["envelope"]
    envelope.setZValue(_FLYING)
    yield envelope.glide(replace(positions.at_seat(accused.seat, 130), scale=0.8, angle=6), arc=40, sound="card")
    yield Tween(Speed.READ)
    stamp = Piece(Stamp(300, 100, translated(labels.WRONG)), positions.centre(positions.BOARD).moved(y=30), _FLYING)
    yield stage.put("named:wrong", stamp, stamp.pose.faded(2.4)).glide(stamp.pose, Speed.FADE)
    announce(translated(event_text.verdict(accused, after.view)))
    yield [*stage.morph(after.plates()), Tween(Speed.READ, sound="token")]
    yield [*stage.fade(stage.keys("named:")), envelope.glide(positions.ENVELOPE)]


def _open(stage: Stage, after: ClueLayout) -> Script:
    """The accusation stays in sight, at the side, to be compared with each card that comes out."""
    named, bonus = stage.keys("named:"), positions.centre(positions.BONUS)
    beside = zip(named, spread(len(named), bonus.y, 124), strict=True)
    staying = {*named, *after.pieces(), "envelope", "log-paper", "nameplate", "case-file"}
    yield [
        *stage.fade(key for key in stage.sprites if key not in staying),  # A stop may come with anything on the table.
        *(stage.sprites[key].glide(Pose(bonus.x, y, scale=0.6)) for key, y in beside),
    ]
    yield from open_envelope(stage, after.view.rules, after.view.envelope, after.solution())
    yield stage.fade(named)
