"""Additions to the report of `conform run`, one module each; see `conform.extensions`."""
