"""The technology tree."""

from cosmos.core.ids import ids_of
from cosmos.rules.tables_generated import Branch, Tech
from cosmos.rules.tech import missing_techs, research_turns, ship_unlocked_by, tech_cost
from cosmos.ui.names import View
from cosmos.ui.screen import BOLD, listed
from cosmos.ui.table import Row, print_table


def _describe_effect(view: View, tech: Tech) -> str:
    edition = view.world.edition
    if (ship := ship_unlocked_by(edition, tech)) is not None:
        return view.screen.translate("research.unlocks", view.name_of(ship))
    row = edition.techs[tech]
    return view.screen.translate(f"effect.{row.effect.id if row.effect else 'none'}", row.amount)


def _describe_progress(view: View, tech: Tech) -> str:
    screen, world, player = view.screen, view.world, view.world.player
    if tech in player.techs:
        return screen.translate("research.known")
    if missing := missing_techs(world, player, tech):
        return screen.translate("research.needs", listed(ids_of(missing)))
    key = "research.current" if tech is player.researching else "research.open"
    return screen.translate(key, research_turns(world, player, tech))


def _figures(view: View, tech: Tech) -> Row:
    return tech_cost(view.world, tech), _describe_effect(view, tech), _describe_progress(view, tech)


def explain_tech(view: View, tech: Tech) -> None:
    branch = view.name_of(view.world.edition.techs[tech].branch)
    view.screen.say("about.tech", branch, *_figures(view, tech), tech.id)


def show_tech(view: View) -> None:
    rows: list[Row] = []
    for branch in Branch:
        rows.append((view.screen.paint(view.name_of(branch), BOLD), "", "", ""))
        rows += [
            (f"  {tech.id}", *_figures(view, tech))
            for tech, row in view.world.edition.techs.items()
            if row.branch is branch
        ]
    print_table(view.screen, "research.columns", "lrll", rows)
