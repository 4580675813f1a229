"""The search: from outcomes to traces, and from traces to states, each on as little as it can."""

from dataclasses import replace

from conform.causes import name_causes
from conform.errors import ConformError
from conform.execute import Conditions
from conform.findings import describe_fault
from conform.locate.location import Agreement
from conform.outcome import Fault, Outcome
from conform.progress import Progress
from conform.visible import decode
from conform_cosmos.duel import Duel
from conform_cosmos.invocation import Invocation
from conform_cosmos.locate import places
from conform_cosmos.locate.arena import Fight, locate_in_arena, locate_in_moves
from conform_cosmos.locate.drift import Drift
from conform_cosmos.locate.fields import describe_fields, differing_keys, parse_fields
from conform_cosmos.locate.location import Location, Sides, counted
from conform_cosmos.locate.probes import locate_in_probe
from conform_cosmos.locate.script import commands_of
from conform_cosmos.locate.simulations import Games, first_differing_game
from conform_cosmos.locate.text import (
    USAGE_STATUS,
    command_at_difference,
    is_sitting,
    locate_in_text,
)
from conform_cosmos.locate.trace import Step, first_parting, parse_trace

# Beyond this many games, only the first whose final state differs is traced.
GAMES_TRACED = 12
_TRACE = "conform-trace.txt"
_AFTER_A_CRASH = Conditions(files_after_fault=True)
_DRAWS_CHECKED = 200


def locate(duel: Duel, invocation: Invocation) -> Location | None:
    """Where the port first parts from the reference; `None` if neither output nor trace does."""
    found = search(duel, invocation)
    return found if isinstance(found, Location) else None


def search(duel: Duel, invocation: Invocation) -> Location | Agreement:
    """Where the port first parts from the reference, or else what was compared."""
    with Progress("locate, runs", None) as progress:
        if invocation.number("simulate") > GAMES_TRACED:
            # Most faults show in the first games, and a slow port takes long over all of them.
            opening = invocation.with_option("simulate", GAMES_TRACED).without(
                "trace", "trace-state"
            )
            early = _Search(duel, opening.with_option("format", "csv"), progress)
            if early.differs and (found := early.location()) and found.narrowed:
                return found
        whole = _Search(duel, invocation, progress)
        return whole.location() or Agreement(", ".join([*whole.compared, "the output"]))


def locate_without_reference(
    sides: Sides, invocation: Invocation, expected: Outcome, actual: Outcome
) -> Location | None:
    """As far as two outcomes show it. `None` for a game that wrote no trace."""
    options = invocation.options
    if _fights(invocation, expected, actual):
        found = locate_in_moves(sides, Fight(invocation, 0), expected, actual)
        return found or locate_in_text(sides, invocation, expected, actual)
    if not _plays(invocation, expected):
        return _outside_games(sides, invocation, expected, actual)
    if actual.fault or (name := options.get("trace", "")) not in expected.files:
        return None
    ours, theirs = (parse_trace(each.files.get(name, b"")) for each in (expected, actual))
    if not theirs or (index := first_parting(ours, theirs)) is None:
        text = locate_in_text(sides, invocation, expected, actual)
        return text and (_only_text(text, len(ours)) if theirs else text)
    seed = Games(invocation, 0, 0).seed if "simulate" in options else None
    commands = commands_of(invocation, expected.stdout)
    return Drift(sides, ours, theirs, index, commands, first_seed=seed).location()


def _plays(invocation: Invocation, expected: Outcome) -> bool:
    options = invocation.options
    asks = "help" in options or "version" in options
    plays = is_sitting(invocation) or ("simulate" in options and not asks)
    return plays and expected.status != USAGE_STATUS and bool(expected.stdout)


def _fights(invocation: Invocation, expected: Outcome, actual: Outcome) -> bool:
    """Whether both ran an arena, and it is not its spelling that differs."""
    options = invocation.options
    asked = "arena" in options and not {"help", "version"} & options.keys()
    ended = expected.status == actual.status == 0 and not actual.fault
    return asked and ended and not name_causes(expected.stdout, actual.stdout)


def _outside_games(
    sides: Sides, invocation: Invocation, expected: Outcome, actual: Outcome
) -> Location | None:
    found = None if actual.fault else locate_in_probe(sides, invocation, expected, actual)
    return found or locate_in_text(sides, invocation, expected, actual)


def _only_text(text: Location, steps: int, scope: str = "") -> Location:
    told = f"the state agrees and only the text differs: {counted(steps, 'step')} traced{scope}"
    return replace(text, details=[told, *text.details])


