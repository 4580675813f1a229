"""The exercises. No answer is stored: each is judged by running the C reference."""

from cosmos_site.exercises import arena, games, probes, programs, simulations
from cosmos_site.exercises.judging import Exercise

EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise
    for exercise in (
        probes.GALAXY,
        games.ECONOMY,
        probes.BATTLES,
        simulations.AI,
        simulations.TURN,
        games.VICTORY,
        games.SAVES,
        simulations.BALANCE,
        probes.DRIFT,
        arena.DOCTRINES,
        programs.EDITIONS,
        programs.DETERMINISM,
    )
}
