"""The fleets in sight, and what the player's own are about to do."""

from cosmos.ui.names import View
from cosmos.ui.screen import slashed
from cosmos.ui.table import print_table


def show_orders(view: View) -> None:
    for order in view.world.player.orders:
        route = view.system_name(order.origin), view.system_name(order.destination)
        view.screen.say("planets.order", *route, view.describe_ships(order.ships))


def show_rally(view: View) -> None:
    if view.world.rally is None:
        view.screen.say("orders.no_rally")
    else:
        view.screen.say("orders.rally", view.system_name(view.world.rally))


def show_fleets(view: View) -> None:
    rows = [
        (
            view.system_name(system),
            view.lettered_empire(empire),
            empire.strength_at(system),
            slashed(empire.ships_at(system)),
        )
        for empire in view.world.empires
        for system in empire.systems_with_ships()
        if view.sees_fleets(system)
    ]
    print_table(view.screen, "fleets.columns", "llrl", rows)
    view.screen.say("fleets.legend")
    show_orders(view)
    show_rally(view)
