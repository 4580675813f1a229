# A number is only digits, here refused in Spanish.
cosmos --lang=es --simulate=+5
