"""The kinds of generated input. Every module here is one, found by its place, and defines:

STAGE                 the golden stage of the cases that it finds
generate(source)      yields `Invocation`s, drawing only on `source.random` and `source.ask`
narrow(shrinker)      optional: cuts that only this kind knows, tried before the general ones
"""
