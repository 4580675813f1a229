"""How fast is it? `make bench`; docs/speed.md gives the method."""
