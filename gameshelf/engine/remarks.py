"""An explanation from the notebook or a bot, such as the reason for a mark or a hint."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gameshelf.engine.refusals import Reason
from gameshelf.i18n import Message


@dataclass(frozen=True, slots=True)
class Remark:
    """The reason is kept apart from its values, so that code can tell one kind of explanation from another."""

    reason: Reason
    values: Mapping[str, object] = field(default_factory=dict)

    def text(self) -> Message:
        return self.reason(**self.values)
