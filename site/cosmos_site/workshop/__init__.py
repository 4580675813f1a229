"""Exercises in code: a working copy of a real port, with a function emptied or a fault planted."""
