"""The commands for research, diplomacy and doctrines.

Where an action publishes a fact, the news is its only confirmation.
"""

from cosmos.core.ids import ids_of
from cosmos.rules.diplomacy import at_war, declare_war, propose_peace
from cosmos.rules.tables_generated import Command, Rejection, Tech
from cosmos.rules.tech import aim_research, research_turns, techs_on_the_way, turns_to_goal
from cosmos.save.slots import Slot
from cosmos.ui.arguments import Arguments
from cosmos.ui.doctrines import compile_file, show_doctrine
from cosmos.ui.game import Game
from cosmos.ui.handlers import handles
from cosmos.ui.research import show_tech
from cosmos.ui.screen import listed
from cosmos.ui.slots import BadFileError
from cosmos.ui.targets import read_empire


@handles(Command.RESEARCH)
def _research(game: Game, arguments: Arguments) -> None:
    if not arguments:
        show_tech(game.view)
        return
    screen, view, world, player = game.screen, game.view, game.world, game.world.player
    progress = player.progress
    arguments.join()
    aim_research(world, arguments.one_of(Tech))
    if (goal := world.research_goal) is not None:
        way = listed(ids_of(techs_on_the_way(world, player, goal)))
        screen.say("orders.goal", view.name_of(goal), way, turns_to_goal(world, goal))
    if (tech := player.researching) is not None:
        screen.say("research.started", view.name_of(tech), research_turns(world, player, tech))
    if player.progress < progress:
        screen.say("research.head_start", world.edition.stargate_head_start)


@handles(Command.WAR)
def _war(game: Game, arguments: Arguments) -> None:
    world = game.world
    at_peace = [rival for rival in world.rivals if not at_war(world.player, rival)]
    declare_war(world, world.player, read_empire(game, arguments, at_peace))


@handles(Command.PEACE)
def _peace(game: Game, arguments: Arguments) -> None:
    world = game.world
    enemies = [rival for rival in world.rivals if at_war(world.player, rival)]
    propose_peace(world, world.player, read_empire(game, arguments, enemies))


@handles(Command.DOCTRINE)
def _doctrine(game: Game, arguments: Arguments) -> None:
    if not arguments:
        show_doctrine(game.view)
    elif arguments.take("off"):
        game.world.doctrine = None
        game.screen.say("doctrine.none")
    else:
        path = arguments.word()
        reading = game.storage.read_slot(Slot.NAMED, path)
        try:
            game.world.doctrine = compile_file(game.screen, path, reading)
        except BadFileError as error:
            game.answer.refuse(Rejection.BAD_DOCTRINE)
            game.screen.print_line(str(error))
            game.screen.say("doctrine.unchanged")
        else:
            game.screen.say("doctrine.set")
