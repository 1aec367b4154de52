"""Set-up's dialogs about people: who plays when there are too many, and everyone who has played before."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from gameshelf.errors import BadInput, as_bad_input
from gameshelf.i18n import shortened
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.presenters.setup.variants import seat_limits
from gameshelf.storage.plans import LONGEST_NAME, Player
from gameshelf.storage.usual_pawns import own_colour
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.overlay import Dialog, DialogButton, ask, offer
from gameshelf.views.kit.portrait import Portrait
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, problem_text, tr
from gameshelf.views.kit.two_column_list import TwoColumnList
from gameshelf.views.kit.widgets import STRETCH, ElidedLabel, Wide, add, button, checkbox, label, panel, row

_SHORT_LIST = 6


def usual_portrait(shell: Shell, name: str, side: int) -> QWidget:
    return Portrait(Player(name, own_colour(name, shell.evening.household) or "grey"), side)


class WhoPlaysDialog(Dialog):
    def __init__(self, shell: Shell, draft: PlanDraft) -> None:
        super().__init__(shell, tr("Who plays this one?"), width=620)
        self.setObjectName("who-plays")
        self._draft, self._seats = draft, seat_limits(draft.plan)[-1]
        self._boxes = {
            name: checkbox(shortened(name, 20), False, lambda _: self._show_choice(), name=f"plays-{number}")
            for number, name in enumerate(shell.evening.here)
        }
        text = tr("This game has {seats} seats. The others stay for the next one.").format(seats=self._seats)
        people = TwoColumnList(3, narrowest=230)
        add(self.body, label(text, wrap=True, centred=True), people)
        people.fill(
            [
                panel(row(usual_portrait(shell, name, 44), Wide(box), margin=5), "row")
                for name, box in self._boxes.items()
            ]
        )
        self._done = button(tr("These play"), self._seat_them, "primary", name="these-play")
        add(self.footer, STRETCH, self._done, STRETCH)
        self._show_choice()

    def _chosen(self) -> list[str]:
        return [name for name, box in self._boxes.items() if box.isChecked()]

    def _show_choice(self) -> None:
        count = len(self._chosen())
        self._done.setEnabled(count > 0)
        for box in self._boxes.values():
            box.setEnabled(box.isChecked() or count < self._seats)

    def _seat_them(self) -> None:
        self.dismiss()
        self._draft.seat_only(self._chosen())


class PeopleDialog(Dialog):
    def __init__(self, shell: Shell, draft: PlanDraft) -> None:
        is_long = len(shell.evening.household.people) > _SHORT_LIST
        super().__init__(shell, tr("Everyone who has played here"), width=1100 if is_long else 620)
        self.setObjectName("people")
        self._shell, self._draft = shell, draft
        self._list = TwoColumnList(_SHORT_LIST, narrowest=400)
        add(self.body, self._list)
        offer(self, [DialogButton(tr("Close"), kind="primary", name="close")])
        self._show_people()

    def _show_people(self) -> None:
        names = sorted((each.name for each in self._shell.evening.household.people), key=str.casefold)
        self._list.fill([self._row(*each) for each in enumerate(names)])
        if not names:
            self.dismiss()
        elif self.isVisible():
            focus_within(self)

    def _row(self, number: int, name: str) -> QWidget:
        seat = button(tr("Add {name}").format(name=name), partial(self._seat, name), "icon", glyph="plus")
        rename = button(tr("Rename"), partial(self._ask_for_name, name), name=f"rename-{number}")
        forget = button(tr("Forget"), partial(self._confirm_forget, name), name=f"forget-{number}")
        for each in (rename, forget):
            each.setAccessibleDescription(name)
        who = usual_portrait(self._shell, name, 44), Wide(ElidedLabel(name, "strong"))
        adding = [seat] if self._draft.has_room_for(name) else []
        return panel(row(*who, *adding, rename, forget, gap=6, margin=5), "row")

    def _seat(self, name: str) -> None:
        self._draft.seat_person(name)
        self._show_people()

    def _ask_for_name(self, name: str) -> None:
        _RenameDialog(self._shell, self._draft, name).dismissed.connect(self._show_people)

    def _confirm_forget(self, name: str) -> None:
        def forget() -> None:
            self._shell.evening.forget(name)
            self._draft.follow_rename(name, None)
            self._show_people()

        text = tr("Their pawn, tips and casebook stars go, and their phone is shut out. Their games stay in Memories.")
        choices = [
            DialogButton(tr("Cancel"), name="cancel"),
            DialogButton(tr("Forget"), partial(self._shell.attempt, forget), "danger", "forget"),
        ]
        ask(self._shell, tr("Forget {name}?").format(name=shortened(name)), text, choices)


class _RenameDialog(Dialog):
    def __init__(self, shell: Shell, draft: PlanDraft, name: str) -> None:
        super().__init__(shell, tr("A new name for {name}").format(name=shortened(name)))
        self._evening, self._draft, self._old_name = shell.evening, draft, name
        self._name = QLineEdit(name, maxLength=LONGEST_NAME, placeholderText=tr("Name"))
        self._name.setObjectName("new-name")
        self._name.setAccessibleName(tr("Name"))
        self._name.selectAll()
        self._name.returnPressed.connect(self._rename)
        self._problem = label("", "alarm", wrap=True, centred=True)
        self._problem.setObjectName("name-problem")
        meaning = label(tr("Their pawn, phone, figures and saved games follow the new name."), wrap=True, centred=True)
        add(self.body, meaning, self._name, self._problem)
        self._problem.hide()
        rename = button(tr("Rename"), self._rename, "primary", name="rename")
        add(self.footer, STRETCH, button(tr("Cancel"), self.dismiss, name="cancel"), rename, STRETCH)
        self.present(self._name)

    def _rename(self) -> None:
        name = " ".join(self._name.text().split())
        try:
            self._evening.rename(self._old_name, name)
        except (BadInput, OSError) as error:
            self._problem.setText(problem_text(as_bad_input(error)))
            self._problem.show()
            announce(self, self._problem.text())
        else:
            self._draft.follow_rename(self._old_name, name)
            self.dismiss()
