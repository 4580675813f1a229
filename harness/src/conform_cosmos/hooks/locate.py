"""`conform run` locates its first failure. This lives in `conform.locate.cases`."""

from conform.locate.cases import explain_failure

__all__ = ["explain_failure"]
