# Every port has the same name and version.
cosmos --version
