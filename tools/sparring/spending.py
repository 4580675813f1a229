"""What a bot researches and buys in one turn."""

from tools.sparring.board import ME, Board, Json
from tools.sparring.plans import Plan

# The lab levels that repay their price on each kind of planet, where that is not one.
_GOOD_FOR_LABS = {"homeworld": 2, "garden": 2, "ice": 3, "ocean": 4, "volcanic": 0}
_TOP_LEVEL = 5
_SPARE_METAL = 120
_METAL_FOR_A_YARD = 60
_PLANETS_PER_YARD = 3


def research(board: Board, plan: Plan) -> list[str]:
    """The first open technology of the plan, or else the cheapest."""
    costs = {tech["id"]: tech["cost"] for tech in board.state["open_techs"]}
    if board.state["researching"] or not costs:
        return []
    planned = [tech for tech in plan.studies if tech in costs]
    return [f"r {planned[0] if planned else min(costs, key=costs.__getitem__)}"]


class Shopper:
    """Keeps its own account, so that a turn's commands can be sent at once."""

    def __init__(self, board: Board, plan: Plan) -> None:
        self.board, self.plan = board, plan
        self.purse: dict[str, int] = dict(board.state["resources"])
        self.prices = board.state["prices"]
        self.offers: dict[int, Json] = {each["planet"]: each for each in self.prices["planets"]}
        self.yards = {n: each["ships_at_once"] for n, each in self.offers.items()}
        self.commands: list[str] = []

    def shop(self) -> list[str]:
        board, plan = self.board, self.plan
        strongest = max(board.power(letter) for letter in board.relations)
        arming = board.state["turn"] >= plan.arm_turn
        arming = arming or 100 * board.power(ME) < plan.guard * strongest
        if arming:
            self._buy_ships()
        yard = board.planets[1]["levels"]["yard"]
        has_use = len(self.offers) >= _PLANETS_PER_YARD * yard
        if yard < plan.yards and (has_use or (arming and self.purse["metal"] >= _METAL_FOR_A_YARD)):
            self._build("yard", 1)
        saving = not self._settle()
        for level in range(1 if saving else _TOP_LEVEL):
            for planet in list(self.offers):
                self._develop(planet, level)
        if self.purse["metal"] >= _SPARE_METAL or not board.fleets:
            self._buy_ships()
        return self.commands

    def _affordable(self, price: dict[str, int]) -> int:
        return min(self.purse[name] // amount for name, amount in price.items() if amount)

    def _pay(self, price: dict[str, int], command: str, count: int = 1) -> None:
        for name, amount in price.items():
            self.purse[name] -= count * amount
        self.commands.append(command)

    def _build(self, building: str, planet: int) -> None:
        price = self.offers.get(planet, {}).get(building)
        if price and self._affordable(price):
            self._pay(price, f"b {building} {planet}")
            self.offers[planet] = {}  # its builders are busy now

    def _develop(self, number: int, level: int) -> None:
        """Raises a building of this level, if the plan wants one."""
        plan, planet = self.plan, self.board.planets[number]
        levels = planet["levels"]
        if levels["mine"] == level < plan.mines and (
            10 * (level + 1) <= plan.patience * sum(planet["richness"].values())
        ):
            self._build("mine", number)
        if levels["lab"] == level < plan.labs and self.board.state["turn"] >= plan.lab_turn:
            keen = plan.labs > _GOOD_FOR_LABS["homeworld"]
            if level < _GOOD_FOR_LABS.get(planet["kind"], 1) + keen:
                self._build("lab", number)
        if levels["fort"] == level < plan.forts and (number == 1 or self.board.enemies):
            self._build("fort", number)

    def _settle(self) -> bool:
        """Returns whether it could pay for every colony that it wanted."""
        board = self.board
        free = [
            planet["number"]
            for system in board.fleets
            for planet in board.systems[system]["planets"]
            if planet["owner"] is None and not any(board.strength(system, e) for e in board.enemies)
        ]
        for planet in sorted(free)[: max(0, self.plan.planets - len(self.offers))]:
            if not self._affordable(self.prices["colony"]):
                return False
            self._pay(self.prices["colony"], f"col {planet}")
        return True

    def _buy_ships(self) -> None:
        """Each free yard builds the strongest batch that the purse pays for."""
        units = self.board.state["units"]
        kinds = [kind for kind in self.plan.ships if not units[kind]["needs"]]
        for planet, capacity in self.yards.items():
            if not capacity:
                continue
            counts = {k: min(capacity, self._affordable(self.prices["ships"][k])) for k in kinds}
            _, _, kind = max((counts[k] * units[k]["strength"], -n, k) for n, k in enumerate(kinds))
            if count := counts[kind]:
                self._pay(self.prices["ships"][kind], f"ship {kind} {count} {planet}", count)
                self.yards[planet] = 0
