"""Someone at the computer takes a bot's seat."""

from PySide6.QtWidgets import QLineEdit

from gameshelf.controllers.session import Session
from gameshelf.controllers.table.seating import AtComputer
from gameshelf.engine.moves import Seat
from gameshelf.errors import BadInput
from gameshelf.i18n import shortened
from gameshelf.storage.plans import LONGEST_NAME
from gameshelf.views.kit.overlay import Dialog
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, problem_text, tr
from gameshelf.views.kit.widgets import STRETCH, add, button, label


class TakeSeatDialog(Dialog):
    def __init__(self, shell: Shell, session: Session, seat: Seat) -> None:
        bot = shortened(session.host.plan.players[seat].name)
        super().__init__(shell, tr("Who takes {name}’s seat?").format(name=bot))
        self._session, self._seat = session, seat
        self._name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Name"))
        self._name.setObjectName("latecomer")
        self._name.setAccessibleName(tr("Name"))
        self._problem = label("", "alarm", wrap=True, centred=True)
        self._problem.setObjectName("problem")
        meaning = tr("They play on from where {name} is, under their own name.").format(name=bot)
        add(self.body, label(meaning, wrap=True, centred=True), self._name, self._problem)
        self._take = button(tr("Take the seat"), self._take_seat, "primary", name="take")
        add(self.footer, STRETCH, button(tr("Cancel"), self.dismiss, name="cancel"), self._take, STRETCH)
        self._name.returnPressed.connect(self._take.click)
        self._name.textChanged.connect(self._show_name)
        self._show_name()
        session.seats_changed.connect(self.dismiss)  # A phone may get there first.
        self.present(self._name)

    def _show_name(self) -> None:
        self._take.setEnabled(bool(self._name.text().strip()))
        self._problem.hide()

    def _take_seat(self) -> None:
        name = " ".join(self._name.text().split())
        try:
            self._session.seating.change_seat(self._seat, AtComputer(name))
        except BadInput as error:
            self._problem.setText(problem_text(error))
            self._problem.show()
            announce(self, self._problem.text())
