"""Copies data/ into every port."""
