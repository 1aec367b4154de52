"""Clues that belong to no card: the baseline for a card's scores, and the fallback for a card with no words."""

from gameshelf.bots.vision.phrase_bank import bank, places_in

GENERIC_CLUES = tuple(
    clue.strip()
    for clue in """
    homesick | a fresh start | too late | the long way home | a secret | Monday morning | patience | first love
    the last straw | against all odds | growing up | a narrow escape | déjà vu | curiosity | out of place | freedom
    a broken promise | wishful thinking | the morning after | lost and found | pride | a leap of faith | silence
    happily ever after | once upon a time | the calm before the storm | nostalgia | an uninvited guest | courage
    making do | a guilty pleasure | stage fright | the end of the holidays | jealousy | a second chance | hope
    far from home | the odd one out | an old friend | beginner's luck | loneliness | a change of heart | greed
    worth the wait | the point of no return | a white lie | daydreaming | temptation | hide and seek | harmony
    unfinished business | a small victory | family ties | in over my head | wonder | the simple life | revenge
    nobody's watching | a balancing act | time flies | bittersweet | an open door | mischief | no way out | trust
    a labour of love | the great unknown | second thoughts | a rude awakening | comfort | one of those days | envy
    better together | a storm in a teacup | letting go | the bigger picture | ambition | a trick of the light | fate
    my childhood | a bad idea | just in time | peace and quiet | surprise | the price of fame | a long goodbye
    playing with fire | back to school | a day at the office | insomnia | a birthday wish | rush hour | grief
    the night shift | a winter's tale | summer rain | spring cleaning | the deep blue | over the moon | gratitude
    a walk in the woods | the lights of the city | Sunday lunch | a distant melody | the gold rush | confusion
    Alice in Wonderland | Cinderella | The Odyssey | Romeo and Juliet | Robinson Crusoe | The Wizard of Oz | Icarus
    Pandora's box | David and Goliath | Sleeping Beauty | Don Quixote | Frankenstein | Noah's ark | Treasure Island
    magic | danger | justice | science | war | music | money | travel | nature | death | power | art | wisdom | fear
    it wasn't me | are we there yet? | mind the gap | follow me | wish you were here | not again | look closer
    anything is possible | nothing lasts forever | appearances deceive | home sweet home | who goes there?
    an adventure | a nightmare | a celebration | a puzzle | hard work | old age | a gift | the future | a trap
    upside down | fragile | hungry | stubborn | invisible | brand new | wild at heart | all alone | bright and early
    """.strip()
    .replace("\n", "|")
    .split("|")
)


def generic_clues(language: str) -> tuple[str, ...]:
    if language == "en":
        return GENERIC_CLUES
    return tuple(clue for clue, place in places_in(language).items() if not bank()[place].is_subject)
