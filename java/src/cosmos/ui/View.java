package cosmos.ui;

import cosmos.rules.Amounts;
import cosmos.rules.Economy;
import cosmos.rules.Empire;
import cosmos.rules.Sight;
import cosmos.rules.World;

/** A world as the player is shown it: what every screen starts from. */
abstract class View {
    protected final Screen screen;
    protected final World world;
    protected final Empire player;
    protected final Names names;

    View(Game game) {
        screen = game.screen;
        world = game.world();
        player = world.player();
        names = new Names(screen, world);
    }

    protected boolean sees(int system) {
        return Sight.seesSystem(world, world.journal.fog, system);
    }

    protected boolean seesFleets(int system) {
        return Sight.seesFleets(world, world.journal.fog, system);
    }

    protected boolean canAfford(Amounts price) {
        return Economy.canAfford(player.resources, price);
    }
}
