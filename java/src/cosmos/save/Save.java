package cosmos.save;

import cosmos.rules.World;

/** What a save file holds. */
public record Save(World world, Journal journal) {}
