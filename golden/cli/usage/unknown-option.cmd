# An unknown option is quoted without its escapes. Names are not cut short.
cosmos '--see=[31m7'
