"""The technology tree."""

from cosmos.rules.tables_generated import (
    BRANCH_IDS,
    EFFECT_IDS,
    STARGATE_HEAD_START,
    TECH_IDS,
    TECH_TABLE,
    UNIT_TABLE,
)
from cosmos.rules.tech import PREREQUISITES, STARGATE, science_income
from cosmos.rules.world import Empire
from cosmos.ui.names import View
from cosmos.ui.screen import BOLD, Screen, listed
from cosmos.ui.table import Row, print_table


def research_turns(empire: Empire, tech: int) -> int:
    progress, science = empire.progress, science_income(empire)
    if tech == STARGATE and empire.researching != tech:
        progress = min(progress, STARGATE_HEAD_START)
    return max(1, (TECH_TABLE[tech].cost - progress + science - 1) // science)


def _describe_effect(screen: Screen, tech: int) -> str:
    for unit in UNIT_TABLE:
        if unit.needs == tech:
            return screen.translate("research.unlocks", screen.translate(f"unit.{unit.id}"))
    row = TECH_TABLE[tech]
    return screen.translate(f"effect.{EFFECT_IDS[row.effect]}", row.amount)


def _describe_progress(screen: Screen, empire: Empire, tech: int) -> str:
    if tech in empire.techs:
        return screen.translate("research.known")
    if lacking := sorted(PREREQUISITES[tech] - empire.techs):
        return screen.translate("research.needs", listed(TECH_IDS[other] for other in lacking))
    key = "research.current" if tech == empire.researching else "research.open"
    return screen.translate(key, research_turns(empire, tech))


def show_tech(view: View) -> None:
    screen, player = view.screen, view.world.player
    rows: list[Row] = []
    for branch, name in enumerate(BRANCH_IDS):
        rows.append((screen.paint(screen.translate(f"branch.{name}"), BOLD), "", "", ""))
        for tech, row in enumerate(TECH_TABLE):
            if row.branch == branch:
                state = _describe_progress(screen, player, tech)
                rows.append((f"  {row.id}", row.cost, _describe_effect(screen, tech), state))
    print_table(screen, "research.columns", "lrll", rows)
