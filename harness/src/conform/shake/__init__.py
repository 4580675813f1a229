"""Running a port in varied surroundings, and finding what its output depends on.

`variations` and `variables` say what can be varied, each as a change to a `stage.Stage`. `setups`
fits them to a port, `bench` runs one case under them, and `trial` judges it. On a difference,
`search` finds and confirms the cause, and `witness` finds the line that read it.
"""
