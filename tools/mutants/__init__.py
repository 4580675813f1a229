"""Mutation testing of the golden cases."""
