"""Differential fuzzing for any suite: kinds of input, the rounds, shrinking and triage."""
