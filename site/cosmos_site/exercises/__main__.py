"""`exercise NAME ANSWER` ends with 0 if right, 1 if wrong and 2 if it cannot be judged."""

import sys
import textwrap

from cosmos_site.exercises import EXERCISES
from cosmos_site.exercises.judging import Exercise, NotYetError, UnusableError
from cosmos_site.workshop import commands

RIGHT, WRONG, UNUSABLE = range(3)


def usage(exercise: Exercise) -> str:
    return f"exercise {exercise.name} {exercise.answer}"


def judge(name: str, words: list[str]) -> str:
    if name not in EXERCISES:
        raise UnusableError(f"no exercise is named {name!r}; they are: {', '.join(EXERCISES)}")
    exercise = EXERCISES[name]
    if len(words) != len(exercise.answer.split()):
        raise UnusableError(f"usage: {usage(exercise)}\n\n{textwrap.fill(exercise.task, 80)}")
    return exercise.check(*words)


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] in ("-h", "--help"):
        print("Checks your answer to a lesson's exercise. With only a name, it tells the task.\n")
        print("\n".join(f"  {usage(exercise)}" for exercise in EXERCISES.values()))
        print(f"\n{commands.USAGE}")
        return RIGHT if arguments else UNUSABLE
    if arguments[0] in commands.COMMANDS:
        return commands.main(arguments)
    try:
        print(f"Right: {judge(arguments[0], arguments[1:])}")
    except NotYetError as error:
        print(f"Not yet: {error}")
        return WRONG
    except UnusableError as error:
        print(f"exercise: {error}", file=sys.stderr)
        return UNUSABLE
    return RIGHT


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
