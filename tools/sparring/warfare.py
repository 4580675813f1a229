"""A bot's wars, and where it sends its ships. It orders one lane at a time."""

from tools.sparring.board import ME, Board, Ships
from tools.sparring.plans import Plan


class General:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.war_began: dict[str, int] = {}
        self.lair: int | None = None  # where it gathers in peace, to strike from

    def negotiate(self, board: Board) -> list[str]:
        """It hunts the weakest rival, and asks the others for peace."""
        plan, turn = self.plan, board.state["turn"]
        self.war_began = {enemy: self.war_began.get(enemy, turn - 1) for enemy in board.enemies}
        prey = min(board.relations, key=board.power)
        hunts = turn >= plan.war_turn and 100 * board.power(ME) >= plan.odds * board.power(prey)
        commands = []
        for enemy in sorted(board.enemies):
            relation = board.relations[enemy]
            raid_is_over = 0 < plan.raid_turns <= turn - self.war_began[enemy]
            if (
                (raid_is_over or not hunts or enemy != prey)
                and relation["would_accept_peace"]
                and not relation["turns_until_talks"]
                and not board.is_besieging(enemy)
            ):
                commands.append(f"peace {enemy}")
                board.enemies.remove(enemy)
        self.lair = None
        if hunts and not board.enemies:
            commands += self._declare(board, prey)
        return commands

    def _declare(self, board: Board, prey: str) -> list[str]:
        if self.plan.ambushes:
            self.lair = board.seat_of(prey)
            defence = board.garrison(self.lair, prey)
            if 100 * board.strength(self.lair, ME) <= self.plan.margin * defence:
                return []
        if board.relations[prey]["at_war"] or board.relations[prey]["truce_turns"]:
            return []
        board.enemies.add(prey)
        self.war_began[prey] = board.state["turn"]
        self.lair = None
        return [f"war {prey}"]

    def move(self, board: Board) -> list[str]:
        if not board.fleets:
            return []
        idle = {system: dict(ships) for system, ships in board.fleets.items()}
        settling = board.empires[ME]["planets"] < self.plan.planets
        commands = self._scout(board, idle) if settling else []
        goal = self._choose_goal(board)
        for system, ships in idle.items():
            if system == goal:
                continue
            if settling and None in board.owners(system) and any(ships.values()):
                _take_one(ships)
            step, strength = board.chart.next_step(system, goal), board.strength(system, ME)
            flees = board.danger(system) > strength
            if any(ships.values()) and (
                step == board.chart.home or flees or board.danger(step) <= strength
            ):
                counts = " ".join(f"{kind} {count}" for kind, count in ships.items() if count)
                commands.append(f"go {system} {step} {counts}")
        return commands

    def _scout(self, board: Board, idle: dict[int, Ships]) -> list[str]:
        distances = board.chart.distances
        free = [s for s in distances[board.chart.home] if None in board.owners(s)]
        commands = []
        for land in [system for system in free if not board.danger(system)][: self.plan.scouts]:
            for system in sorted(idle, key=distances[land].__getitem__):
                staying = system != land and system in free
                if sum(idle[system].values()) > staying:
                    if system != land:
                        step = board.chart.next_step(system, land)
                        commands.append(f"go {system} {step} {_take_one(idle[system])} 1")
                    break
        return commands

    def _choose_goal(self, board: Board) -> int:
        """The nearest fight that the main fleet can win, or else where it waits."""
        main = max(board.fleets, key=lambda system: board.strength(system, ME))
        strength = board.strength(main, ME)
        for system in board.chart.distances[main] if board.enemies else ():
            owners = board.owners(system)
            invaded = ME in owners and board.enemies & board.systems[system]["fleets"].keys()
            margin = 100 if ME in owners else self.plan.margin
            if (
                (invaded or board.enemies & owners)
                and 100 * strength >= margin * board.danger(system)
                and (
                    system == main or board.danger(board.chart.next_step(main, system)) <= strength
                )
            ):
                return system
        return self.lair or board.chart.home


def _take_one(ships: Ships) -> str:
    kind = next(kind for kind, count in ships.items() if count)
    ships[kind] -= 1
    return kind
