"""Fleet orders, and the phase that carries them out.

Invariant: all ships leave before any arrive, so that none crosses two lanes in one turn.
Specification: docs/spec/rules.md, "3. Movement".
"""

from collections.abc import Iterator
from operator import gt, sub

from cosmos.rules.galaxy import next_step
from cosmos.rules.holdings import add_ships, remove_empty_fleets, remove_ships
from cosmos.rules.limits import NO_SHIPS, Ships
from cosmos.rules.limits_generated import MAX_ORDERS
from cosmos.rules.refusals import RefusedError
from cosmos.rules.sight import explore_around, remember_watched
from cosmos.rules.tables_generated import Refusal
from cosmos.rules.world import Empire, Order, World


def idle_ships(empire: Empire, system: int) -> Ships:
    """The ships in a system that no order has claimed yet."""
    idle = empire.ships_at(system)
    for order in empire.orders:
        if order.origin == system:
            idle = tuple([max(0, count) for count in map(sub, idle, order.ships)])
    return idle


def has_orders_from(empire: Empire, system: int) -> bool:
    return any(order.origin == system for order in empire.orders)


def has_room_for_order(empire: Empire) -> bool:
    return len(empire.orders) < MAX_ORDERS


def _order_for(world: World, origin: int, destination: int, ships: Ships) -> Order:
    return Order(origin, next_step(world.galaxy, origin, destination), destination, ships)


def send_ships(world: World, empire: Empire, origin: int, destination: int, ships: Ships) -> None:
    if origin == destination:
        raise RefusedError(Refusal.SAME_SYSTEM)
    idle = idle_ships(empire, origin)
    if ships == NO_SHIPS or (ships != idle and any(map(gt, ships, idle))):
        raise RefusedError(Refusal.TOO_FEW_SHIPS)
    if not has_room_for_order(empire):
        raise RefusedError(Refusal.TOO_MANY_ORDERS)
    empire.orders.append(_order_for(world, origin, destination, ships))


def cancel_orders(empire: Empire, origin: int) -> None:
    if not has_orders_from(empire, origin):
        raise RefusedError(Refusal.NO_ORDERS)
    empire.orders = [order for order in empire.orders if order.origin != origin]


def _depart(world: World, empire: Empire) -> Iterator[tuple[Empire, Order, Ships]]:
    """Yield the ships that really leave, since some may have been lost after their order."""
    orders, empire.orders = empire.orders, []
    for order in orders:
        present = empire.ships_at(order.origin)
        ships = present if present == order.ships else tuple(map(min, order.ships, present))
        if ships != NO_SHIPS:
            remove_ships(world, empire, order.origin, ships)
            yield empire, order, ships


def move_fleets(world: World) -> None:
    """The player takes a last look before ships leave, and a first one before any battle."""
    remember_watched(world)
    under_way = [
        each for empire in world.living if empire.orders for each in _depart(world, empire)
    ]
    for empire, order, ships in under_way:
        add_ships(world, empire, order.to, ships)
        if empire is world.player:
            explore_around(world, order.to)
        if order.to != order.destination:
            empire.orders.append(_order_for(world, order.to, order.destination, ships))
    remember_watched(world)
    if world.has_empty_fleets:
        remove_empty_fleets(world)
