# A galaxy has at least 8 systems.
cosmos --galaxy --systems=7
