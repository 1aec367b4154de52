from gameshelf.controllers.skin_edits import stored_skins
from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import ENGLISH


def test_an_edit_takes_neither_another_characters_name_nor_a_name_for_a_back():
    first, second, *_ = every = stored_skins(list(GAMES.values()), ENGLISH)
    assert first.edited(" Gran ", None, every).name == "Gran"
    assert first.edited(second.name.upper(), None, every) == first
    assert {skin.edited("Le titre du jeu", None, every).own_name for skin in every if not skin.colour} == {""}
