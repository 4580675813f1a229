package cosmos.ui;

import cosmos.rules.Diplomacy;
import cosmos.rules.Economy;
import cosmos.rules.Edition;
import cosmos.rules.Empire;
import cosmos.rules.Forecast;
import cosmos.rules.Galaxy;
import cosmos.rules.Sight;
import cosmos.rules.Tech;
import cosmos.rules.Victory;
import cosmos.rules.World;
import cosmos.save.Journal;

/** A world as the player is shown it, with the rules to ask: what every screen starts from. */
abstract class View {
    protected final Scene scene;
    protected final Screen screen;
    protected final World world;
    protected final Edition edition;
    protected final Galaxy galaxy;
    protected final Journal journal;
    protected final Empire player;
    protected final Names names;
    protected final Sight sight;
    protected final Forecast forecast;
    protected final Economy economy;
    protected final Tech research;
    protected final Diplomacy diplomacy;
    protected final Victory victory;

    View(Scene scene) {
        this.scene = scene;
        screen = scene.screen();
        world = scene.world();
        journal = scene.journal();
        edition = world.edition();
        galaxy = world.galaxy();
        player = world.player();
        names = new Names(scene);
        sight = scene.sight();
        forecast = new Forecast(world, sight);
        economy = new Economy(world, player);
        research = new Tech(world, player);
        diplomacy = new Diplomacy(world, player);
        victory = new Victory(world);
    }
}