class _Search:
    def __init__(self, duel: Duel, invocation: Invocation, progress: Progress) -> None:
        self._duel = duel
        self._invocation = invocation
        self._progress = progress
        self._sides = Sides.of(duel.reference, duel.port)
        self._expected, self._actual = duel.run(invocation)
        # A port that hung or flooded would only do so for longer.
        if self._actual.fault not in (Fault.TIMEOUT, Fault.FLOOD):
            self._duel = duel.with_wide_limits()
        self.compared: list[str] = []

    @property
    def differs(self) -> bool:
        return self._expected != self._actual

    def location(self) -> Location | None:
        if self._expected.fault:
            return Location(
                "the reference did not end well", describe_fault(self._expected).lines()
            )
        if self._actual.fault in (Fault.TIMEOUT, Fault.FLOOD) and not is_sitting(self._invocation):
            return self._text()
        if _fights(self._invocation, self._expected, self._actual):
            return self._in_arena()
        if not _plays(self._invocation, self._expected):
            found = _outside_games(self._sides, self._invocation, self._expected, self._actual)
            if found and found.places == [places.GALAXY]:
                return _rooted(found, self._probe(self._dice_probe(self._invocation)))
            return found
        return self._in_sitting() if is_sitting(self._invocation) else self._in_simulation()

    def _in_arena(self) -> Location | None:
        return locate_in_arena(self._duel, self._invocation) or self._text()

    def _in_sitting(self) -> Location | None:
        invocation = self._invocation
        commands = commands_of(invocation, self._expected.stdout)
        ours, theirs = self._trace(invocation, with_state=False)
        if (index := first_parting(ours, theirs)) is None:
            self.compared.append(counted(len(ours), "traced step"))
            # With no step, the trace says nothing of the state that the first screen shows.
            start = self._start(invocation) if self.differs and not ours else None
            return start or self._text_after(len(ours))
        drift = Drift(self._sides, ours, theirs, index, commands)
        if drift.command and drift.command.line:
            invocation = invocation.with_lines(invocation.lines[: drift.command.line])
        drift = self._with_state(drift, invocation)
        location = self._explain(drift, invocation)
        told = command_at_difference(self._invocation, self._expected, self._actual)
        if told and drift.command and told.number < drift.command.number:
            return location.and_also(f"the text alone differs earlier, at {told}")
        return location

    def _in_simulation(self) -> Location | None:
        whole = self._invocation
        if "jobs" in whole.options and (text := self._text()) and self._agrees_on_one_thread():
            told = f"without `--jobs`, {self._sides.actual} agrees: do its threads share state?"
            return Location(text.where, [*text.details, told], [places.SIMULATE])
        games = Games(whole, 0, min(whole.number("simulate"), GAMES_TRACED))
        game, scope = None, ""
        if games.end < whole.number("simulate") or self._port_died:
            scope = ", and every game ends in the same state"
            if (game := first_differing_game(self._duel, whole)) is not None:
                games = Games.up_to(whole, game)
            self._progress.advance()
        ours, theirs = self._trace(games.invocation, with_state=False)
        agrees_so_far = first_parting(ours[: len(theirs)], theirs) is None
        if self._port_died and game is not None and agrees_so_far:
            return self._death_in(games)
        if (index := first_parting(ours, theirs)) is None:
            if game is not None:
                return self._only_in_company(games, len(ours))
            self.compared.append(f"every step of {counted(games.end, 'game')}")
            self.compared += [f"the final state of all {whole.number('simulate')}"] if scope else []
            return self._text_after(len(ours), scope)
        drift = Drift(self._sides, ours, theirs, index, [], games.first, games.seed)
        games = Games.up_to(whole, min(games.first + drift.step.game, games.end - 1))
        drift = self._with_state(drift, games.invocation, games)
        return replace(self._explain(drift, games.invocation), narrowed=games.invocation)

    def _only_in_company(self, games: Games, steps: int) -> Location:
        """The game's row differs in the whole simulation, but its steps agree in a short one."""
        seed = Games(games.whole, games.end - 1, games.end).seed
        details = [
            "its final state differs in the output of `--format=csv`",
            f"simulated apart from the earlier games, its steps agree: {steps} traced",
        ]
        return Location(f"game {games.end - 1} (seed {seed})", details, [places.SIMULATE])

    def _agrees_on_one_thread(self) -> bool:
        expected, actual = self._run(self._invocation.without("jobs"))
        return expected == actual

    def _death_in(self, games: Games) -> Location:
        """A simulation's trace is written in blocks, so its end does not show the fatal step."""
        seed = Games(games.whole, games.end - 1, games.end).seed
        where = (
            f"game {games.end - 1} (seed {seed}), the first that {self._sides.actual} cannot finish"
        )
        return Location(where, self._ending(), narrowed=games.invocation)

    def _with_state(self, drift: Drift, narrowed: Invocation, games: Games | None = None) -> Drift:
        ours, theirs = self._trace(narrowed, with_state=True)
        if not theirs or (index := first_parting(ours, theirs)) is None:
            return drift
        drift = replace(drift, expected=ours, actual=theirs, index=index)
        return replace(drift, first_game=games.first, first_seed=games.seed) if games else drift

    def _explain(self, drift: Drift, invocation: Invocation) -> Location:
        """A fault in the dice, the galaxy or the start shows in a trace only later."""
        if not drift.actual:
            text = self._text() or Location("the trace", [])
            told = f"{self._sides.actual} wrote no trace line, so the state cannot be compared"
            return replace(text.and_also(told), places=text.places or [places.TRACE])
        if self._port_died and drift.index >= len(drift.actual):
            where = f"{drift.command or drift.game}, which {self._sides.actual} cannot finish"
            return Location(where, self._ending())
        galaxy = _galaxy_of(drift, invocation)
        root = self._probe(self._dice_probe(galaxy))
        if root is None and "seed" in galaxy.options:
            expected, actual = self._run(galaxy)
            root = locate_in_probe(self._sides, galaxy, expected, actual)
            rng = parse_fields(decode(expected.stdout).split("\n")).get("rng", "")
            if rng.isdecimal() and "load" not in invocation.options:
                drift = replace(drift, first_rng=int(rng))
        if root is None and drift.opens_game:
            root = self._start(invocation if is_sitting(invocation) else galaxy.without("galaxy"))
        return _rooted(drift.location(), root)

    def _start(self, sitting: Invocation) -> Location | None:
        """`quit` changes nothing, so its step holds the state before the first turn."""
        ours, theirs = self._trace(replace(sitting, stdin=b"quit\n"), with_state=True)
        if not (ours and theirs and theirs[0].state) or "replay" in sitting.options:
            return None
        expected, actual = ours[0].fields, theirs[0].fields
        if not (keys := differing_keys(expected, actual)):
            return None
        details = describe_fields(self._sides, keys, expected, actual)
        place = places.READER if "load" in sitting.options else places.SET_UP
        return Location("the state before anything is played", details, [place, places.STATE])

    def _text(self) -> Location | None:
        return locate_in_text(self._sides, self._invocation, self._expected, self._actual)

    def _text_after(self, steps: int, scope: str = "") -> Location | None:
        text = self._text()
        if text is None or self._actual.fault:
            return text
        if is_sitting(self._invocation) and "seed" in self._invocation.options:
            # Names and lanes are on the screen but not in the state.
            text = _rooted(text, self._probe(_galaxy_probe(self._invocation)))
            if text.places == [places.GALAXY]:
                return text
        return _only_text(text, steps, scope) if steps else text

    @property
    def _port_died(self) -> bool:
        return self._actual.fault is not None or self._actual.status != self._expected.status

    def _ending(self) -> list[str]:
        if self._actual.fault:
            return describe_fault(self._actual).lines()
        statuses = self._sides.contrast(self._expected.status, self._actual.status)
        excerpt = describe_fault(self._actual).excerpt
        return [f"the exit status is {statuses}", *(f"| {line}" for line in excerpt)]

    def _dice_probe(self, seeded: Invocation) -> Invocation:
        return Invocation((f"--seed={Games(seeded, 0, 0).seed}", f"--rng={_DRAWS_CHECKED}"))

    def _probe(self, probe: Invocation) -> Location | None:
        return locate_in_probe(self._sides, probe, *self._run(probe))

    def _run(self, invocation: Invocation) -> tuple[Outcome, Outcome]:
        outcomes = self._duel.compared(invocation)
        self._progress.advance()
        return outcomes

    def _trace(self, invocation: Invocation, *, with_state: bool) -> tuple[list[Step], list[Step]]:
        traced = invocation.without("trace-state").with_option("trace", _TRACE)
        expected, actual = self._duel.compared(
            traced.with_option("trace-state") if with_state else traced, _AFTER_A_CRASH
        )
        self._progress.advance()
        if _TRACE not in expected.files:
            raise ConformError(f"cannot compare: {self._sides.expected} wrote no trace")
        ours, theirs = (parse_trace(each.files.get(_TRACE, b"")) for each in (expected, actual))
        if "simulate" in traced.options and len({s.game for s in ours}) < traced.number("simulate"):
            raise ConformError(f"cannot compare: the trace of {self._sides.expected} lacks a game")
        return ours, theirs


def _galaxy_probe(invocation: Invocation) -> Invocation:
    options = invocation.options
    names = [name for name in ("seed", "systems", "empires") if name in options]
    return Invocation(("--galaxy", *(f"--{name}={options[name]}" for name in names)))


def _galaxy_of(drift: Drift, invocation: Invocation) -> Invocation:
    if "simulate" in invocation.options:
        seed = Games(invocation, drift.step.game, 0).seed
        return _galaxy_probe(invocation.with_option("seed", seed))
    fields = drift.step.fields
    if "seed" in fields and fields["seed"] != invocation.options.get("seed"):
        # A save rebuilds its galaxy from these three.
        sizes = (f"--{name}={fields.get(name)}" for name in ("seed", "systems", "empires"))
        return Invocation(("--galaxy", *sizes))
    return _galaxy_probe(invocation)


def _rooted(symptom: Location, root: Location | None) -> Location:
    return root.and_also(f"it first shows at {symptom.where}") if root else symptom
