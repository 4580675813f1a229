"""How an action says no.

Invariant: a `check_` function returns the reason or None, and the action itself raises it.
Specification: docs/spec/rules.md, "Actions".
"""

from cosmos.rules.tables_generated import Refusal


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def raise_if(refusal: Refusal | None) -> None:
    if refusal:
        raise RefusedError(refusal)
