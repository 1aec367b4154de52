"""How each bot says why it voted as it did. `{thought}` is the card's phrase that best matched the clue."""

from dataclasses import dataclass

from gameshelf.i18n import Wording, wording


@dataclass(frozen=True)
class RemarkTemplates:
    found: Wording  # It voted for the storyteller's card.
    fooled: Wording  # It voted for another player's card.
    agreed: Wording  # The best phrase was the clue itself, whoever owned the card.
    guessed: Wording  # No phrase decided the vote.


REMARK_TEMPLATES = {
    "Pip": RemarkTemplates(
        wording("Ooh, ooh! I thought of {thought}, and it was right!"),
        wording("Oops! Card {number} made me think of {thought}!"),
        wording("Me too, me too! That's just what I'd call card {number}!"),
        wording("I couldn't wait, so I just picked one!"),
    ),
    "Juno": RemarkTemplates(
        wording("One thought of {thought}, and all was clear."),
        wording("Card {number} suggested {thought}. We are not amused."),
        wording("The very words that we would choose for card {number}."),
        wording("It pleased us to guess."),
    ),
    "Moss": RemarkTemplates(
        wording("Hmm… {thought}… Yes. I got there in the end."),
        wording("Card {number} had me thinking of {thought}… Ah, well."),
        wording("Card {number}… I was just about to say the same…"),
        wording("I may have dozed off… That was a guess."),
    ),
    "Tilly": RemarkTemplates(
        wording("Well, I said to myself, {thought}, and there it was!"),
        wording("Oh, my dears, card {number} had {thought} written all over it!"),
        wording("Do you know, I'd have said just the same of card {number}!"),
        wording("Between ourselves, my dears, I only guessed."),
    ),
    "Bramble": RemarkTemplates(
        wording("Caught you! Thinking of {thought} gave it away."),
        wording("Who put {thought} in my head with card {number}? Sneaky!"),
        wording("Hey, that was my clue for card {number}!"),
        wording("Eeny, meeny, miny… card {number}!"),
    ),
    "Nova": RemarkTemplates(
        wording("It came to me in a flash: {thought}!"),
        wording("Card {number} sparked {thought}. Brilliant, but wrong."),
        wording("Great minds! I had the same idea for card {number}."),
        wording("No spark this time. A shot in the dark!"),
    ),
    "Sprocket": RemarkTemplates(
        wording("I tried {thought} against the clue, and it clicked."),
        wording("Card {number} gave me {thought}. I must have a screw loose."),
        wording("Card {number} fitted the clue like a nut on a bolt."),
        wording("My gears slipped, so I guessed."),
    ),
    "Wren": RemarkTemplates(
        wording("A little bird sang {thought} to me."),
        wording("Card {number} was humming {thought}. Wrong tune!"),
        wording("Card {number} sang me those very words."),
        wording("I couldn't catch the tune, so I played it by ear."),
    ),
    "Fig": RemarkTemplates(
        wording("It made me think of {thought}. How lovely!"),
        wording("Card {number} made me think of {thought}. What a splendid trick!"),
        wording("Just what I thought of card {number}. How wonderful!"),
        wording("I liked them all, so I guessed!"),
    ),
    "Cosmo": RemarkTemplates(
        wording("I steered by {thought}. A perfect landing!"),
        wording("Card {number} signalled {thought}. Wrong planet!"),
        wording("Card {number} sent me that very signal. Over!"),
        wording("No signal out here. I flew blind!"),
    ),
    "Dot": RemarkTemplates(
        wording("This just in: {thought} leads to the right card!"),
        wording("A correction: I picked card {number} for {thought}."),
        wording("My sources said exactly that about card {number}."),
        wording("Nothing but static on this channel. I guessed."),
    ),
    "Quince": RemarkTemplates(
        wording("I thought of {thought}. Correct, naturally."),
        wording("Card {number} plainly meant {thought}. Most irregular."),
        wording("Precisely my own words for card {number}."),
        wording("I regret to report that I guessed."),
    ),
}
