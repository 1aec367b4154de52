"""How to play Dixit. Every number comes from the rules in force."""

from collections.abc import Iterator
from dataclasses import replace

from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.games.dixit.presenters import variant_manual
from gameshelf.games.dixit.presenters.example_round import ExampleRound
from gameshelf.games.dixit.presenters.status_text import stopping_rule
from gameshelf.i18n import AnyText, all_of, say, say_n, sentences, wording, wording_n
from gameshelf.presenters.manual_chapter import (
    Chapter,
    ChapterPicture,
    Paragraph,
    card_game_controls_chapter,
    ruling,
    stopping_ruling,
)
from gameshelf.storage.rulebooks import rulebook


def chapters(resolved: Rules, player_count: int | None, *, is_default: bool) -> Iterator[Chapter]:
    rules = DixitRules.of(resolved)
    example = ExampleRound(rules, 3 if player_count == 3 else 4)
    if rules.is_together:
        yield variant_manual.together(rules)
    elif rules.is_open:
        yield variant_manual.open_table(rules)
        yield from [_second_vote(example, [])] if rules.votes > 1 else []
        yield _scoring(rules, [])
        yield _winning(example, player_count)
    else:
        yield from _usual_game(example, player_count, is_default=is_default)
    if is_default:
        yield variant_manual.open_table(DixitRules.of(rulebook("dixit").resolve("open")))
        yield variant_manual.together(DixitRules.of(rulebook("dixit").resolve("together")))
    picking = say("Click a card to pick it, and click it again to put it back. Then press the gold button.")
    yield card_game_controls_chapter([Paragraph(picking, say("Choosing"))], example)


def _usual_game(example: ExampleRound, player_count: int | None, *, is_default: bool) -> Iterator[Chapter]:
    rules = example.rules
    yield _idea(rules, _other_counts(rules) if is_default and not player_count else [])
    yield _telling(example)
    yield _voting(example, player_count)
    if rules.votes > 1:
        yield _second_vote(example, [])
    elif is_default and not player_count:
        yield _large_tables(example)
    yield _scoring(rules, _other_variant() if is_default else [])
    yield _worked_example(example)
    yield _winning(example, player_count)


def _idea(rules: DixitRules, differences: list[Paragraph]) -> Chapter:
    paragraphs = [
        Paragraph(
            say(
                "Every card is a strange little dream. In each round one of you is the storyteller, who says something"
                " about a secret card. The rest of you try to spot that card in a crowd."
            )
        ),
        Paragraph(say("The catch? A good clue is one that only some of you get!")),
        Paragraph(
            say_n(
                "You hold {count} card that only you may see. Points move your pawn, and the race is to {target}.",
                "You hold {count} cards that only you may see. Points move your pawn, and the race is to {target}.",
                rules.hand_size,
                target=rules.target_score,
            ),
            say("What you have"),
            phone_text=say_n(
                "You hold {count} card that only you may see. The race is to {target} points.",
                "You hold {count} cards that only you may see. The race is to {target} points.",
                rules.hand_size,
                target=rules.target_score,
            ),
        ),
        *differences,
        ruling(
            say("Where the printed rules don’t say, Gameshelf has had to choose. Our choices are in boxes like this.")
        ),
    ]
    description = say("A fan of dreamlike cards above a row of pawns.")
    picture = ChapterPicture("welcome", rules, description)
    return Chapter(say("The idea"), say("Pictures, hints and guesses"), paragraphs, picture)


def _other_counts(usual: DixitRules) -> list[Paragraph]:
    by_count = _default_rules_by_count()
    text = wording_n(
        "You hold {count} card and give {given} each round, so that there are more to choose from.",
        "You hold {count} cards and give {given} each round, so that there are more to choose from.",
    )
    return [
        Paragraph(
            text(count=rules.hand_size, given=rules.cards_given),
            say_n("With {count} player", "With {count} players", count),
        )
        for count, rules in by_count.items()
        if rules.cards_given != usual.cards_given
    ]


