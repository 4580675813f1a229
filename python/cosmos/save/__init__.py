"""Worlds to text and back. Files are reached only through a given storage."""
