"""How to play Clue Diced. Every name and number comes from the rules in force."""

from collections.abc import Iterator

from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import ClueRules, Face
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.games.clue_diced.presenters.display_names import FACES, ROLES, card_names
from gameshelf.games.clue_diced.presenters.example_case import GANG, ExampleCase, sides_with
from gameshelf.games.clue_diced.presenters.status_text import STOPPING_RULE
from gameshelf.i18n import AnyText, all_of, say, say_n, sentences
from gameshelf.presenters.manual_chapter import (
    EXAMPLE_NAMES,
    Chapter,
    ChapterPicture,
    Paragraph,
    card_game_controls_chapter,
    ruling,
    stopping_ruling,
)
from gameshelf.storage.rulebooks import rulebook


def chapters(resolved: Rules, player_count: int | None, *, is_default: bool) -> Iterator[Chapter]:
    rules = ClueRules.of(resolved, map(str, EXAMPLE_NAMES))
    example = ExampleCase(rules, 4 if player_count == 4 else 3)
    yield _case(rules, _other_variant() if is_default else [])
    yield _deal(example, [player_count] if player_count else list(rulebook("clue-diced").player_counts()))
    yield _suggesting(example)
    yield _answering(example)
    yield _bonus(rules)
    yield _accusing(example)
    yield _sheet(example)
    dice = Paragraph(say("Drag one to a role, or click it and then the role. Stuck? Press Hint."), say("Dice"))
    yield card_game_controls_chapter([dice], example)


def _case(rules: ClueRules, differences: list[Paragraph]) -> Chapter:
    paragraphs = [
        Paragraph(
            sentences(
                say("A gang is on the loose, and you are the detectives!"),
                say_n(
                    "There is {count} suspect, who has a card for every role in the gang: {roles}.",
                    "There are {count} suspects, and each has a card for every role in the gang: {roles}.",
                    len(rules.colours),
                    roles=_roles(rules),
                ),
                say_n("That makes {count} card.", "That makes {count} cards.", len(rules.cards)),
            )
        ),
        Paragraph(
            say("One card for each role is hidden in the envelope. Work out which they are before anyone else does."),
            say("Your job"),
        ),
        *differences,
        Paragraph(
            say(
                "With children, or with your own suspects, every case is a robbery. More choices in set-up can let"
                " murders in."
            ),
            say("Robberies and murders"),
            on_phones=False,
        ),
        ruling(
            say(
                "The same suspect can be in the envelope more than once, in different roles. (Boxes like this one hold"
                " our own choices, where the printed rules don’t say.)"
            )
        ),
    ]
    names = all_of([rules.suspect_name(colour) for colour in rules.colours])
    description = say("The envelope, and the suspects: {names}.", names=names)
    picture = ChapterPicture("suspects", rules, description)
    return Chapter(say("The case"), say("Who is in the envelope?"), paragraphs, picture)


def _other_variant() -> list[Paragraph]:
    master = ClueRules.of(rulebook("clue-diced").resolve("master"))
    text = say_n(
        "Choose Master Detective in set-up, and hunt for {roles} among {count} card.",
        "Choose Master Detective in set-up, and hunt for {roles} among {count} cards.",
        len(master.cards),
        roles=_roles(master),
    )
    return [Paragraph(text, say("For a harder case"))]


def _deal(example: ExampleCase, player_counts: list[int]) -> Chapter:
    rules = example.rules
    hands = [
        say_n(
            "With {count} player, the hands hold {sizes} cards.",
            "With {count} players, the hands hold {sizes} cards.",
            count,
            sizes=all_of([str(size) for size in rules.hand_sizes(count, first=0)]),
        )
        for count in player_counts
    ]
    paragraphs = [
        Paragraph(
            sentences(
                say_n(
                    "The other {count} card is shared out in secret.",
                    "The other {count} cards are shared out in secret.",
                    len(rules.cards) - len(rules.roles),
                ),
                say(
                    "So here is the big idea: if anyone holds a card, it can’t be in the envelope. Your own cards are"
                    " your first clues."
                ),
            )
        ),
        Paragraph(
            say(
                "Tell set-up who is youngest, and they begin. Otherwise a new player does, or anyone at random. Play"
                " then moves to the left, which on the screen is clockwise. On your turn you roll, ask, take a bonus"
                " and maybe accuse."
            ),
            say("Taking turns"),
            phone_text=say("Play moves to the left. On your turn you roll, ask, take a bonus and maybe accuse."),
        ),
        ruling(sentences(say("If the cards don’t share out evenly, those who play last get one extra each."), *hands)),
    ]
    description = say("One player’s cards face up, and the other hands face down.")
    picture = ChapterPicture("deal", example, description)
    return Chapter(say("The deal"), say("Every card is a clue"), paragraphs, picture)


def _suggesting(example: ExampleCase) -> Chapter:
    paragraphs = [
        Paragraph(
            say(
                "Your turn starts with a roll. Three dice show suspects, and the red one shows your bonus. Choose two"
                " of the suspects, and set each on a role of its own. This question is called a suggestion."
            )
        ),
        Paragraph(
            say(
                "{name} is asking about {cards}: does anybody hold either of them?",
                name=example.names[0],
                cards=card_names(example.rules, example.suggestion),
            ),
            say("In the picture"),
            on_phones=False,
        ),
        Paragraph(say("To ask about one suspect in two roles, you need that face on two dice."), say("Doubles")),
        Paragraph(
            say("You may ask about a card you hold yourself. It muddles the others, and tests just the second card."),
            say("A sly trick"),
        ),
    ]
    description = say("Two dice on two roles of the board. The third die and the bonus die lie below it.")
    picture = ChapterPicture("suggestion", example, description)
    return Chapter(say("Ask"), say("Roll, then ask about two cards"), paragraphs, picture)


