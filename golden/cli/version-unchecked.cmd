# --version is answered before any conflict or need, and is not translated.
# edition: newest
# pins: cli.md#reading-the-arguments
cosmos --load=a.sav --seed=1 --format=csv --verify-save --version --lang=bg
