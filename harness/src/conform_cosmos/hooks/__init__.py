"""Additions to the report of `conform run`, which `conform_cosmos.extension` calls."""
