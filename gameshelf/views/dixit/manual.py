"""How to play Dixit. Every number comes from the rules in force."""

from collections.abc import Iterator

from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views.dixit import manual_pictures as pictures
from gameshelf.views.dixit.manual_pictures import Example
from gameshelf.views.help.chapter import Chapter, Paragraph, cards, ruling
from gameshelf.views.help.controls import controls_chapter
from gameshelf.views.kit.words import listed, tr


def chapters(resolved: Rules, player_count: int | None, is_default: bool) -> Iterator[Chapter]:
    rules = DixitRules.of(resolved)
    example = Example(rules, 3 if player_count == 3 else 4)
    yield _idea(rules, _other_counts(rules) if is_default and not player_count else [])
    yield _telling(example)
    yield _voting(example, player_count)
    yield _scoring(rules, _other_variant() if is_default else [])
    yield _worked_example(example)
    yield _winning(example, player_count)
    picking = tr("Click a card to pick it, and click it again to put it back. Then press the gold button.")
    yield controls_chapter(pictures.card(pictures.TOLD, 200), [Paragraph(picking, tr("Choosing"))])


def _idea(rules: DixitRules, differences: list[Paragraph]) -> Chapter:
    paragraphs = [
        Paragraph(
            tr(
                "Every card is a strange little dream. In each round one of you is the storyteller, who says something"
                " about a secret card. The rest of you try to spot that card in a crowd."
            )
        ),
        Paragraph(tr("The catch? A good clue is one that only some of you get!")),
        Paragraph(
            tr("You hold {cards} that only you may see. Points move your pawn, and the race is to {target}.").format(
                cards=cards(rules.hand_size), target=rules.target_score
            ),
            tr("What you have"),
        ),
        *differences,
        ruling(
            tr("Where the printed rules don’t say, Gameshelf has had to choose. Our choices are in boxes like this.")
        ),
    ]
    words = tr("A fan of dreamlike cards above six pawns.")
    return Chapter(tr("The idea"), tr("Pictures, hints and guesses"), paragraphs, pictures.welcome(), words)


def _other_counts(usual: DixitRules) -> list[Paragraph]:
    book = rulebook("dixit")
    by_count = {count: DixitRules.of(book.resolve(book.variants[0], count)) for count in book.player_counts}
    text = tr("You hold {hand} and give {given} each round, so that there are more to choose from.")
    return [
        Paragraph(
            text.format(hand=cards(rules.hand_size), given=rules.cards_given),
            tr("With {count} players").format(count=count),
        )
        for count, rules in by_count.items()
        if rules != usual
    ]


def _telling(example: Example) -> Chapter:
    paragraphs = [
        Paragraph(
            tr(
                "Look through your cards. Does one remind you of something? The quickest to press “I have a clue”"
                " tells the first story, unless you chose someone in set-up."
            ),
            tr("Who starts?"),
        ),
        Paragraph(
            tr(
                "Choose one card and keep it secret. Now think of a clue for it: a word, a saying, a film, even a"
                " noise. “A snail” would give this one away, so {name} says {clue}."
            ).format(name=example.names[0], clue=example.clue),
            tr("When you are the storyteller"),
        ),
        Paragraph(
            tr(
                "Type your clue, or leave the box empty and say it, sing it or act it out. Bots have no ears, so"
                " when they play, you must type."
            ),
            tr("Giving the clue"),
        ),
    ]
    words = tr("The storyteller has picked a snail from their hand, and says {clue}.").format(clue=example.clue)
    return Chapter(tr("Tell"), tr("The storyteller gives a clue"), paragraphs, pictures.telling(example), words)


def _voting(example: Example, player_count: int | None) -> Chapter:
    rules, count = example.rules, player_count or example.seats
    paragraphs = [
        Paragraph(
            tr(
                "Not the storyteller? Find {cards} in your hand that could go with the clue. What you give stays"
                " face down. You are hoping to trick the others."
            ).format(cards=cards(rules.cards_given)),
            tr("First, give"),
        ),
        Paragraph(
            tr(
                "Gameshelf mixes them with the storyteller’s card and turns them over in a numbered row. With"
                " {count} players, that makes {cards}."
            ).format(count=count, cards=cards(rules.slots(count))),
            tr("Then, look"),
        ),
        Paragraph(
            tr("Which one was the storyteller’s? Make your guess in secret. The storyteller just watches, and smiles."),
            tr("Last, vote"),
        ),
        ruling(tr("You can’t vote for a card that you gave yourself.")),
    ]
    words = tr("A row of numbered cards under the clue, and a face-down token for each voter.")
    return Chapter(tr("Vote"), tr("Hide it, then hunt for it"), paragraphs, pictures.voting(example), words)


