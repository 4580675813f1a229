"""Epic Cosmos's hooks. Each imports its work when it is called, so a run pays for no other."""

from conform.results import Result, Run


def conform_commands() -> dict[str, str]:
    """The commands that only this game has."""
    names = ("fuzz", "locate", "new-port", "show")
    return {name: f"conform_cosmos.commands.{name.replace('-', '_')}" for name in names}


def conform_explain_failure(run: Run, result: Result) -> str | None:
    """Locate a run's first failure."""
    from conform_cosmos.hooks.locate import explain_failure

    return explain_failure(run, result)


def conform_summarize(run: Run) -> str | None:
    """Tell the author of an unfinished port what to do next."""
    from conform_cosmos.hooks.progress import summarize

    return summarize(run)
