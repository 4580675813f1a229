"""Differential testing: fresh input for the reference and each port, shrunk when they differ."""
