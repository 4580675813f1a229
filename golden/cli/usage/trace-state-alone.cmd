# --trace-state belongs to --trace.
cosmos --simulate=1 --trace-state
