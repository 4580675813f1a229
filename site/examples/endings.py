"""Two judges follow the same description: the Stargate wins, and so does producing 100."""

# The name, whether it knows the Stargate, and what it has produced.
EMPIRES = [("Terran", False, 104), ("Orion", True, 60)]


def by_empire() -> str:
    return next(name for name, stargate, made in EMPIRES if stargate or made >= 100)


def by_ending() -> str:
    scientists = [name for name, stargate, _ in EMPIRES if stargate]
    producers = [name for name, _, made in EMPIRES if made >= 100]
    return (scientists + producers)[0]


print("empire by empire:", by_empire())
print("ending by ending:", by_ending())