def _telling(example: ExampleRound) -> Chapter:
    paragraphs = [
        Paragraph(
            say(
                "The quickest to press “I have a clue” tells the first story, unless you chose someone in set-up."
                " When you share one screen, Gameshelf picks."
            ),
            say("Who starts?"),
            phone_text=say(
                "The quickest to press “I have a clue” tells the first story, unless someone has been chosen."
            ),
        ),
        Paragraph(
            say(
                "Choose one card and keep it secret. Now think of a clue for it: a word, a saying, a film, even a"
                " noise. “A snail” would give this one away, so {name} says {clue}.",
                name=example.names[0],
                clue=example.clue,
            ),
            say("When you are the storyteller"),
            phone_text=say(
                "Choose one card and keep it secret. Now think of a clue for it: a word, a saying, a film, even a"
                " noise. Just don’t name what it shows."
            ),
        ),
        Paragraph(
            say(
                "Type your clue, or leave the box empty and say it, sing it or act it out. Bots have no ears, so"
                " when they play, it must be typed. Too young to type? Pick your card and press"
                " “Someone types for me”: your cards are hidden while a grown-up types what you say."
            ),
            say("Giving the clue"),
        ),
    ]
    description = say("The storyteller has picked a snail from their hand, and says {clue}.", clue=example.clue)
    picture = ChapterPicture("telling", example, description)
    return Chapter(say("Tell"), say("The storyteller gives a clue"), paragraphs, picture)


def _voting(example: ExampleRound, player_count: int | None) -> Chapter:
    rules, count = example.rules, player_count or example.seats
    paragraphs = [
        Paragraph(
            say_n(
                "Not the storyteller? Find {count} card in your hand that could go with the clue. What you give"
                " stays face down. You are hoping to trick the others.",
                "Not the storyteller? Find {count} cards in your hand that could go with the clue. What you give"
                " stays face down. You are hoping to trick the others.",
                rules.cards_given,
            ),
            say("First, give"),
        ),
        Paragraph(
            sentences(
                say("Gameshelf mixes them with the storyteller’s card and turns them over, each with a number."),
                say_n(
                    "At a table of {players}, that makes {count} card.",
                    "At a table of {players}, that makes {count} cards.",
                    rules.slots(count),
                    players=count,
                ),
            ),
            say("Then, look"),
        ),
        Paragraph(
            say(
                "Which one was the storyteller’s? Make your guess in secret. The storyteller just watches, and smiles."
            ),
            say("Last, vote"),
        ),
        Paragraph(
            say(
                "Sharing one screen? Type your card’s number with a hand over the keys, and press Enter. The screen"
                " shows only that you have voted."
            ),
            say("Voting in secret"),
            on_phones=False,
        ),
        ruling(say("You can’t vote for a card that you gave yourself.")),
        ruling(say("Changed your mind? You can take your card or your vote back, until the last player has chosen.")),
    ]
    description = say("A row of numbered cards under the clue, and a face-down token for each voter.")
    picture = ChapterPicture("voting", example, description)
    return Chapter(say("Vote"), say("Hide it, then hunt for it"), paragraphs, picture)


def _large_tables(example: ExampleRound) -> Chapter:
    by_count = _default_rules_by_count()
    least = min(count for count, rules in by_count.items() if rules.votes > 1)
    most = max(by_count)
    smallest_hand = by_count[most].hand_size
    hands = say_n(
        "From {players} players a hand is {count} card, so that one deck lasts.",
        "From {players} players a hand is {count} cards, so that one deck lasts.",
        smallest_hand,
        players=min(count for count, rules in by_count.items() if rules.hand_size == smallest_hand),
    )
    chapter = _second_vote(replace(example, rules=by_count[least]), [*_limit(by_count[least]), ruling(hands)])
    return replace(chapter, title=say("With {least} to {most} players", least=least, most=most))


