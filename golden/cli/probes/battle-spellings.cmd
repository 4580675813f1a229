# A long comment is neither wrapped nor cut. Numbers may have leading zeros, and a refusal is
# translated.
# pins: cli.md#probes, cli.md#--battle, text.md#numbers
cosmos --battle --lang=de < battle-spellings.in
