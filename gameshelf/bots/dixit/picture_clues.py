"""The clues that a card's picture offers a storyteller, each with its reason."""

from gameshelf.bots.dixit.card_profile import CardProfile
from gameshelf.bots.vision.colours import colours_of
from gameshelf.bots.vision.topics import ANY_PICTURE, colour_topics


def subject_clues(profile: CardProfile, language: str) -> dict[str, str]:
    """Empty unless a subject is plain to see."""
    embedding = profile.embedding
    return embedding.clues([embedding.topic], language) if embedding and embedding.topic else {}


def colour_clues(profile: CardProfile, language: str) -> dict[str, str]:
    """Empty unless some colour or light stands out. It reads the picture's file."""
    embedding = profile.embedding
    return embedding.clues((colour_topics()[name] for name in colours_of(profile.card)), language) if embedding else {}


def last_resort_clues(profile: CardProfile, language: str) -> dict[str, str]:
    """They are true of any picture."""
    return profile.embedding.clues([colour_topics()[ANY_PICTURE]], language) if profile.embedding else {}
