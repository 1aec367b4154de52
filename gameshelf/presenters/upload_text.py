"""What is said, on the phones and in the studio, while phones send photos to a deck."""

from dataclasses import dataclass

from gameshelf.i18n import AnyText, Message, dotted, say, say_n, wording
from gameshelf.presenters.phone_text import WORDS

UPLOAD_WORDS = {
    "app": WORDS["app"],
    "no_script": wording("Gameshelf needs JavaScript to send photos."),
    "title": wording("Send your photos"),
    "phone": wording("Phone {number}"),
    "invitation": wording("Each photo becomes a card. Children’s drawings make fine ones too."),
    "privacy": wording("They go only to the computer, which keeps no location data."),
    "choose": wording("Choose photos"),
    "camera": wording("Photograph a drawing"),
    "count": wording("In the deck: {added}"),
    "progress": wording("In the deck: {added} · To come: {coming}"),
    "waiting": wording("Waiting"),
    "sending": WORDS["sending"],
    "adding": wording("Adding…"),
    "take_back": wording("Take back {file}"),
    "confirm": wording("Take back"),
    "dismiss": WORDS["close"],
    "too_large": wording("{file} is larger than the limit of {size} MB for a photo from a phone."),
    "unreadable": wording("{file} cannot be read on this phone. Choose it again."),
    "offline": wording("The computer does not answer. Is your Wi-Fi on, and the code still showing?"),
    "closed": wording("Sending has ended"),
    "closed_why": wording("To send more, scan a new code in the deck studio."),
    "not_sent": wording("Not sent: {count}"),
}


@dataclass(frozen=True)
class SenderProgress:
    """One phone's line in the studio."""

    number: int
    added: int
    coming: int
    arrived: float  # How much of what is coming is here, in photos.

    @property
    def name(self) -> Message:
        return UPLOAD_WORDS["phone"](number=self.number)

    @property
    def status(self) -> AnyText:
        cards = say_n("{count:,} card", "{count:,} cards", self.added)
        if self.coming:
            return dotted([cards, say("{number} to come", number=self.coming)])
        return cards if self.added else say("Choosing photos…")

    @property
    def share(self) -> float:
        return (self.added + self.arrived) / max(self.added + self.coming, 1)
