"""Faults planted in copies of the ports, to show that the harness catches and locates them."""
