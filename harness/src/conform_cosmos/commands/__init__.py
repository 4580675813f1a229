"""Further `conform` commands, one module each; see `conform.extensions`."""
