# The usage text. It comes before --version, and before any conflict.
cosmos --version --galaxy --battle --help
