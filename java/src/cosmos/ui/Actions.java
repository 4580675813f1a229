package cosmos.ui;

import cosmos.rules.TablesGenerated.Rejection;
import cosmos.rules.TablesGenerated.Technology;
import cosmos.save.Storage;
import cosmos.ui.CatalogueGenerated.Message;

/** Research, diplomacy and doctrines. Where an action publishes a fact, the news confirms it. */
final class Actions extends Handlers {
    Actions(Scene scene, Arguments arguments) {
        super(scene, arguments);
    }

    void research() throws Mistake {
        if (arguments.isEmpty()) {
            new Research(scene).showTech();
            return;
        }
        int before = player.progress();
        arguments.join();
        if (!accepted(research.aimResearch(arguments.takeChoice(Choice.TECHS)))) {
            return;
        }
        if (world.researchGoal().isPresent()) {
            Technology goal = world.researchGoal().get();
            screen.say(
                    Message.ORDERS_GOAL,
                    names.techName(goal),
                    Screen.listed(research.techsOnTheWay(goal)),
                    research.turnsToGoal(goal));
        }
        Technology project = player.researching().orElseThrow();
        screen.say(
                Message.RESEARCH_STARTED, names.techName(project), research.researchTurns(project));
        if (player.progress() < before) {
            screen.say(Message.RESEARCH_HEAD_START, edition.stargateHeadStart());
        }
    }

    void war() throws Mistake {
        accepted(
                diplomacy.declareWar(
                        targets.takeEmpire(
                                other ->
                                        other != player
                                                && other.isAlive()
                                                && !diplomacy.atWar(other))));
    }

    void peace() throws Mistake {
        accepted(diplomacy.proposePeace(targets.takeEmpire(world.livingEnemies(player)::contains)));
    }

    void doctrine(Storage storage) throws Mistake {
        Doctrines doctrines = new Doctrines(screen, edition);
        if (arguments.isEmpty()) {
            doctrines.showDoctrine(world.doctrine());
        } else if (arguments.takeIf(Doctrines.OFF)) {
            world.setDoctrine(null);
            screen.say(Message.DOCTRINE_NONE);
        } else {
            String path = arguments.takeWord();
            try {
                world.setDoctrine(doctrines.compileFile(path, storage.readNamed(path)));
                screen.say(Message.DOCTRINE_SET);
            } catch (Doctrines.Refused refusal) {
                screen.printLine(refusal.getMessage());
                throw new Mistake(Rejection.BAD_DOCTRINE, Message.DOCTRINE_UNCHANGED);
            }
        }
    }
}
