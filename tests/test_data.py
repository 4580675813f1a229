"""Each mistake that a person can make in data/ is refused, with its file and its key."""

import shutil

import pytest

from launchers import CHECKOUT
from tools.generate.render import load_context, render
from tools.generate.source import DataError


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(CHECKOUT / "data", tmp_path / "data")


def add_edition(data, number, text):
    (data / "editions").mkdir(exist_ok=True)
    (data / "editions" / f"{number}.toml").write_text(text, encoding="utf-8")


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def refusal(data):
    with pytest.raises(DataError) as raised:
        load_context(data)
    return str(raised.value)


def edition(data, number):
    return next(rules for rules in load_context(data)["editions"] if rules.number == number)


@pytest.mark.parametrize(
    "change",
    [
        "[tables.building.mine]\nprice = [15, 4, 0]",
        '[tables]\nbuilding = [{ id = "mine", price = [15, 4, 0] }]',
    ],
)
def test_an_edition_differs_from_its_base_only_as_it_says(data, change):
    add_edition(data, 70, f"base = 1\n{change}")
    add_edition(data, 700, "\ufeffbase = 70\r\n[constants]\r\neconomic_goal = 5000\r\n")
    first, last = edition(data, 1), edition(data, 700)
    assert first.tables["building"].rows[0]["price"] == [14, 4, 0]
    mine, *others = first.tables["building"].rows
    assert last.tables["building"].rows == [mine | {"price": [15, 4, 0]}, *others]
    assert last.constants == first.constants | {"economic_goal": 5000}


def test_messages_follow_the_constants_that_they_state(data):
    add_edition(data, 70, "base = 1\n[constants]\nboom_gas = 10\nboom_crystal = 10")
    add_edition(data, 71, "base = 70\n[constants]\nboom_crystal = 20")
    wording = load_context(data)["wording"]
    assert wording[1] == []
    assert [message.texts[0] for message in wording[70] + wording[71]] == [
        "A trade boom: {0} gains 10 gas and 10 crystal.",
        "A trade boom: {0} gains 10 gas and 20 crystal.",
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", '"base" must name an earlier edition'),
        ("base = 71", '"base" must name an earlier edition'),
        ("base = 1\n[constant]", 'no section "constant"; did you mean "constants"?'),
        ("base = 1\n[limits]\nmax_ships = 5", 'no section "limits"'),
        ("base = 1\nconstants = 5", '"constants" takes keys and values'),
        ("base = 1\nconstants.economic_gaol = 1", 'did you mean "economic_goal"?'),
        ("base = 1\nconstants.economic_goal = 0", '"economic_goal" takes whole numbers from 1'),
        ("base = 1\nconstants.economic_goal = 9.5", "not 9.5"),
        ("base = 1\nconstants.war_chance = true", "not True"),
        ("base = 1\nconstants.war_chance = 101", "from 0 to 100"),
        ("base = 1\nconstants.default_systems_least = 3", "a galaxy of 3 to 9 systems"),
        ("base = 1\nconstants.derelict_frigates = 3", "give it anew as [messages.news.derelict]"),
        ("base = 1\nlists.colony_price = [1, 2]", "a number for each of metal, gas, crystal"),
        ("base = 1\nlists.start_levels = [6, 0, 0, 0]", 'above the top_level of "mine"'),
        ("base = 1\nlists.planets_per_system_weights = [0, 0, 0]", "add up to 0"),
        ("base = 1\ntables.building.mines.turns = 1", 'no building "mines"'),
        ("base = 1\ntables.building.mine.cost = 1", 'building "mine": there is no field "cost"'),
        ("base = 1\ntables.news.war.sight = 'place'", "the same in every edition"),
        ("base = 1\ntables.unit.frigate.needs = 'lasers'", 'no tech "lasers"'),
        ("base = 1\ntables.unit.frigate.turns = 0", "at least one turn"),
        ("base = 1\ntables.unit.fort.damage = [9999, 1, 1, 1, 1]", "fit 32 bits"),
        ("base = 1\ntables.unit.cruiser.strength = 999", "fit 32 bits"),
        ("base = 1\ntables.tech.robotics.requires = ['mining']", "form a circle"),
        ("base = 1\ntables.tech.fusion.requires = 'mining'", '"requires" takes a list'),
        (
            "base = 1\ntables.tech.mining = { effect = 'ship_discount', amount = 90 }",
            "more than 100",
        ),
        ("base = 1\ntables.tactic.flak.roll = '4d4'", '"4d4" is not a roll'),
        ("base = 1\ntables.command.end.words = ['go']", 'word "go" appears twice'),
        ("base = 1\ntables.command.end.words = ['End']", "small letters"),
        ("base = 1\ntables.command.end.acts = 1", "takes true or false"),
        ("base = 1\nmessages.ending.bye.en = 'x'", 'no message "ending.bye"'),
        ("base = 1\nmessages.ending.goodbye.en = 'x'", "a text for each of en, de, es, bg"),
        (
            "base = 1\nmessages.status.turn = { en = 'a', de = 'a', es = 'a', bg = 'a' }",
            "status.turn.en has placeholders",
        ),
    ],
)
def test_a_wrong_edition_is_refused(data, text, complaint):
    add_edition(data, 70, text)
    said = refusal(data)
    assert said.startswith("editions/70.toml: ")
    assert complaint in said


