"""The dialog that lists a rules file's mistakes."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gameshelf.engine.rulefile.schema import Mistake
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.translation import tr, tr_n, translated
from gameshelf.views.kit.widgets import Wide, add, label, panel, row
from gameshelf.views.theme import em


def show_mistakes(
    parent: QWidget, intro: str, mistakes: Sequence[Mistake], choices: Sequence[DialogButton] = ()
) -> Dialog:
    title = tr_n("One thing to mend", "{count} things to mend", len(mistakes)).format(count=len(mistakes))
    dialog = Dialog(parent, title, width=720)
    dialog.setObjectName("mistakes")
    add(dialog.body, label(intro, wrap=True, centred=True))
    spoken = [title, intro]
    for mistake in mistakes:
        line = label(tr("Line {number}").format(number=mistake.line), "alarm")
        line.setMinimumWidth(em(62))
        add(dialog.body, panel(row(line, Wide(label(translated(mistake.message), wrap=True)), margin=10), "row"))
        spoken += [line.text(), translated(mistake.message)]
    dialog.setAccessibleName(". ".join(spoken))
    offer(dialog, [*choices, DialogButton(tr("OK"), kind="primary", name="ok")])
    dialog.present()
    return dialog