def _scoring(rules: DixitRules, differences: list[Paragraph]) -> Chapter:
    some, everyone, nobody = rules.some_found, rules.all_found, rules.none_found
    finders = tr("The storyteller gets {teller}. Each finder gets {finder}.")
    others = tr("The storyteller gets {teller}. Everyone else gets {other}.")
    paragraphs = [
        Paragraph(tr("Now you all see which card it was, who voted where, and who gave what.")),
        Paragraph(
            " ".join(
                [
                    finders.format(teller=_points(some.storyteller), finder=_points(some.finder)),
                    _for_votes(
                        tr("A finder also gets {points} for each vote on a card they gave."), some.finder_per_vote
                    )
                    or tr("Votes on a finder’s cards add nothing."),
                    _for_votes(tr("If you missed, you get {points} for each vote on yours."), some.other_per_vote)
                    or tr("If you missed, you get nothing, even if you fooled someone."),
                ]
            ),
            tr("Some found it: just right"),
        ),
        Paragraph(
            others.format(teller=_points(everyone.storyteller), other=_points(everyone.finder)),
            tr("Everyone found it: too plain"),
        ),
        Paragraph(
            others.format(teller=_points(nobody.storyteller), other=_points(nobody.other))
            + _for_votes(tr(" Each vote on a card you gave adds {points}."), nobody.other_per_vote),
            tr("Nobody found it: too deep"),
        ),
    ]
    if rules.vote_bonus_cap is not None:
        limit = tr("Votes on your cards can bring you at most {points} in one round.")
        paragraphs.append(Paragraph(limit.format(points=_points(rules.vote_bonus_cap)), tr("A limit")))
    words = tr("Three rows of cards. Some, all or none of the votes lie on the storyteller’s card.")
    return Chapter(tr("Score"), tr("Who found the card?"), paragraphs + differences, pictures.outcomes(rules), words)


def _other_variant() -> list[Paragraph]:
    per_vote = DixitRules.of(rulebook("dixit").resolve("publisher")).some_found.other_per_vote
    text = tr("Choose Publisher in set-up, and a player who missed still gets {points} for each vote on their cards.")
    return [Paragraph(text.format(points=_points(per_vote)), tr("Learnt it another way?"))]


def _worked_example(example: Example) -> Chapter:
    names = example.names
    opening = tr("{teller} said {clue} about the snail. Each token shows where a player voted.")
    paragraphs = [Paragraph(opening.format(teller=names[0], clue=example.clue))]
    for seat, score in enumerate(example.scores):
        if seat == 0:
            why = tr("Some players found the snail, but not all of them.")
        elif score.found:
            why = tr("Found the snail, for {points}.").format(points=_points(score.base))
        else:
            why = tr("Fell for {name}’s card.").format(name=names[seat - 1])
        if score.fooled:
            fooled = (
                tr("Fooled {whom}, which adds {points}.")
                if score.bonus
                else tr("Fooled {whom}, but that adds nothing.")
            )
            why += " " + fooled.format(whom=listed([names[each] for each in score.fooled]), points=_points(score.bonus))
        lead = tr("{name} gets {points}").format(name=names[seat], points=_points(score.points))
        paragraphs.append(Paragraph(why, lead))
    words = tr("The cards of the example round, with who gave each, the votes and the scores.")
    return Chapter(tr("Example"), tr("Let’s score a round together"), paragraphs, pictures.reveal(example), words)


def _winning(example: Example, player_count: int | None) -> Chapter:
    rules, count = example.rules, player_count or example.seats
    paragraphs = [
        Paragraph(
            tr(
                "Pawns hop one stone for each point. The storyteller tells you what the clue meant, by typing or out"
                " loud. Hands are filled up to {cards} again, and the next player along tells a story."
            ).format(cards=cards(rules.hand_size)),
            tr("After each round"),
        ),
        Paragraph(
            tr("Once somebody has {points}, that round is the last.").format(points=_points(rules.target_score)),
            tr("The end"),
        ),
        ruling(
            tr(
                "Points past {target} still count, and whoever has most wins. Level at the top? You win together."
            ).format(target=rules.target_score)
        ),
        ruling(
            tr(
                "If the pile is too small to fill every hand, the used cards from earlier rounds are shuffled back in."
                " The ones you have just played stay out for now. That way {count} players need only {cards}."
            ).format(count=count, cards=cards(rules.cards_needed(count)))
        ),
    ]
    words = tr("Pawns on the last stones of the track. One has reached the golden stone.")
    return Chapter(tr("Winning"), tr("Race to the golden stone"), paragraphs, pictures.finish(example), words)


def _for_votes(sentence: str, per_vote: int) -> str:
    return sentence.format(points=_points(per_vote)) if per_vote else ""


def _points(count: int) -> str:
    return tr("1 point") if count == 1 else tr("{count} points").format(count=count)
