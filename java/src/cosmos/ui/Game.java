package cosmos.ui;

import cosmos.rules.Galaxy;
import cosmos.rules.TablesGenerated.Fog;
import cosmos.rules.Turn;
import cosmos.rules.Victory;
import cosmos.rules.World;
import cosmos.save.Storage;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.Optional;

/** A person's game: the world, and what surrounds it while the program runs. */
public final class Game {
    final Screen screen;
    final Storage storage;

    /** Something happened that should stop {@code wait}. */
    boolean alerted;

    /** Slot 0 holds this game, so writing over it loses no other. */
    boolean ownsAutosave;

    byte[] origin = {};

    boolean finished;

    private final Turn.Observer observer;
    private final Optional<Fog> fog;
    private World world;

    /** The fog, if there is one, overrides that of every save. */
    public Game(Screen screen, Storage storage, Turn.Observer observer, Optional<Fog> fog) {
        this.screen = screen;
        this.storage = storage;
        this.observer = observer;
        this.fog = fog;
    }

    public World world() {
        return world;
    }

    /** The save that the world was loaded from. It is empty in a new game. */
    public byte[] origin() {
        return origin;
    }

    public boolean isFinished() {
        return finished;
    }

    public void startGame(long seed, Galaxy.Sizes sizes) {
        enterWorld(World.createWorld(seed, sizes, true));
        Status status = new Status(this);
        status.showWelcome();
        new Saving(this).mentionUnfinishedGame();
        status.showStatus();
    }

    void enterWorld(World entered) {
        world = entered;
        world.journal.fog = fog.orElse(world.journal.fog);
        News.subscribeAlerts(this);
        new News(this).subscribeNews();
    }

    void advanceTurns(int turns, boolean autopilot) {
        alerted = false;
        for (int played = 0; played < turns && !Victory.isOver(world); played++) {
            if (alerted && !autopilot) {
                screen.say(Message.INPUT_INTERRUPTED);
                break;
            }
            Turn.playTurn(world, autopilot, observer);
        }
        new Saving(this).autosave();
        new Status(this).showStatus();
    }
}
