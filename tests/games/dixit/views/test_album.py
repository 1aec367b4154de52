import re
from html.parser import HTMLParser

from gameshelf.controllers.memories import past_games
from gameshelf.decks.deck import cards_by_id
from gameshelf.engine.moves import Stop
from gameshelf.games.catalogue import GAMES
from gameshelf.games.dixit.views.album import Album
from tests.saving import one_round_game, saved
from tests.tables import plan_for, random_moves


class Page(HTMLParser):
    def __init__(self, **game):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        one_round_game(**game)
        self.source = Album(next(past_games(GAMES)), cards_by_id()).html().decode()
        self.feed(self.source)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data if self.lasttag != "style" else ""


def test_a_round_is_told_in_full_with_each_picture_stored_once(qapp):
    page = Page(deck=list(cards_by_id()), why="It rained.")
    for words in (
        "Ben won",
        "“homesick”",
        "It rained.",
        "Picked by Cy and Di",
        "Ben 5+3 found it, +2 fooled Cy and Di",
    ):
        assert words in page.text
    pictures = re.findall(r"data:image/jpeg;base64,/9j/[^)]+", page.source)
    assert len(pictures) == len(set(pictures)) == 4
    assert page.source.count('role="img"') == 8  # One is on the cover too, and three among the best moments.
    assert set(re.findall(r"url\((\w+)", page.source)) == {"data"}


def test_players_text_stays_text(qapp):
    names = ("<script>a</script>", '"><img src=x>', "</style>&amp;", "Di")
    page = Page(names=names, clue="<a href=x>\ud800", why="</p><iframe>")
    assert not {"script", "img", "a", "iframe", "link"} & set(page.tags)
    assert not {"src", "href"} & page.attributes
    assert all(text in page.text for text in (*names, "<a href=x>", "</p><iframe>"))
    assert page.text.count("This picture is missing.") == 7


def test_a_stopped_game_has_its_scored_rounds_and_says_that_it_ended_early(qapp):
    plan = plan_for("dixit", "pppp")
    match = plan.begin(list(cards_by_id()), 1)
    for move in random_moves(match):
        if move.verb() == "vote" and match.view(None).turn == 2:
            break
    unscored = match.view(None).table
    match.play(Stop(0))
    saved(match, plan)
    source = Album(next(past_games(GAMES)), cards_by_id()).html().decode()
    assert "Ended early" in source
    assert len(re.findall("data:image/jpeg", source)) == len(unscored) == 4
