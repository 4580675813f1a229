"""The lab: the page on which a learner edits the JavaScript or Python port and runs cases on it."""
