using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Save;

internal sealed record SavedGame(World World, Journal Journal);

/// <summary>Gives a save's values their meaning. Whatever gets through here can be played to the end.</summary>
internal sealed class Reader
{
    private readonly Document document;
    private readonly Edition edition;
    private readonly World world;

    private Reader(Document opened)
    {
        document = opened;
        edition = document.Edition;
        uint seed = (uint)document.ReadNumber("seed", 0, uint.MaxValue);
        uint state = (uint)document.ReadNumber("rng", 0, uint.MaxValue);
        int turn = (int)document.ReadNumber("turn", 1, edition.TurnLimit + 1);
        int systems = (int)document.ReadNumber("systems", Limits.MinSystems, Limits.MaxSystems);
        int empires = (int)document.ReadNumber("empires", Limits.MinEmpires, Limits.MaxEmpires);
        world = new Setup(edition, seed, systems, empires, ReadDifficulty()).CreateEmptyWorld();
        document.ReadNumber("planets", world.Planets.Length, world.Planets.Length);
        world.Dice.State = state;
        world.Turn = turn;
    }

    /// <exception cref="CorruptSaveException">The save is refused.</exception>
    public static SavedGame ReadSave(byte[] file)
    {
        var document = Document.OpenDocument(file);
        World world = new Reader(document).ReadWorld();
        var journal = Journal.ReadJournal(document, world);
        document.RefuseUnusedKeys();
        return new SavedGame(world, journal);
    }

    private Difficulty ReadDifficulty()
    {
        if (!edition.SkilledRivals)
        {
            return Difficulty.Normal;
        }
        Parts parts = document.OpenValue("difficulty");
        var difficulty = (Difficulty)parts.TakeName(Ids.Difficulties);
        parts.CloseValue();
        return difficulty;
    }

    private World ReadWorld()
    {
        Array.ForEach(world.Planets, ReadPlanet);
        Array.ForEach(world.Empires, ReadEmpire);
        ReadNumbered("fleets", "fleet", world.Systems.Length * world.Empires.Length, ReadFleet);
        // A planet can have a building and a batch of ships under way.
        ReadNumbered("queue", "queue", 2 * Limits.MaxSystems * Limits.MaxOrbits, ReadConstruction);
        ReadOffers();
        ReadRecords();
        if (edition.StandingOrders)
        {
            ReadStandingOrders();
        }
        if (world.RemembersPlanets())
        {
            ReadSeenLevels();
        }
        ReadDoctrine();
        return world;
    }

    private void ReadNumbered(string countKey, string itemKey, int highest, Action<Parts> readItem)
    {
        int count = document.ReadCount(countKey, highest);
        for (int index = 0; index < count; index++)
        {
            Parts parts = document.OpenValue($"{itemKey}.{index}");
            readItem(parts);
            parts.CloseValue();
        }
    }

    private void ReadPlanet(Planet planet)
    {
        Parts parts = document.OpenValue($"planet.{planet.Index}");
        Empire? owner = parts.TakeEmpireOrNobody(world);
        int[] levels = Array.ConvertAll(edition.Buildings, row => parts.TakeCount(owner is null ? 0 : row.TopLevel));
        bool besieged = parts.TakeFlag();
        parts.Require(!besieged || owner is not null);
        planet.SetRichness(parts.TakeResources(Limits.MaxRichness));
        parts.CloseValue();
        if (owner is not null)
        {
            planet.ReplacePlanet(owner, new Counts<Building>(levels));
            planet.SetSiege(besieged);
        }
    }

    private void ReadEmpire(Empire empire)
    {
        string key = $"empire.{empire.Seat}";
        Parts parts = document.OpenValue(key);
        parts.Require(parts.TakePart() == empire.Identity.Id());
        empire.Personality = (Personality)parts.TakeName(Ids.Personalities);
        empire.IsAlive = parts.TakeFlag();
        parts.Require(empire.IsAlive == (empire.Planets.Length > 0));
        empire.Progress = parts.TakeCount(Limits.MaxCounter);
        empire.Produced = parts.TakeCount(Limits.MaxCounter);
        empire.HasFlare = parts.TakeFlag();
        empire.Resources = parts.TakeResources(Limits.MaxCounter);
        parts.CloseValue();
        ReadResearch(empire, key);
        ReadRelations(empire, key);
        ReadOrders(empire, document.OpenList($"{key}.orders"));
    }

