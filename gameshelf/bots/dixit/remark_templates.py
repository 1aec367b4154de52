"""How each bot says why it voted as it did. `{thought}` is the card's phrase that best matched the clue."""

from dataclasses import dataclass

from gameshelf.i18n import Wording, wording


@dataclass(frozen=True)
class RemarkTemplates:
    found: Wording  # It voted for the storyteller's card.
    fooled: Wording  # It voted for another player's card.
    guessed: Wording  # No phrase decided the vote.
    agrees: Wording  # It answers a person's explanation, having found the card,
    understands: Wording  # or having missed it.


REMARK_TEMPLATES = {
    "Pip": RemarkTemplates(
        wording("Ooh, ooh! I thought of {thought}, and it was right!"),
        wording("Oops! Card {number} made me think of {thought}!"),
        wording("I couldn't wait, so I just picked one!"),
        wording("I knew it, I knew it!"),
        wording("Ohh! Now I get it!"),
    ),
    "Juno": RemarkTemplates(
        wording("One thought of {thought}, and all was clear."),
        wording("Card {number} suggested {thought}. We are not amused."),
        wording("It pleased us to guess."),
        wording("Well told. We chose wisely."),
        wording("We might have been told that sooner."),
    ),
    "Moss": RemarkTemplates(
        wording("Hmm… {thought}… Yes. I got there in the end."),
        wording("Card {number} had me thinking of {thought}… Ah, well."),
        wording("I may have dozed off… That was a guess."),
        wording("Mm… I'm glad I took my time."),
        wording("Ah… I'd have got there by spring."),
    ),
    "Tilly": RemarkTemplates(
        wording("Well, I said to myself, {thought}, and there it was!"),
        wording("Oh, my dears, card {number} had {thought} written all over it!"),
        wording("Between ourselves, my dears, I only guessed."),
        wording("There, my dears, didn't I pick the right one?"),
        wording("Well, I never! And there was I, looking elsewhere."),
    ),
    "Bramble": RemarkTemplates(
        wording("Caught you! Thinking of {thought} gave it away."),
        wording("Who put {thought} in my head with card {number}? Sneaky!"),
        wording("Eeny, meeny, miny… card {number}!"),
        wording("Ha! You can't hide a card from me!"),
        wording("So that was the trick! I'm stealing it."),
    ),
    "Nova": RemarkTemplates(
        wording("It came to me in a flash: {thought}!"),
        wording("Card {number} sparked {thought}. Brilliant, but wrong."),
        wording("No spark this time. A shot in the dark!"),
        wording("Bright of you, and bright of me to see it."),
        wording("Now the light comes on!"),
    ),
    "Sprocket": RemarkTemplates(
        wording("I tried {thought} against the clue, and it clicked."),
        wording("Card {number} gave me {thought}. I must have a screw loose."),
        wording("My gears slipped, so I guessed."),
        wording("Yes, all the parts fit. My vote was sound."),
        wording("So that's how it works! I had it back to front."),
    ),
    "Wren": RemarkTemplates(
        wording("A little bird sang {thought} to me."),
        wording("Card {number} was humming {thought}. Wrong tune!"),
        wording("I couldn't catch the tune, so I played it by ear."),
        wording("Then we were singing in tune."),
        wording("Oh, now I hear it! I came in on the wrong note."),
    ),
    "Fig": RemarkTemplates(
        wording("It made me think of {thought}. How lovely!"),
        wording("Card {number} made me think of {thought}. What a splendid trick!"),
        wording("I liked them all, so I guessed!"),
        wording("What a lovely story, and I found it!"),
        wording("That's so much better than what I picked!"),
    ),
    "Cosmo": RemarkTemplates(
        wording("I steered by {thought}. A perfect landing!"),
        wording("Card {number} signalled {thought}. Wrong planet!"),
        wording("No signal out here. I flew blind!"),
        wording("Message received. I was right on course!"),
        wording("Message received. I was light years off!"),
    ),
    "Dot": RemarkTemplates(
        wording("This just in: {thought} leads to the right card!"),
        wording("A correction: I picked card {number} for {thought}."),
        wording("Nothing but static on this channel. I guessed."),
        wording("The storyteller confirms our earlier report!"),
        wording("Breaking news: I missed the real story!"),
    ),
    "Quince": RemarkTemplates(
        wording("I thought of {thought}. Correct, naturally."),
        wording("Card {number} plainly meant {thought}. Most irregular."),
        wording("I regret to report that I guessed."),
        wording("Quite so. My vote was in order."),
        wording("I see. I shall amend my notes."),
    ),
}
