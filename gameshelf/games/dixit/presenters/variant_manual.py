"""How to play at the open table and in Together: the chapters that differ from the usual game's."""

from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.games.dixit.presenters.status_text import stopping_rule
from gameshelf.i18n import say, say_n
from gameshelf.presenters.manual_chapter import Chapter, ChapterPicture, Paragraph, ruling, stopping_ruling


def open_table(rules: DixitRules) -> Chapter:
    paragraphs = [
        Paragraph(
            say(
                "{cards} cards lie face up, and nobody has a hand. The storyteller picks one in secret and gives a"
                " clue that only some of you will get. Everyone else votes in secret, for any card.",
                cards=rules.table_size,
            )
        ),
        Paragraph(
            say(
                "Type your card’s number with a hand over the keys, and press Enter. The storyteller then gives the"
                " clue. Too young for numbers? Press “Use the curtain”, and click the card."
            ),
            say("Sharing one screen?"),
            on_phones=False,
        ),
        Paragraph(
            say("The storyteller’s card and every card that got a vote are replaced. The others stay."),
            say("After each round"),
        ),
        ruling(
            say("The open table is our own way to play. No card has an owner, so votes on a card score for nobody.")
        ),
        ruling(say("Changed your mind? You can take your vote back, until the last player has voted.")),
    ]
    picture = ChapterPicture("open_table", rules, say("Numbered cards lie face up in two rows."))
    return Chapter(say("Open table"), say("Nobody looks away"), paragraphs, picture)


def together(rules: DixitRules) -> Chapter:
    paragraphs = [
        Paragraph(
            say("One of you picks a card in secret and gives a clue. The other answers with a card that fits it too."),
            say("Tell and answer"),
        ),
        Paragraph(
            say_n(
                "{count} card from the pile is shuffled in. Each of you votes in secret for the other’s card.",
                "{count} cards from the pile are shuffled in. Each of you votes in secret for the other’s card.",
                rules.pile_cards,
            ),
            say("Find each other"),
        ),
        Paragraph(
            say(
                "If you are both right, you score 1. If not, the deck does. Then you swap roles. The first to"
                " {target} wins: both of you, or the deck.",
                target=rules.target_score,
            ),
            say("Race the deck"),
        ),
        Paragraph(say("A plain clue is easy to find, but hard to answer."), say("The catch")),
        ruling(say("You can’t vote for your own card. The first vote can be taken back until the second is cast.")),
        ruling(say("Whenever the pile is too small, the used cards from earlier rounds are shuffled back in.")),
        stopping_ruling(stopping_rule(rules)),
        Paragraph(say("Together follows a players’ variant by Brian M.")),
    ]
    picture = ChapterPicture("together", rules, say("Two pawns have each found the other’s card among the deck’s."))
    return Chapter(say("Together"), say("Two against the deck"), paragraphs, picture)
