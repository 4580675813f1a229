# Every kind of answer in edition 2, under fog.
# pins: protocol.md#the-protocol-for-programs, protocol.md#every-answer, protocol.md#refusals, protocol.md#the-answer-to-a-forecast
# edition: 2
cosmos --edition=2 --seed=7 --memory-saves --systems=8 --json --fog=explore --lang=de --color=always < json.in
