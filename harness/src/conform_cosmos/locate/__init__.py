"""Finding where a port first parts from the reference. `search.locate` is the way in."""