def _second_vote(example: ExampleRound, more: list[Paragraph]) -> Chapter:
    rules = example.rules
    paragraphs = [
        Paragraph(
            say("You may vote for a second card. If either is right, you have found it.")
            if rules.is_open
            else say(
                "You may vote for a second card, as long as it is not your own. If either is right, you have found it."
            ),
            say("Torn between two?"),
        )
    ]
    if rules.boldness:
        bold = say_n(
            "Find the card with a single vote, and you get {count} point more, even if everyone finds it.",
            "Find the card with a single vote, and you get {count} points more, even if everyone finds it.",
            rules.boldness,
        )
        paragraphs.append(Paragraph(bold, say("Sure of yourself?")))
    decoys = ruling(say("Both votes count for whoever gave the cards, but not when everyone finds the right one."))
    description = say("One player has voted for the snail alone, and another for the snail and a second card.")
    picture = ChapterPicture("two_votes", example, description)
    return Chapter(
        say("Two votes"), say("One vote, or two?"), [*paragraphs, *more, *([] if rules.is_open else [decoys])], picture
    )


def _limit(rules: DixitRules) -> list[Paragraph]:
    if rules.vote_bonus_cap is None:
        return []
    limit = say_n(
        "Votes on your cards can bring you at most {count} point in one round.",
        "Votes on your cards can bring you at most {count} points in one round.",
        rules.vote_bonus_cap,
    )
    return [Paragraph(limit, say("A limit"))]


def _scoring(rules: DixitRules, differences: list[Paragraph]) -> Chapter:
    some, everyone, nobody = rules.some_found, rules.all_found, rules.none_found
    for_finders = say_n(
        "A finder also gets {count} point for each vote on a card they gave.",
        "A finder also gets {count} points for each vote on a card they gave.",
        some.finder_per_vote,
    )
    for_others = say_n(
        "If you missed, you get {count} point for each vote on yours.",
        "If you missed, you get {count} points for each vote on yours.",
        some.other_per_vote,
    )
    for_anyone = say_n(
        "Each vote on a card you gave adds {count} point.",
        "Each vote on a card you gave adds {count} points.",
        nobody.other_per_vote,
    )
    for_votes = sentences(
        for_finders if some.finder_per_vote else say("Votes on a finder’s cards add nothing."),
        for_others if some.other_per_vote else say("If you missed, you get nothing, even if you fooled someone."),
    )
    has_owners = not rules.is_open
    shown = Paragraph(say("Now you all see which card it was, who voted where, and who gave what."))
    paragraphs = [
        *([shown] if has_owners else []),
        Paragraph(
            sentences(
                _storyteller_gets(some.storyteller),
                say_n("Each finder gets {count} point.", "Each finder gets {count} points.", some.finder),
                for_votes if has_owners else "",
            ),
            say("Some found it: just right"),
        ),
        Paragraph(
            sentences(_storyteller_gets(everyone.storyteller), _others_get(everyone.finder)),
            say("Everyone found it: too plain"),
        ),
        Paragraph(
            sentences(
                _storyteller_gets(nobody.storyteller),
                _others_get(nobody.other),
                for_anyone if nobody.other_per_vote and has_owners else "",
            ),
            say("Nobody found it: too deep"),
        ),
    ]
    paragraphs += _limit(rules) if has_owners else []
    description = say("Three rows of cards. Some, all or none of the votes lie on the storyteller’s card.")
    picture = ChapterPicture("outcomes", rules, description)
    return Chapter(say("Score"), say("Who found the card?"), paragraphs + differences, picture)


def _other_variant() -> list[Paragraph]:
    per_vote = DixitRules.of(rulebook("dixit").resolve("publisher")).some_found.other_per_vote
    text = say_n(
        "In the box’s rules, a player who missed still gets {count} point for each vote on their cards."
        " One tick in set-up chooses that.",
        "In the box’s rules, a player who missed still gets {count} points for each vote on their cards."
        " One tick in set-up chooses that.",
        per_vote,
    )
    return [Paragraph(text, say("Learnt it another way?"))]


