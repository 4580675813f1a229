# Every port has the same name and version.
# pins: cli.md#options
cosmos --version