def _answering(example: ExampleCase) -> Chapter:
    asker, passer, shower = example.names[:3]
    paragraphs = [
        Paragraph(
            say(
                "Your question travels round the table. Anyone without either card passes. As soon as it reaches"
                " someone who has one, they must show it to you, and there the question stops. If they have both,"
                " they pick which."
            )
        ),
        Paragraph(
            say(
                "{passer} passes, so everybody learns that {passer} has neither card. {shower} shows {card}. Only"
                " {asker} sees its face: the others just know that it was one of the two.",
                asker=asker,
                passer=passer,
                shower=shower,
                card=card_name(example.rules, example.suggestion[1]),
            ),
            say("In the picture"),
            on_phones=False,
        ),
        Paragraph(
            say("Exciting! Each card you asked about is either in your own hand or in the envelope."),
            say("What if everyone passes?"),
        ),
    ]
    description = say(
        "{asker} asks, {passer} passes and {shower} shows a card.", asker=asker, passer=passer, shower=shower
    )
    picture = ChapterPicture("answers", example, description)
    return Chapter(say("Answer"), say("Pass, or show a card"), paragraphs, picture)


def _bonus(rules: ClueRules) -> Chapter:
    uses = {
        Face.MAGNIFIER: say("Draw a rival’s card blind, and look. They know which one."),
        Face.QUESTION: say(
            "Ask one rival about the suspect on your leftover die. They show you any one card of that suspect they"
            " like, or pass in front of everyone."
        ),
        Face.EYE: say("See who is on the envelope’s front card, but not the role. It is the same card all game."),
        Face.FINGER: say(
            "Ask about anyone you like for every role. The first card shown ends it. It can’t win, or put you out."
        ),
    }
    faces = list(dict.fromkeys(rules.bonus_die))
    paragraphs = [
        ruling(uses[face], FACES[face])
        if face in (Face.QUESTION, Face.EYE, Face.FINGER)
        else Paragraph(uses[face], FACES[face])
        for face in faces
    ]
    paragraphs.append(
        ruling(say("You get your bonus even if everyone passed. How many sides show each one is our choice too."))
    )
    sides = [say("{face}: {sides}.", face=FACES[face], sides=sides_with(rules, face)) for face in faces]
    picture = ChapterPicture("bonuses", rules, sentences(*sides))
    return Chapter(say("Bonus"), say("Use the red die, or skip it"), paragraphs, picture)


def _accusing(example: ExampleCase) -> Chapter:
    paragraphs = [
        Paragraph(
            say(
                "Not sure yet? Just end your turn. When you are sure, accuse instead: tell everyone your suspect for"
                " each role ({roles}). The dice don’t matter, and nobody answers. Then you peek in the envelope,"
                " alone.",
                roles=_roles(example.rules),
            )
        ),
        Paragraph(say("The cards are turned over for all to see. You win!"), say("All of them right")),
        Paragraph(
            say("You are out, and get no more turns. Keep the secret! You still answer questions and bonuses."),
            say("Any of them wrong"),
        ),
        ruling(
            say(
                "Being the last one in is not enough: you still have to name the gang. If everyone gets it wrong, the"
                " envelope is opened and there is no winner."
            )
        ),
        stopping_ruling(STOPPING_RULE),
    ]
    description = say("The open envelope, and its cards: {cards}.", cards=card_names(example.rules, example.envelope))
    picture = ChapterPicture("accusation", example, description)
    return Chapter(say("Accuse"), say("You get just one try"), paragraphs, picture)


def _sheet(example: ExampleCase) -> Chapter:
    rules = example.rules
    paragraphs = [
        Paragraph(
            say(
                "Each row is a card. Each column is a player, and the last is the envelope. A tick means “it’s here”,"
                " and a cross means “it isn’t”. Point at a mark to read why it is there."
            ),
            phone_text=say(
                "Each row is a card. Each column is a player, and the last is the envelope. A tick means “it’s here”,"
                " and a cross means “it isn’t”. Tap a mark to read why it is there."
            ),
        ),
        Paragraph(
            say(
                "{name} has found {count} of the {role} cards in people’s hands. So the envelope must hold {card}.",
                name=example.names[0],
                count=len(rules.colours) - 1,
                role=ROLES[rules.roles[0]],
                card=rules.suspect_name(GANG[0]),
            ),
            say("In the picture"),
            on_phones=False,
        ),
        Paragraph(
            say(
                "The sheet crosses off what you see, and leaves the thinking to you. Squares with the same green number"
                " mean “showed one of these”. Mark any empty square yourself. At the sheet’s foot you can ask for less"
                " help, or for more: all that is certain, or every card’s chances."
            ),
            say("As much help as you like"),
        ),
        Paragraph(
            say(
                "Sharing one screen? Choose Sheets on paper in set-up or in the menu, and print or copy a sheet for"
                " each player. Everyone then watches every turn and marks their own sheet, and the curtain falls only"
                " for a secret. If you lose track, My cards shows your hand and a sheet that has kept up."
            ),
            say("Pencil and paper"),
            on_phones=False,
        ),
    ]
    description = say("A detective sheet. In the first role all names but one are struck out, and that one is circled.")
    picture = ChapterPicture("sheet", example, description)
    return Chapter(say("Sheet"), say("Your sheet remembers"), paragraphs, picture)


def _roles(rules: ClueRules) -> AnyText:
    return all_of([ROLES[role] for role in rules.roles])
