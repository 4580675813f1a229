"""Explaining the first step at which two traces part."""

from dataclasses import dataclass

from conform_cosmos import vocabulary
from conform_cosmos.arithmetic import draws_between
from conform_cosmos.invocation import SEED_LIMIT
from conform_cosmos.locate import places
from conform_cosmos.locate.fields import describe_fields, differing_keys
from conform_cosmos.locate.location import Location, Sides, counted
from conform_cosmos.locate.places import Place
from conform_cosmos.locate.script import Command
from conform_cosmos.locate.trace import COMMAND, Step, commands_before

_FIRST_PHASE = vocabulary.ids("phase")[0]
_PLAY_TURNS = ("end", "wait", "auto")


@dataclass(frozen=True)
class Drift:
    sides: Sides
    expected: list[Step]
    actual: list[Step]
    index: int
    commands: list[Command]
    first_game: int = 0
    """The number, in the simulation asked about, of this trace's game 0."""
    first_seed: int | None = None
    first_rng: int | None = None
    """The dice before the game's first step, which no trace shows."""

    @property
    def step(self) -> Step:
        return (self.expected if self.index < len(self.expected) else self.actual)[self.index]

    @property
    def opens_game(self) -> bool:
        return self.index == 0 or self.expected[self.index - 1].game != self.step.game

    @property
    def command(self) -> Command | None:
        number = commands_before(self.expected, self.index)
        return self.commands[number] if number < len(self.commands) else None

    @property
    def game(self) -> str:
        if self.first_seed is None:
            return f"game {self.step.game}"
        seed = (self.first_seed + self.step.game) % SEED_LIMIT
        return f"game {self.first_game + self.step.game} (seed {seed})"

    def location(self) -> Location:
        where = ", ".join(map(str, filter(None, [self.game, self.command, _moment(self.step)])))
        return Location(where, *self._explain())

    def _explain(self) -> tuple[list[str], list[Place]]:
        if self.index >= len(self.actual):
            return [f"the trace of {self.sides.actual} ends before this step"], self._places()
        if self.index >= len(self.expected):
            return [f"only the trace of {self.sides.actual} has this step"], self._places()
        ours, theirs = self.expected[self.index], self.actual[self.index]
        # A command that loads another game ends in another turn, which is a matter of state.
        if ours.label != theirs.label and not ours.phase == theirs.phase == COMMAND:
            return self._explain_order(ours, theirs)
        if ours.rng != theirs.rng and (ours.rng - theirs.rng) % SEED_LIMIT == 0:
            told = f"the dice's state is {self.sides.contrast(ours.rng, theirs.rng)}"
            return [told, "likely cause: it is not kept as an unsigned 32-bit number"], [
                places.DICE
            ]
        if not (ours.state and theirs.state):
            return self._explain_without_state(ours, theirs), self._places()
        if keys := _drifted_keys(ours, theirs):
            return self._explain_state(ours, theirs, keys)
        if ours.rng != theirs.rng:
            follows = self._next_where(state=True)
            then = f"; the state follows at {_moment(follows)}" if follows else ""
            told = f"the dice drifted before the state did: every other field still agrees{then}"
            return [told, self._count_draws(ours, theirs)], self._places()
        told = f"the state's checksum is {self.sides.contrast(ours.checksum, theirs.checksum)}"
        if ours.state == theirs.state:
            return [told, "the state itself agrees"], [places.CHECKSUM]
        return [told, "the fields agree, but not their order or layout"], [places.STATE]

    def _explain_order(self, ours: Step, theirs: Step) -> tuple[list[str], list[Place]]:
        steps = (
            f"{_moment(step)} of game {self.first_game + step.game}" for step in (ours, theirs)
        )
        told = f"the next step is {self.sides.contrast(*steps)}"
        phases = {ours.phase, theirs.phase}
        if COMMAND in phases and _FIRST_PHASE in phases and self._command_name in _PLAY_TURNS:
            cause = "likely cause: the command plays another number of turns"
            return [told, cause], [places.VIEWS["end"]]
        reordered = _phases_of(self.expected, ours) == _phases_of(self.actual, ours)
        if reordered and len(phases - {COMMAND}) > 1:
            return [told, "likely cause: the phases run in another order"], [places.TURN]
        return [told], [*self._places(), places.TRACE]

    def _explain_without_state(self, ours: Step, theirs: Step) -> list[str]:
        lines = [f"the state's checksum is {self.sides.contrast(ours.checksum, theirs.checksum)}"]
        if ours.rng == theirs.rng:
            lines.append("the state drifted before the dice did")
        else:
            lines.append(self._count_draws(ours, theirs))
        lacking = self.sides.actual if ours.state else self.sides.expected
        return [*lines, f"no field can be named: the trace of {lacking} has no state lines"]

    def _explain_state(
        self, ours: Step, theirs: Step, keys: list[str]
    ) -> tuple[list[str], list[Place]]:
        lines = describe_fields(self.sides, keys, ours.fields, theirs.fields)
        if self._loads:
            return lines, self._places()
        if ours.rng != theirs.rng:
            lines += ["the dice drifted in the same step", self._count_draws(ours, theirs)]
            return lines, self._places()
        follows = self._next_where(state=False)
        then = f"they follow at {_moment(follows)}" if follows else "they still agree"
        lines.append(f"the state drifted before the dice did: {then}")
        if (draws := self._draws(ours)) and draws > 1:
            lines.append(f"both drew {draws} times in this step")
        after = self.index + 1
        rejoins = self.expected[after : after + 1] == self.actual[after : after + 1] != []
        if rejoins and ours.phase != COMMAND:
            lines.append("the states agree again one step later: is work done in another phase?")
            return lines, [*self._places(), places.TURN]
        return lines, self._places()

    def _draws(self, step: Step) -> int | None:
        before = self.first_rng if self.opens_game else self.expected[self.index - 1].rng
        return None if before is None else draws_between(before, step.rng)

    def _count_draws(self, ours: Step, theirs: Step) -> str:
        extra, missing = draws_between(ours.rng, theirs.rng), draws_between(theirs.rng, ours.rng)
        states = self.sides.contrast(ours.rng, theirs.rng)
        if self._loads:
            return f"the dice's state is {states}"
        if not (extra or missing):
            return f"the dice's state is {states}, which no number of draws explains"
        cause = counted(extra, "extra draw") if extra else counted(missing or 0, "missing draw")
        draws = self._draws(ours), self._draws(theirs)
        counts = "" if None in draws else f"; this step's draws are {self.sides.contrast(*draws)}"
        return f"likely cause: {cause}{counts}"

    def _next_where(self, *, state: bool) -> Step | None:
        """The next step of this game at which the state, or else the dice, differ too."""
        for ours, theirs in zip(
            self.expected[self.index :], self.actual[self.index :], strict=False
        ):
            if ours.label != theirs.label or ours.game != self.step.game:
                return None
            if _drifted_keys(ours, theirs) if state else ours.rng != theirs.rng:
                return ours
        return None

    @property
    def _command_name(self) -> str:
        return self.command.name if self.command else ""

    @property
    def _loads(self) -> bool:
        """Then the dice come from a file, and nothing was drawn."""
        return self.step.phase == COMMAND and self._command_name == "load"

    def _places(self) -> list[Place]:
        if self.step.phase != COMMAND:
            return [places.PHASES.get(self.step.phase, places.TURN)]
        if self._loads and self.command and self.command.text in ("load 0", "load backup"):
            return [places.AUTOSAVE, places.READER]
        return [places.ACTIONS.get(self._command_name, places.COMMAND)]


def _phases_of(steps: list[Step], within: Step) -> set[str]:
    """Those that ran in the turn of `within`."""
    turn = (within.game, within.turn)
    return {step.phase for step in steps if (step.game, step.turn) == turn} - {COMMAND}


def _drifted_keys(ours: Step, theirs: Step) -> list[str]:
    keys = differing_keys(ours.fields, theirs.fields)
    return [key for key in keys if key != "rng" or ours.rng == theirs.rng]


def _moment(step: Step) -> str:
    return f"turn {step.turn}, phase {step.phase}"
