package cosmos.rules;

import cosmos.core.Named;

/** What a planet can work on: a level of a building, or a batch of ships. */
public sealed interface Project extends Named
        permits TablesGenerated.Building, TablesGenerated.Unit {}
