# Each kind of reason in Bulgarian.
# pins: saves.md#the-document, cli.md#--verify-save-file
cosmos --lang=bg --verify-save clean.sav absent.sav utf16.sav header.sav encoding.sav shape.sav repeated.sav version.sav missing.sav checksum.sav value.sav
