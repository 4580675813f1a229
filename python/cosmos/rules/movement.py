"""All ships leave before any arrive, so that none crosses two lanes in one turn."""

from operator import gt

from cosmos.rules.galaxy import next_step
from cosmos.rules.holdings import add_ships, remove_empty_fleets, remove_ships
from cosmos.rules.limits import MAX_ORDERS, NO_SHIPS, PLAYER, Ships
from cosmos.rules.sight import explore_around
from cosmos.rules.tables_generated import Refusal
from cosmos.rules.world import Empire, Order, World


def idle_ships(empire: Empire, system: int) -> Ships:
    """The ships in a system that no order has claimed yet."""
    idle = empire.ships_at(system)
    for order in empire.orders:
        if order.origin == system:
            idle = tuple(max(0, had - sent) for had, sent in zip(idle, order.ships, strict=True))
    return idle


def send_ships(
    world: World, empire: Empire, origin: int, destination: int, ships: Ships
) -> Refusal | None:
    if origin == destination:
        return Refusal.SAME_SYSTEM
    idle = idle_ships(empire, origin)
    if ships == NO_SHIPS or (ships != idle and any(map(gt, ships, idle))):
        return Refusal.TOO_FEW_SHIPS
    if len(empire.orders) == MAX_ORDERS:
        return Refusal.TOO_MANY_ORDERS
    step = next_step(world.galaxy, origin, destination)
    empire.orders.append(Order(origin, step, destination, ships))
    return None


def cancel_orders(empire: Empire, origin: int | None = None) -> Refusal | None:
    """Cancel the orders that leave one system, or else all of them."""
    before = empire.orders
    empire.orders = [] if origin is None else [order for order in before if order.origin != origin]
    return Refusal.NO_ORDERS if len(empire.orders) == len(before) else None


def _depart(empire: Empire) -> None:
    """Afterwards each order holds the ships that really left."""
    for order in empire.orders:
        present = empire.ships_at(order.origin)
        if order.ships != present:
            order.ships = tuple(map(min, order.ships, present))
        if order.ships != NO_SHIPS:
            remove_ships(empire, order.origin, order.ships)


def _arrive(world: World, empire: Empire) -> None:
    under_way = []
    for order in empire.orders:
        if order.ships == NO_SHIPS:
            continue
        add_ships(world, empire, order.to, order.ships)
        if empire.seat == PLAYER:
            explore_around(world, order.to)
        if order.to != order.destination:
            order.origin = order.to
            order.to = next_step(world.galaxy, order.origin, order.destination)
            under_way.append(order)
    empire.orders = under_way


def move_fleets(world: World) -> None:
    moving = [empire for empire in world.living if empire.orders]
    for empire in moving:
        _depart(empire)
    for empire in moving:
        _arrive(world, empire)
    if world.has_empty_fleets:
        for empire in world.living:
            remove_empty_fleets(empire)
        world.has_empty_fleets = False
