"""House rules as set-up lists them and sums them up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count
from typing import Any

from gameshelf.engine.rulefile.schema import KeyPath, Rules
from gameshelf.i18n import AnyText, Language, dotted, say, series, shortened
from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.game_box import NamedRules
from gameshelf.presenters.setup.variants import with_variant
from gameshelf.storage.house_rules import RulesFile
from gameshelf.storage.plans import Plan
from gameshelf.storage.rulebooks import rulebook

LONGEST_TITLE_SHOWN = 48


@dataclass(frozen=True)
class RulesList:
    titles: Sequence[AnyText]  # "None", the files, any rules in use that no file has, and the ready-made rules.
    current: int
    named: Sequence[NamedRules]  # The ready-made rules that are listed.

    def named_at(self, index: int) -> NamedRules | None:
        first = len(self.titles) - len(self.named)
        return self.named[index - first] if index >= first else None


def with_house_rules(plan: Plan, rules: Rules) -> Plan:
    """Rules that extend a variant choose it too."""
    return with_variant(replace(plan, house_rules=rules), rules.get("extends", plan.variant))


def file_in_use(files: Sequence[RulesFile], plan: Plan) -> RulesFile | None:
    return next((file for file in files if plan.house_rules and file.rules == plan.house_rules), None)


def named_in_use(ready_made: Sequence[NamedRules], plan: Plan) -> NamedRules | None:
    """Whatever the title, which is in the language of the day on which they were chosen."""
    values = {key: value for key, value in plan.house_rules.items() if key not in ("game", "title")}
    return next((each for each in ready_made if each.rules == values), None)


def as_house_rules(named: NamedRules, game: str, language: Language) -> Rules:
    return {"game": game, "title": language.say(named.title), **named.rules}


def rules_list(files: Sequence[RulesFile], plan: Plan, ready_made: Sequence[NamedRules] = ()) -> RulesList:
    chosen = named_in_use(ready_made, plan)
    named = [each for each in ready_made if each is chosen or plan.variant not in each.not_in]
    own, current = [say("None"), *_distinct_titles(files)], 0
    if in_use := file_in_use(files, plan):
        current = 1 + files.index(in_use)
    elif chosen:
        current = len(own) + named.index(chosen)
    elif plan.house_rules:  # Their file has been changed or deleted since the last game.
        own_title = plan.house_rules.get("title")
        title = say("House rules") if own_title is None else shortened(str(own_title), LONGEST_TITLE_SHOWN)
        own, current = [*own, say("{title} (as last played)", title=title)], len(own)
    return RulesList([*own, *(each.title for each in named)], current, named)


def title_for_new_rules(files: Sequence[RulesFile], language: Language) -> str:
    taken = {file.title for file in files}
    titles = (say("Our rules {number}", number=number) if number > 1 else say("Our rules") for number in count(1))
    return next(title for title in map(language.say, titles) if title not in taken)


def rules_summary(entry: GameEntry, plan: Plan, language: Language) -> str:
    """How the house rules differ from the shipped rules at this table, on one line."""
    if not rulebook(plan.game).applies(plan.house_rules, plan.variant):
        way = entry.box.variants[plan.variant][0]
        return language.say(say("Not used: these rules are not based on “{variant}”.", variant=way))
    if named := named_in_use(entry.box.named_rules, plan):
        return language.say(named.meaning)
    rules, usual = plan.rules, replace(plan, house_rules={}).rules
    differences = list(entry.rule_differences(rules, usual))
    if rules["players"] != usual["players"]:
        differences.append(say("{min} to {max} players", **rules["players"]))
    text = language.say(dotted(differences) or say("the same as the usual rules at this table"))
    return text[:1].upper() + text[1:]


def die_summary(die: Sequence[str], names: Mapping[str, AnyText]) -> AnyText:
    """Such as "2 × Eye, 1 × Finger", in the order of `names`."""
    return series(
        [say("{sides} × {face}", sides=die.count(face), face=name) for face, name in names.items() if face in die]
    )


def value_at(rules: Rules, path: KeyPath) -> Any:
    return reduce(lambda section, key: section.get(key, {}), path[:-1], rules).get(path[-1])


def _distinct_titles(files: Sequence[RulesFile]) -> list[AnyText]:
    seen: Counter[str] = Counter()
    titles: list[AnyText] = []
    for file in files:
        own = shortened(" ".join(file.title.split()), LONGEST_TITLE_SHOWN)
        seen[own] += 1
        title = say("{title} ({number})", title=own, number=seen[own]) if seen[own] > 1 else own
        titles.append(say("{title} (has mistakes)", title=title) if file.mistakes else title)
    return titles
