package cosmos.ui;

import cosmos.core.Named;
import cosmos.rules.TablesGenerated.Command;

import java.util.ArrayList;
import java.util.List;

/** How the command being carried out has fared, for {@code --json}. */
final class Answer {
    /** The first one, or null. */
    private Named refusal;

    private boolean partlyDone;
    private boolean autosaveFailed;
    private boolean hasState;
    private final List<JsonObject> published = new ArrayList<>();
    private JsonObject members = new JsonObject();

    void refuse(Named reason) {
        if (refusal == null) {
            refusal = reason;
        }
    }

    /** A command of which one order was carried out counts as done. */
    void noteOrderDone() {
        partlyDone = true;
    }

    boolean isPartlyDone() {
        return partlyDone;
    }

    void noteAutosaveFailed() {
        autosaveFailed = true;
    }

    void publish(JsonObject news) {
        published.add(news);
    }

    void put(String name, Object value) {
        members.put(name, value);
    }

    /** The state takes the place of the turn and the victory, which it holds too. */
    void putState(JsonObject state) {
        members.putAll(state);
        hasState = true;
    }

    /** The command is null if the line named none. */
    JsonObject toJson(Command command, JsonObject turnAndVictory) {
        boolean done = refusal == null || partlyDone;
        JsonObject json = new JsonObject().put("ok", done);
        if (!done) {
            json.put("refusal", refusal);
        }
        json.put("command", command).put("published", published);
        if (autosaveFailed) {
            json.put("autosave_failed", true);
        }
        return (hasState ? json : json.putAll(turnAndVictory)).putAll(members);
    }

    void clear() {
        refusal = null;
        partlyDone = false;
        autosaveFailed = false;
        hasState = false;
        published.clear();
        members = new JsonObject();
    }
}
