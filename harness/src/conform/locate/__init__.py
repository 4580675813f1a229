"""Finding where a port first parts from the reference, in any suite."""