    private void ReadResearch(Empire empire, string key)
    {
        Parts techs = document.OpenList($"{key}.techs");
        while (techs.HasMore)
        {
            TechRow tech = edition.Techs[techs.TakeName(Ids.Techs)];
            techs.Require(!empire.Knows(tech.Kind));
            empire.LearnTech(tech);
        }
        techs.Require(
            !Array.Exists(edition.Techs, tech => empire.Knows(tech.Kind) && empire.MissingTechs(tech) is not []));

        Parts project = document.OpenList($"{key}.researching");
        if (project.HasMore)
        {
            empire.Researching = edition.Techs[project.TakeName(Ids.Techs)];
            project.Require(Tech.CheckResearch(empire, empire.Researching) == Refusal.None);
        }
        project.CloseValue();
    }

    /// <summary>A pair is checked when its later seat is read.</summary>
    private void ReadRelations(Empire empire, string key)
    {
        ReadEach("war", (parts, other) =>
        {
            bool atWar = parts.TakeFlag();
            parts.Require(other.Seat > empire.Seat || atWar == other.AtWar(empire));
            empire.Toward(other).AtWar = atWar;
        });
        ReadEach("since", (parts, other) =>
        {
            int turn = parts.TakeCount(world.Turn);
            parts.Require(other.Seat > empire.Seat || turn == other.Toward(empire).Since);
            empire.Toward(other).Since = turn;
        });
        ReadEach("grudge", (parts, other) =>
            empire.Toward(other).Grudge = parts.TakeCount(other == empire ? 0 : Limits.MaxGrudge));
        if (edition.SkilledRivals)
        {
            ReadEach("wary", (parts, other) =>
                empire.Toward(other).WaryUntil = parts.TakeCount(other == empire ? 0 : world.Turn + edition.WaryTurns));
        }

        void ReadEach(string name, Action<Parts, Empire> read)
        {
            Parts parts = document.OpenValue($"{key}.{name}");
            foreach (Empire other in world.Empires)
            {
                read(parts, other);
            }
            parts.CloseValue();
        }
    }

    private void ReadOrders(Empire empire, Parts orders)
    {
        Star[] stars = world.Chart.Stars;
        while (orders.HasMore)
        {
            Parts parts = orders.TakeItem();
            parts.Require(empire.IsAlive && empire.Orders.Count < Limits.MaxOrders);
            var order = new Order(
                parts.TakeOneOf(stars), parts.TakeOneOf(stars), parts.TakeOneOf(stars), parts.TakeShips());
            parts.Require(order.From.DistanceTo(order.To) == 1 && order.Destination != order.From);
            parts.CloseValue();
            empire.Orders.Add(order);
        }
    }

    private void ReadFleet(Parts parts)
    {
        Empire owner = parts.TakeOneOf(world.Empires);
        Presence presence = parts.TakeOneOf(world.Systems)[owner];
        parts.Require(owner.IsAlive && !presence.HasFleet);
        presence.AddShips(parts.TakeShips());
    }

    private void ReadConstruction(Parts parts)
    {
        Empire owner = parts.TakeOneOf(world.Empires);
        Planet planet = parts.TakeOneOf(world.Planets);
        string id = parts.TakePart();
        int count = parts.TakeNumber(1, Limits.MaxShips);
        Project project;
        if (Words.FindName(id, Ids.Buildings) is { } building)
        {
            parts.Require(count == 1 && Economy.CheckBuilding(owner, planet, (Building)building) == Refusal.None);
            project = new BuildingProject((Building)building);
        }
        else
        {
            int? kind = Words.FindName(id, Ships.KindIds);
            parts.Require(kind is not null && Economy.CheckShips(owner, planet, (Unit)kind, count) == Refusal.None);
            project = new ShipProject((Unit)kind, count);
        }
        int turnsLeft = parts.TakeNumber(1, edition.ProjectTurns(project));
        Economy.Enqueue(world, new Construction(owner, planet, project) { TurnsLeft = turnsLeft });
    }

