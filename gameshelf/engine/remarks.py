"""How the engine and the bots explain themselves."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gameshelf.engine.refusals import Reason


@dataclass(frozen=True, slots=True)
class Remark:
    """A sentence in parts, so that a front end can translate the wording before it fills in the values."""

    reason: Reason
    values: Mapping[str, str] = field(default_factory=dict)

    def text(self) -> str:
        wording: str = self.reason.value
        return wording.format_map(self.values)
