"""A built-in deck needs only its folder. These tests ship Dreams and a made-up second deck."""

import json
import shutil
from pathlib import Path

import pytest

from gameshelf import paths
from gameshelf.bots.dixit import card_knowledge
from gameshelf.bots.dixit.text_encoders import WordEncoder
from gameshelf.bots.vision.embedding_store import cards_to_index
from gameshelf.controllers.memories import past_games
from gameshelf.decks import cleanup, editing, skins
from gameshelf.decks.built_in_words import card_in
from gameshelf.decks.deck import Deck, Frame, built_in_decks, cards_by_id, deck_folder, find_deck, load_deck, mix
from gameshelf.errors import BadInput
from gameshelf.games.catalogue import GAMES
from gameshelf.games.dixit.views.album import Album
from gameshelf.i18n import Language
from gameshelf.importing import skin_import
from gameshelf.importing.skin_import import SkinPicture
from gameshelf.presenters.setup.last_table import opening_plan, remember_table
from gameshelf.storage.settings import Settings
from gameshelf.views.theme import tuning
from tests.pictures.making import numbered, quarters, saved, write
from tests.saving import one_round_game
from tests.tables import plan_for

CARD_ART = Path(__file__).parents[2] / "card_art"
TIDES = [f"wave-{number:02}" for number in range(30)]
SIGHTS = {
    "en": "A small boat waits on the sand.",
    "fr": "Une petite barque attend sur le sable.",
    "de": "Ein kleines Boot wartet auf dem Sand.",
    "es": "Una barca pequeña espera en la arena.",
}
BACK = "backs/clue-diced"  # Any shipped picture will do.


def words(language):
    """With no clues to tell."""
    return {"title": f"Boat {language}", "description": SIGHTS[language], "associations": ["Odyssey", "Nostalgie"]}


@pytest.fixture(autouse=True)
def small_built_in_deck(tmp_path_factory, monkeypatch):
    """In place of the fixture that this folder's other tests have. Its id sorts before Dreams', and its order after."""
    root = tmp_path_factory.mktemp("shipped")
    shutil.copytree(
        CARD_ART / "dreams",
        root / "dreams",
        copy_function=lambda old, new: Path(new).touch() if old.endswith(".webp") else shutil.copy(old, new),
    )
    files = {"atlantic/deck.toml": f'order = 2\nback = "{BACK}"\nname = {{ en = "Tides", fr = "Marées" }}'.encode()}
    files |= {f"atlantic/{card}.webp": saved(quarters(20, 30), "WEBP") for card in TIDES}
    files |= {f"atlantic/{card}.json": json.dumps({code: words(code) for code in SIGHTS}).encode() for card in TIDES}
    write(root, files | {"unfinished/draft.webp": b""})
    real = paths.shipped
    monkeypatch.setattr(paths, "shipped", lambda *at: root.joinpath(*at[1:]) if at[0] == "card_art" else real(*at))


def played(cli, folder, *options):
    status, _, errors = cli("simulate", "dixit", "--seats", "bot,bot,bot", "--seed", 1, "--records", folder, *options)
    assert status == 0, errors
    return [json.loads(line) for line in next(folder.iterdir()).read_text(encoding="utf-8").splitlines()]


def test_decks_are_listed_in_their_order_and_before_a_persons_own(cli):
    editing.create_deck("Ants")
    listed = json.loads(cli("deck", "list", "--json")[1])
    assert [(deck["name"], len(deck["cards"])) for deck in listed] == [("Dreams", 84), ("Tides", 30), ("Ants", 0)]


def test_a_card_id_that_another_deck_has_is_refused():
    write(paths.shipped("card_art"), {"atlantic/candle-stag.webp": b""})
    with pytest.raises(ValueError, match="same card id"):
        built_in_decks()


def test_its_name_and_words_are_translated_and_the_bots_need_no_look():
    deck = load_deck("atlantic")
    assert [deck.name_in(language) for language in ("fr", "de")] == ["Marées", "Tides"]
    assert (card_in(deck.cards[0], "es").description, cards_to_index(deck.cards)) == (SIGHTS["es"], [])


def test_it_can_be_copied_but_not_changed_and_no_new_deck_takes_its_name():
    assert [card.id for card in editing.duplicate_deck("atlantic").cards] == TIDES
    for change in (lambda: cleanup.delete_deck("atlantic"), lambda: editing.remove_cards("atlantic", TIDES)):
        with pytest.raises(BadInput, match="Tides is a built-in deck"):
            change()
    with pytest.raises(BadInput, match="already a deck"):
        editing.create_deck("tides")