    private void ReadOffers()
    {
        Parts offers = document.OpenList("offers");
        while (offers.HasMore)
        {
            Parts parts = offers.TakeItem();
            Empire proposer = parts.TakeOneOf(world.Empires);
            parts.Require(
                parts.TakeOneOf(world.Empires).IsPlayer && !proposer.IsPlayer && !proposer.HasOffer(world.Player));
            proposer.OfferTurn = parts.TakeNumber(Math.Max(1, world.Turn - edition.OfferTurns), world.Turn);
            parts.CloseValue();
        }
    }

    private void ReadRecords()
    {
        Parts stats = document.OpenValue("stats");
        world.Stats = new Counts<Stat>(stats.TakeCounts(World.StatCount, Limits.MaxCounter));
        stats.CloseValue();
        ReadEnding(document.OpenList("victory"));
        Parts explored = document.OpenValue("explored");
        foreach (StarSystem system in world.Systems)
        {
            system.IsExplored = explored.TakeFlag();
        }
        explored.CloseValue();
        Array.ForEach(world.Empires, ReadHistory);
    }

    /// <summary>An ending must be the one that the world shows. A game without one must be able to go on.</summary>
    private void ReadEnding(Parts parts)
    {
        if (!parts.HasMore)
        {
            parts.Require(world.Turn <= edition.TurnLimit && world.Player.IsAlive && world.LivingCount > 1);
            return;
        }
        parts.Require(world.Turn > 1 && world.LivingCount > 0);
        Ending? ending = world.Ending = Victory.Judge(world, world.Turn - 1);
        parts.Require(ending is not null && parts.TakePart() == ending.Kind.Id());
        parts.Require(parts.TakeOneOf(world.Empires) == ending.Winner);
        parts.TakeNumber(ending.Turn, ending.Turn);
        parts.CloseValue();
    }

    /// <summary>The player's scores decide how many turns the others must have.</summary>
    private void ReadHistory(Empire empire)
    {
        Parts parts = document.OpenList($"history.{empire.Seat}");
        for (int turn = 0; empire.IsPlayer ? parts.HasMore : turn < world.History.Count; turn++)
        {
            if (empire.IsPlayer)
            {
                parts.Require(turn < world.Turn - 1);
                world.History.Add(new int[world.Empires.Length]);
            }
            world.History[turn][empire.Seat] = parts.TakeCount(Limits.MaxScore);
        }
        parts.CloseValue();
    }

    private void ReadStandingOrders()
    {
        Parts goal = document.OpenList("goal");
        if (goal.HasMore)
        {
            world.ResearchGoal = edition.Techs[goal.TakeName(Ids.Techs)];
            goal.Require(world.Player.MissingTechs(world.ResearchGoal) is not []);
        }
        goal.CloseValue();
        long rally = document.ReadNumber("rally", Parts.Nowhere, world.Systems.Length - 1);
        world.Rally = rally == Parts.Nowhere ? null : world.Chart.Stars[rally];
    }

    private void ReadSeenLevels()
    {
        Parts seen = document.OpenValue("seen");
        foreach (Planet planet in world.Planets)
        {
            Parts levels = seen.TakeItem();
            planet.SeenLevels = new(Array.ConvertAll(edition.Buildings, row => levels.TakeCount(row.TopLevel)));
            levels.CloseValue();
        }
        seen.CloseValue();
    }

    private void ReadDoctrine()
    {
        try
        {
            world.Doctrine = document.HasKey("doctrine")
                ? Compiler.CompileDoctrine(document.ReadText("doctrine"))
                : null;
        }
        catch (DoctrineException)
        {
            throw new CorruptSaveException(Fault.Value, "doctrine");
        }
    }
}