def _worked_example(example: ExampleRound) -> Chapter:
    names = example.names
    opening = wording("{teller} said {clue} about the snail. Each pawn stands under the card that it voted for.")
    paragraphs = [Paragraph(opening(teller=names[0], clue=example.clue))]
    for seat, score in enumerate(example.scores):
        if seat == 0:
            why: AnyText = say("Some players found the snail, but not all of them.")
        elif score.found:
            why = say_n("Found the snail, for {count} point.", "Found the snail, for {count} points.", score.base)
            if score.boldness:
                bold = say_n("A single vote adds {count} point.", "A single vote adds {count} points.", score.boldness)
                why = sentences(why, bold)
        else:
            why = say("Fell for {name}’s card.", name=names[seat - 1])
        if score.fooled:
            whom = all_of([names[each] for each in score.fooled])
            adds = say_n(
                "Fooled {whom}, which adds {count} point.",
                "Fooled {whom}, which adds {count} points.",
                score.bonus,
                whom=whom,
            )
            why = sentences(why, adds if score.bonus else say("Fooled {whom}, but that adds nothing.", whom=whom))
        lead = say_n("{name} gets {count} point", "{name} gets {count} points", score.points, name=names[seat])
        paragraphs.append(Paragraph(why, lead))
    description = say("The cards of the example round, with who gave each, the votes and the scores.")
    picture = ChapterPicture("reveal", example, description)
    return Chapter(say("Example"), say("Let’s score a round together"), paragraphs, picture, on_phones=False)


def _winning(example: ExampleRound, player_count: int | None) -> Chapter:
    rules, count = example.rules, player_count or example.seats
    after_scoring = sentences(
        say("The storyteller tells you what the clue meant, by typing or out loud."),
        say_n(
            "Hands are filled up to {count} card again, and the next player along tells a story.",
            "Hands are filled up to {count} cards again, and the next player along tells a story.",
            rules.hand_size,
        )
        if rules.hand_size
        else say("The next player along tells a story."),
    )
    paragraphs = [
        Paragraph(
            sentences(say("Pawns hop one stone for each point."), after_scoring),
            say("After each round"),
            phone_text=after_scoring,
        ),
        Paragraph(
            say_n(
                "Once somebody has {count} point, that round is the last.",
                "Once somebody has {count} points, that round is the last.",
                rules.target_score,
            ),
            say("The end"),
        ),
        ruling(
            say(
                "Points past {target} still count, and whoever has most wins. Level at the top? You win together.",
                target=rules.target_score,
            )
        ),
        ruling(
            sentences(
                say("Whenever the pile is too small, the used cards from earlier rounds are shuffled back in."),
                say_n(
                    "That way a table of {players} needs only {count} card.",
                    "That way a table of {players} needs only {count} cards.",
                    rules.cards_needed(count),
                    players=count,
                ),
            )
        ),
        stopping_ruling(stopping_rule(rules)),
    ]
    description = say("Pawns on the last stones of the track. One has reached the golden stone.")
    picture = ChapterPicture("finish", example, description)
    return Chapter(say("Winning"), say("Race to the golden stone"), paragraphs, picture, phone_title=say("Winning"))


def _default_rules_by_count() -> dict[int, DixitRules]:
    book = rulebook("dixit")
    return {count: DixitRules.of(book.resolve(book.variants[0], count)) for count in book.player_counts()}


def _storyteller_gets(points: int) -> AnyText:
    return say_n("The storyteller gets {count} point.", "The storyteller gets {count} points.", points)


def _others_get(points: int) -> AnyText:
    return say_n("Everyone else gets {count} point.", "Everyone else gets {count} points.", points)
