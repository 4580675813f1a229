"""Ways to present a run. Text that came from a port or a case stays text in all of them."""
