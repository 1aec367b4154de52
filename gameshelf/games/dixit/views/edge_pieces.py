"""What lies round the cards on the Dixit table: the name plates, the clue, the track and the piles."""

from gameshelf.engine.dixit.view import DixitView
from gameshelf.games.dixit.presenters import status_text
from gameshelf.games.dixit.presenters.table_cards import THE_DECK
from gameshelf.games.dixit.views.piece_looks import DeckPlate, ExplanationBubble, SmallCard
from gameshelf.games.dixit.views.positions import DISCARDS, MIDDLE, PILE, TablePositions
from gameshelf.games.dixit.views.score_track import AREA, PAWN_SIZE, ScoreTrack, TrackLook
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.painting import size_to_fit, text_width
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pieces, Pose
from gameshelf.views.table.shared_looks import Caption, CardLook, Outline, Pawn, Plate, Tag
from gameshelf.views.theme import GOLD, MUTED, Typeface, tuning

PILE_SIZE = (64, 96)
DECK_SEAT = 2  # In Together the deck has a plate and a pawn, after the pair's.


def plates(snapshot: Snapshot[DixitView], positions: TablePositions, back: Picture) -> Pieces:
    view, pieces = snapshot.view, {}
    for seat, player in enumerate(snapshot.players):
        status, score = translated(status_text.seat_status(view, seat)), view.scores[seat]
        look = Plate(*positions.plate_size, player, status, str(score), lit=seat in view.waiting)
        name = tr("{name}, score {score}. {status}").format(name=player.name, score=score, status=status)
        pieces[f"plate:{seat}"] = Piece(look, positions.seat(seat), z=50, name=name, tab_stop=False)
    if view.rules.is_together:
        deck = DeckPlate(*positions.plate_size, translated(THE_DECK), str(view.misses), back)
        name = translated(status_text.race(view))
        pieces[f"plate:{DECK_SEAT}"] = Piece(deck, positions.seat(DECK_SEAT), z=50, name=name, tab_stop=False)
    return pieces


def banner(snapshot: Snapshot[DixitView], positions: TablePositions) -> Pieces:
    view, room = snapshot.view, positions.banner
    centre = Pose(MIDDLE, room.center().y() - (0 if view.revealed or positions.is_crowded else 16))
    largest = 44 if positions.has_wings else 55  # Larger letters would reach the cards' numbers and name tags.
    if view.clue is None:
        title = tr("Round {number}").format(number=view.turn)
        size = min(largest, size_to_fit(700, title, Typeface.DISPLAY, 42))
        heading = Caption(700, room.height(), title, Typeface.DISPLAY, size, MUTED, grows=False)
        return {"round": Piece(heading, centre, z=5)}
    clue, width, pieces = translated(status_text.clue(view.clue)), room.width() - 420, {}
    if view.revealed and (text := view.revealed.explanation):
        share = (
            0.4 if len(text) <= 100 else 0 if positions.has_wings else 0.25
        )  # A long one matters more than the clue.
        teller = snapshot.players[view.revealed.storyteller]
        # Larger text gives the clue only such room as the explanation can spare.
        spare = room.width() - 44 - ExplanationBubble.fitting(text, teller, room.width(), room.height()).width
        usual, grown = (
            text_width(clue, Typeface.QUOTE, each, grows=False) for each in (44, min(largest, 44 * tuning.text))
        )
        width = min(max(usual, spare), grown, room.width() * share)
        speech = ExplanationBubble.fitting(text, teller, room.width() - width - 44, room.height() - 4)
        name = translated(status_text.explanation(view))
        pieces["explanation"] = Piece(speech, centre.moved(width / 2 + 12), z=42, name=name, tip=name, tab_stop=False)
        centre = centre.moved(-speech.width / 2 - 12)
    if not width:
        return pieces
    size = min(largest, size_to_fit(width, clue, Typeface.QUOTE, 44 if width > 600 else 36))
    # In the wings' low banner, the tails of one large line would touch the cards' numbers.
    lift = 4 if positions.has_wings and text_width(clue, Typeface.QUOTE, size, grows=False) <= width else 0
    look = Caption(width, room.height() - 2 * lift, clue, Typeface.QUOTE, size, GOLD, wrap=True, grows=False)
    pose = centre.moved(y=-lift)
    return {"clue": Piece(look, pose, z=5, name=tr("Clue: {clue}").format(clue=clue), tab_stop=False)} | pieces


def track_of(view: DixitView, positions: TablePositions) -> ScoreTrack:
    return ScoreTrack(view.rules.target_score, is_flat=positions.is_crowded)


def track(view: DixitView, positions: TablePositions) -> Pieces:
    path = track_of(view, positions)
    pieces = {
        "track": Piece(TrackLook(AREA.width(), AREA.height() + 60, path), Pose(AREA.center().x(), AREA.center().y()))
    }
    if path.laps > 1:
        lap = path.lap_of(max(*view.scores, view.misses))
        text = tr("Lap {lap} of {laps}").format(lap=lap, laps=path.laps)
        goal = tr("Lap {lap} of {laps}, to {target}").format(lap=lap, laps=path.laps, target=path.target)
        pose = Pose(AREA.right() - 36, AREA.top() - 4)
        pieces["lap"] = Piece(Tag.fitting(text, 128, 28), pose, z=1, name=goal, tip=goal, tab_stop=False)
    return pieces


def pawns(snapshot: Snapshot[DixitView], positions: TablePositions, back: Picture) -> Pieces:
    view = snapshot.view
    looks: list[Look] = [Pawn(*PAWN_SIZE, player) for player in snapshot.players]
    if view.rules.is_together:
        looks.append(SmallCard(30, 45, back))
    places = track_of(view, positions).pawn_places((*view.scores, view.misses)[: len(looks)])
    return {
        f"pawn:{seat}": Piece(
            look, Pose(at.x(), at.y()), z=70 + at.y() / 100 + seat / 1000 - isinstance(look, SmallCard)
        )
        for seat, (look, at) in enumerate(zip(looks, places, strict=True))
    }


def piles(view: DixitView, back: Picture) -> Pieces:
    pieces = {}
    for key, pose, count, name in (
        ("pile", PILE, view.pile_size, tr("Draw pile: {count}")),
        ("discards", DISCARDS, view.discard_size, tr("Discards: {count}")),
    ):
        look = CardLook(*PILE_SIZE, back) if count else Outline(*PILE_SIZE)
        text = name.format(count=count)
        pieces[key] = Piece(look, pose, z=2, name=text, tip=text, tab_stop=False)
        pieces[f"{key}-count"] = Piece(Tag.fitting(str(count), 80, 28), pose.moved(y=36), z=3)
    return pieces
