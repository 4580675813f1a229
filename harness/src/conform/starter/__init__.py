"""What `conform init` does: read a folder's layout and some commands, and write a suite."""
