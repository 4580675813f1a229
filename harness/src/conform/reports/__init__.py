"""Ways to present verdicts. Text that came from a port or a case stays text in all of them.

A command fills a `model.Report` and hands it to `publishing`; every other module here is one view.
"""