@pytest.mark.parametrize("name", ["1", "02", "two"])
def test_an_edition_is_named_by_its_number(data, name):
    add_edition(data, name, "base = 1")
    assert f"editions/{name}.toml: its name must be a number" in refusal(data)


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("rules.toml", "[constants]", "[constants", "rules.toml: Expected"),
        ("rules.toml", "[settings]", "[settings]\nwarp = true", '"warp" must be false'),
        ("rules.toml", "Acamar ", "", "199 different names"),
        ("rules.toml", "Acamar ", "Betelgeuse ", '"Betelgeuse" is not at most 8'),
        ("rules.toml", 'id = "lab"', 'id = "mine"', 'building "mine" appears twice'),
        ("rules.toml", 'id = "lab"', 'id = "Lab 2"', "needs an id of small letters"),
        ("rules.toml", "\nevent = [", '\nevent = [{ id = "comet", weight = 0, from_turn = 1 },',
         'event "comet": "news" is missing'),
        ("rules.toml", "max_news = 60", "max_news = 61", "help.news in en must state max_news"),
        ("commands.toml", "command = [", 'command = [{ id = "warp" },', '[help] lacks "warp"'),
        ("messages/en.toml", 'mining = "', 'digging = "', '[tech] has no use for "digging"'),
        ("messages/en.toml", '{empire} is destroyed!', "Gone!", "news.eliminated needs 1"),
        ("messages/de.toml", "hält 4 Züge", "hält 5 Züge", "refusal.truce in de must state"),
        ("messages/es.toml", "  --plain ", "  --simple ", '"plain": usage.help in es.toml'),
        ("options.toml", 'needs = "arena"', 'needs = "arenas"', 'no option "arenas"'),
        ("options.toml", 'min = "min_systems"', 'min = "few"', 'no limit "few"'),
        ("options.toml", 'takes = "path"', 'takes = "file"', 'no kind of value "file"'),
        ("options.toml", "mode = true", "modes = true", 'no key "modes"'),
    ],
)  # fmt: skip
def test_a_wrong_file_is_refused(data, file, old, new, complaint):
    edit(data / file, old, new)
    assert complaint in refusal(data)


def test_messages_may_stand_in_any_order(data):
    def names_of_resources():
        text = render(data, "c/ui/catalogue_generated.c")["c/ui/catalogue_generated.c"]
        return text.partition("RESOURCE_MESSAGES")[2].partition("};")[0]

    before = names_of_resources()
    edit(data / "messages/en.toml", 'metal = "metal"\ngas = "gas"', 'gas = "gas"\nmetal = "metal"')
    assert names_of_resources() == before
    assert "MSG_RESOURCE_METAL, MSG_RESOURCE_GAS" in before
