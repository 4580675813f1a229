package cosmos.ui;

import cosmos.rules.Setup;
import cosmos.rules.TablesGenerated.Command;
import cosmos.rules.TablesGenerated.Fog;
import cosmos.rules.TablesGenerated.Rejection;
import cosmos.rules.Turn;
import cosmos.rules.Victory;
import cosmos.rules.World;
import cosmos.save.Fault;
import cosmos.save.Journal;
import cosmos.save.Reader;
import cosmos.save.Save;
import cosmos.save.Storage;
import cosmos.ui.CatalogueGenerated.Message;

import java.util.Optional;

/** A person's game: the world, and what surrounds it while the program runs. */
public final class Game {
    private final Screen screen;
    private final Storage storage;
    private final Turn.Observer observer;
    private final Optional<Fog> fog;
    private final boolean json;
    private final Answer answer = new Answer();
    private final Undo undo = new Undo();

    private Scene scene;
    private Alerts alerts;
    private byte[] origin = {};
    private boolean ownsAutosave;
    private boolean finished;

    /** The fog, if there is one, overrides that of every save. */
    public Game(
            Screen screen,
            Storage storage,
            Turn.Observer observer,
            Optional<Fog> fog,
            boolean json) {
        this.json = json;
        this.screen = screen;
        this.storage = storage;
        this.observer = observer;
        this.fog = fog;
    }

    public void startGame(Setup setup) {
        enter(new Save(setup.createWorld(), new Journal()));
        Status status = new Status(scene);
        status.showWelcome();
        new SlotList(screen).mentionUnfinishedGame(storage);
        status.showStatus();
    }

    /** Leaves the game as it was if the file is refused. */
    void load(byte[] file) throws Fault {
        enter(Reader.readSave(file));
        origin = file;
        undo.forget();
    }

    private void enter(Save save) {
        if (fog.isPresent()) {
            save.journal().setFog(fog.get());
        }
        screen.setEdition(save.world().edition());
        scene = new Scene(screen, answer, save.world(), save.journal());
        alerts = new Alerts(scene);
        new Reporter(scene).subscribeNews();
    }

    /** Without autopilot it stops early after a turn that raised an alert. */
    void playTurns(int turns, boolean autopilot) {
        undo.forget();
        alerts.clear();
        for (int played = 0; played < turns && !Victory.isOver(world()); played++) {
            if (played > 0 && !autopilot && alerts.shouldStop()) {
                screen.say(Message.INPUT_INTERRUPTED);
                break;
            }
            Turn.playTurn(world(), autopilot, observer);
        }
    }

    Undo undo() {
        return undo;
    }

    void undoLastOrder() throws Mistake {
        Undo.PastOrder order = undo.takeLast();
        enter(order.before());
        screen.say(Message.ORDERS_UNDONE, Screen.quoted(order.command()));
    }

    boolean answersInJson() {
        return json;
    }

    /** Under {@code --json}, the answer takes the place of all that was to be shown. */
    void finishAnswer(Command command) {
        if (json) {
            JsonObject turnAndVictory =
                    new JsonObject()
                            .put("turn", world().turn())
                            .put("victory", new Dump(scene).dumpVictory());
            screen.clearScreen();
            screen.printLine(answer.toJson(command, turnAndVictory).toString());
        }
        answer.clear();
    }

    public void answerStart() {
        if (json) {
            new Protocol(scene).addStateToAnswer();
        }
        finishAnswer(null);
    }

    /** For a line that could not be read as a command. */
    public void skipLine(Rejection code, Message excuse) {
        new Mistake(code, excuse).explain(scene);
        finishAnswer(null);
    }

    Screen screen() {
        return screen;
    }

    Storage storage() {
        return storage;
    }

    Scene scene() {
        return scene;
    }

    public World world() {
        return scene.world();
    }

    /** The save that the world was loaded from. It is empty in a new game. */
    public byte[] origin() {
        return origin;
    }

    /** Whether slot 0 holds this game, so that writing over it loses no other. */
    boolean ownsAutosave() {
        return ownsAutosave;
    }

    void setOwnsAutosave(boolean owns) {
        ownsAutosave = owns;
    }

    public boolean isFinished() {
        return finished;
    }

    void quit() {
        screen.say(Message.ENDING_GOODBYE);
        finished = true;
    }
}
