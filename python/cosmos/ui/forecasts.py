"""The command `forecast`: a battle at a system against each rival, which changes nothing."""

from cosmos.core.ids import label_amounts
from cosmos.rules.combat import Battle, battle_winner, fight
from cosmos.rules.forecast import expected_force, reinforced
from cosmos.rules.limits import Units
from cosmos.rules.movement import idle_ships
from cosmos.rules.tables_generated import Command, Unit
from cosmos.rules.world import Empire
from cosmos.ui.arguments import Arguments
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.names import View, small_letter
from cosmos.ui.reports import show_forces
from cosmos.ui.targets import read_seen_system, read_system

_OUTCOMES = {0: "won", 1: "lost", None: "drawn"}


def _dump_sides(sides: tuple[Units, Units]) -> dict[str, object]:
    return {"yours": label_amounts(Unit, sides[0]), "theirs": label_amounts(Unit, sides[1])}


def _tell_battle(view: View, system: int, rival: Empire, battle: Battle) -> dict[str, object]:
    """Show it, and return it for the answer."""
    outcome = _OUTCOMES[battle_winner(battle)]
    view.screen.say("forecast.title", view.system_name(system), view.empire_name(rival))
    show_forces(view.screen, battle, "report.columns")
    view.screen.say(f"forecast.{outcome}")
    return {
        "against": small_letter(rival),
        "outcome": outcome,
        "rounds": len(battle.forces) - 1,
        "before": _dump_sides(battle.forces[0]),
        "after": _dump_sides(battle.forces[-1]),
    }


@handles(Command.FORECAST)
def _forecast(game: Game, arguments: Arguments) -> None:
    screen, view, world, player = game.screen, game.view, game.world, game.world.player
    system = read_seen_system(game, arguments)
    origins = set()
    while arguments:
        origins.add(read_system(game, arguments))
    own = expected_force(world, view.fog, player, system)
    whole_navy = not origins and not any(own.units)
    if whole_navy:
        own = reinforced(own, player.all_ships())
    else:
        own = reinforced(own, *(idle_ships(player, origin) for origin in origins - {system}))
    battles = [
        _tell_battle(view, system, rival, fight(world.edition, own, theirs))
        for rival in world.rivals
        if any((theirs := expected_force(world, view.fog, rival, system)).units)
    ]
    game.answer.members = {"battles": battles, "sees_fleets": view.sees_fleets(system)}
    if not battles:
        screen.say("forecast.nobody", view.system_name(system))
    elif whole_navy:
        screen.say("forecast.whole_navy", system + 1)
    if not view.sees_fleets(system):
        screen.say("forecast.unseen")
    if battles and world.doctrine:
        screen.say("forecast.tactics")
