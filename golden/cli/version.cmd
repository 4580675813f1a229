# Every port has the same name and version.
# pins: cli.md#options
# edition: newest
cosmos --version