@pytest.mark.parametrize("name", ["Tides", "Atlantic"])
def test_a_persons_older_deck_keeps_its_name_and_the_name_means_theirs(cli, tmp_path, name):
    own = editing.save(Deck("0123456789abcdef", name))
    assert cli("deck", "import", name.lower(), write(tmp_path, {"a.png": numbered(1)}))[0] == 0
    assert (find_deck(name).id, find_deck(name.lower()).id, len(load_deck(own.id).cards)) == (own.id, own.id, 1)
    assert editing.rename_deck(own.id, name.upper()).name == name.upper()
    index = deck_folder(own.id) / "deck.json"
    index.write_bytes(index.read_bytes()[:-20])
    assert editing.rebuild_deck(own.id).name == name.upper()


def test_commands_use_the_first_deck_unless_told(cli, tmp_path):
    assert played(cli, tmp_path)[0]["deck"] == [card.id for card in load_deck("dreams").cards]


@pytest.mark.parametrize("language", SIGHTS)
def test_bots_explain_a_card_without_clues_by_its_description(cli, tmp_path, language):
    header, *moves = played(cli, tmp_path, "--deck", "Tides", "--language", language)
    assert header["deck"] == TIDES
    assert {move["text"] for move in moves if move["do"] == "explain"} == {SIGHTS[language]}


def test_in_another_language_a_mix_is_not_all_read_before_the_first_move(monkeypatch, tmp_path):
    read, cards = [], {card.id: card for card in mix(built_in_decks())}
    monkeypatch.setattr(card_knowledge, "sentence_encoder", lambda folder, multilingual: WordEncoder("fr"))
    monkeypatch.setattr(card_knowledge, "CachedEncoder", lambda encoder, *where: encoder)
    card_knowledge.CardKnowledge(cards, list(cards), tmp_path, "fr").warm_up(lambda done, total: read.append(done))
    assert 84 < len(read) <= 84 * 1.2 < len(cards)


def test_a_new_home_mixes_both_and_a_remembered_choice_stays(user):
    user.window.show_setup("dixit")
    assert [user.find(name).isChecked() for name in ("deck-dreams", "deck-atlantic", "mix")] == [True] * 3
    user.press("start")
    assert len(user.window.page.host.deck) == 84 + 30
    for chosen in ((), ("atlantic",)):
        remember_table(plan_for("dixit", decks=chosen), settings := Settings(), Language())
        assert opening_plan("dixit", settings, Language()).decks == chosen
    assert opening_plan("clue-diced", Settings(), Language()).decks == ()


def test_the_studio_and_the_gallery_show_it_in_the_windows_language(user, monkeypatch):
    monkeypatch.setattr(tuning, "language", Language("fr"))
    user.window.show_studio()
    assert [each.objectName() for each in user.find_all("deck-")] == ["deck-dreams", "deck-atlantic"]
    user.press("deck-atlantic")
    assert (user.find("open-deck").text(), user.find("delete")) == ("Marées", None)
    user.press("gallery")
    assert user.find("gallery-description").text() == SIGHTS["fr"]


@pytest.mark.parametrize(
    ("decks", "back"), [(("atlantic",), BACK), (("atlantic", "dreams"), "backs/dixit"), ((), "backs/dixit")]
)
def test_a_table_has_the_decks_back_only_when_it_is_played_alone(user, decks, back):
    user.window.start_game(plan_for("dixit", "ppp", decks=decks))
    table = user.window.page.table
    assert table.pieces(table.snapshot)["pile"].look.picture.path == skins.shipped(back)


def test_phones_and_albums_show_its_cards(window):
    one_round_game(deck=TIDES)
    game, dixit = next(past_games(GAMES)), GAMES["dixit"]
    on_phones = dixit.phone_screens(dixit.presenter(game.plan)).pictures(game.room)
    assert {on_phones[card].image.parent.name for card in game.room.rounds[0].table} == {"atlantic"}
    assert SIGHTS["en"] in Album(game, cards_by_id()).html().decode()


def test_a_persons_own_back_wins():
    skin_import.store("backs/dixit", SkinPicture(saved(quarters(), "JPEG"), Frame()))
    assert skins.back_for("backs/dixit", ["atlantic"]) == "backs/dixit"
