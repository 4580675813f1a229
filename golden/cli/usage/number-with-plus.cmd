# A number is only digits, here refused in Spanish.
# pins: cli.md#the-command-line, cli.md#complaints, cli.md#reading-the-arguments
cosmos --lang=es --simulate=+5
