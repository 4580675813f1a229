"""The empires, their wars, and the final standings."""

from cosmos.rules.diplomacy import at_war, would_accept_peace
from cosmos.rules.holdings import empire_power
from cosmos.rules.victory import empire_score
from cosmos.rules.world import Empire, Ending
from cosmos.ui.names import View
from cosmos.ui.table import Row, column_titles, fixed_row, print_table


def _describe_character(view: View, empire: Empire) -> str:
    if not empire.alive:
        return view.screen.translate("empires.destroyed")
    if empire is view.world.player:
        return view.screen.translate("empires.you")
    return view.name_of(empire.personality)


def _show_relation(view: View, rival: Empire) -> None:
    screen, player = view.screen, view.world.player
    if not at_war(player, rival):
        screen.say("empires.peace", view.empire_name(rival))
        return
    screen.say("empires.war", view.empire_name(rival), player.since[rival.seat])
    is_willing = would_accept_peace(view.world, rival, player)
    screen.say("empires.willing" if is_willing else "empires.unwilling")


def _show_wars(view: View, rival: Empire) -> None:
    for other in view.world.living:
        if other.seat > rival.seat and at_war(rival, other):
            view.screen.say("empires.other_war", view.empire_name(rival), view.empire_name(other))


def show_difficulty(view: View) -> None:
    world = view.world
    if world.edition.skilled_rivals:
        bonus = world.edition.difficulties[world.difficulty].bonus
        key = "welcome.bonus" if bonus else "welcome.difficulty"
        view.screen.say(key, view.name_of(world.difficulty), bonus)


def show_empires(view: View) -> None:
    screen, world = view.screen, view.world
    rows = [
        (
            view.lettered_empire(empire),
            _describe_character(view, empire),
            len(empire.planets),
            len(empire.techs),
            empire_power(world, empire),
            empire.produced,
            empire_score(world, empire),
        )
        for empire in world.empires
    ]
    print_table(screen, "empires.columns", "llrrrrr", rows)
    show_difficulty(view)
    for rival in world.rivals:
        if world.player.alive:
            _show_relation(view, rival)
        _show_wars(view, rival)


def _standing(cells: Row) -> str:
    return fixed_row(cells, "lrrr", (26, 4, 4, 6))


def _show_standings(view: View) -> None:
    screen = view.screen
    screen.print_heading(_standing(column_titles(screen, "ending.columns")))
    for empire in view.world.empires:
        figures = len(empire.planets), len(empire.techs), empire_score(view.world, empire)
        fate = "" if empire.alive else screen.translate("empires.destroyed")
        screen.print_line(f"{_standing((view.lettered_empire(empire), *figures))}  {fate}")


def show_ending(view: View, ending: Ending) -> None:
    screen, world = view.screen, view.world
    winner = view.empire_name(ending.winner)
    screen.print_heading(screen.translate("ending.title", ending.turn))
    screen.say(f"victory.{ending.kind.id}", winner)
    _show_standings(view)
    screen.say("ending.legend")
    screen.say("ending.totals", *world.stats.values())
    screen.say("ending.leave")
