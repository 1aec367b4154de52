"""What a phone says whatever the game. The page comes with `WORDS`, so it can speak while it has no connection."""

from collections.abc import Collection, Iterable

from gameshelf.engine.moves import Seat
from gameshelf.engine.view import View
from gameshelf.i18n import AnyText, all_of, say, say_n, sentences, shortened, wording

WORDS = {
    "app": wording("Gameshelf"),
    "no_script": wording("Gameshelf needs JavaScript to show the game."),
    "finding": wording("Finding the table…"),
    "no_socket": wording(
        "The page has loaded, but its live connection has not. On an iPhone, turn off iCloud Private Relay"
        " (Settings, your name, iCloud), or open this address in another browser."
    ),
    "reconnecting": wording("Reconnecting…"),
    "offline": wording("This phone is offline. Is its Wi-Fi on?"),
    "no_connection": wording("There is no connection yet. Try again in a moment."),
    "replaced": wording("Open in another tab"),
    "replaced_why": wording("Your seat is open in another tab of this browser."),
    "play_here": wording("Play here instead"),
    "between": wording("Between games"),
    "between_why": wording("Keep this page open. The next game will come here."),
    "closed": wording("Phones are off at the computer"),
    "closed_why": wording("This page comes back when they are on again. If it does not, scan the code once more."),
    "gone": wording("The computer has gone"),
    "gone_why": wording(
        "Gameshelf is closed, or the computer is asleep or on another network. If it shows a code, scan it again."
    ),
    "retired": wording("This address is retired"),
    "retired_why": wording("To play on this phone, scan the new code on the computer."),
    "handed_on": wording("Your seat was handed on at the computer."),
    # Taking a seat.
    "new_seat": wording("A new player"),
    "new_seat_why": wording("Bring your own seat"),
    "pick_seat": wording("Pick a seat"),
    "join": wording("Join the game"),
    "ask_seat": wording("Ask for this seat"),
    "asking": wording("Asking the table…"),
    "asking_why": wording("Someone at the computer has to say yes."),
    "stop_asking": wording("Never mind"),
    "pick_pawn": wording("Your pawn"),
    "your_name": wording("Your name"),
    "type_name": wording("Type your name"),
    "take_seat": wording("Take this seat"),
    "seated": wording("You’re in!"),
    "seated_why": wording("The game will come here as soon as it starts."),
    "stand": wording("Change seat or name"),
    "you": wording("You"),
    "away": wording("away"),
    # Watching.
    "watch": wording("Just watch"),
    "watch_why": wording("See what the big screen shows"),
    "ask_watch": wording("Ask to watch"),
    "keep_watching": wording("Keep watching"),
    "watching": wording("Watching"),
    "want_seat": wording("I want to play"),
    "sent_away": wording("Watching was ended at the computer."),
    # Playing.
    "play": wording("Play"),
    "your_move": wording("Your move"),
    "time_left": wording("Time left"),
    "time_up": wording("The table is waiting for you."),
    "sending": wording("Sending…"),
    "got_it": wording("Got it"),
    "look_up": wording("Look up!"),
    "unveil": wording("Show me now"),
    "hint": wording("Hint"),
    "thinking": wording("Thinking…"),
    "close_hint": wording("I will choose"),
    "take_hint": wording("Set it up for me"),
    "eyes_off": wording("Don’t look yet!"),
    "help": wording("How to play"),
    "language": wording("Language"),
    "wrong_address": wording("No table is at this address"),
    "wrong_address_why": wording("It may be mistyped, or from another day. Scan the code on the computer again."),
    "tip": wording("Dismiss this tip"),
    # Cards, large.
    "picture": wording("A picture card"),
    "card": wording("Card {number}"),
    "perhaps": wording("{card}, perhaps {subject}"),
    "enlarge": wording("Enlarge card {number}"),
    "slot": wording("Number {number}"),
    "card_of": wording("Card {number} of {total}"),
    "previous": wording("Previous card"),
    "next": wording("Next card"),
    "close": wording("Close"),
    "pick": wording("Pick this"),
}

PAUSE_NOTICE = say("The game is paused.")
ENDING_SUSPENSE = say("Something is happening on the big screen.")  # While the winner is covered.


def table_notice(
    view: View,
    *,
    is_paused: bool,
    holder: Seat | None,
    away: Iterable[Seat],
    out: Collection[Seat],
    is_last_round: bool = False,
) -> AnyText:
    """What a phone should know of the table, besides the game. `holder` has their secrets on the big screen."""

    def names(seats: Iterable[Seat]) -> list[str]:
        return [shortened(view.players[seat]) for seat in sorted(seats) if seat != view.seat]

    out = () if view.outcome else out
    gone, beaten = names(away), names(out)
    return sentences(
        PAUSE_NOTICE if is_paused and not view.outcome else "",
        say("This is the last round.") if is_last_round and not view.outcome else "",
        say("The big screen is for {name} only.", name=shortened(view.players[holder])) if holder is not None else "",
        say_n("{names} is away.", "{names} are away.", len(gone), names=all_of(gone)) if gone else "",
        say("You are out.") if view.seat in out else "",
        say_n("{names} is out.", "{names} are out.", len(beaten), names=all_of(beaten)) if beaten else "",
    )


def joining_advice(*, has_room: bool, has_open_seat: bool, has_begun: bool) -> AnyText:
    if has_room:
        return say("Say who you are. If your name is listed, tap it.")
    if not has_open_seat:
        return say("Every seat is taken. One can be freed at the computer, under Phones.")
    if has_begun:
        return say("The game has begun. Pick a seat to ask for, and say who you are.")
    return say("Pick your seat, and say who you are.")
