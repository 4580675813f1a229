using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Save;

/// <summary>Gives a save's values their meaning. Whatever gets through here can be played to the end.</summary>
internal sealed class Reader(Document document, World world)
{
    private static World ReadGalaxy(Document document)
    {
        uint seed = (uint)document.ReadNumber("seed", 0, uint.MaxValue);
        uint state = (uint)document.ReadNumber("rng", 0, uint.MaxValue);
        int turn = (int)document.ReadNumber("turn", 1, Tables.TurnLimit + 1);
        int systems = (int)document.ReadNumber("systems", Limits.MinSystems, Limits.MaxSystems);
        int empires = (int)document.ReadNumber("empires", Limits.MinEmpires, Limits.MaxEmpires);
        var world = World.CreateEmptyWorld(seed, systems, empires, hasHuman: true);
        document.ReadNumber("planets", world.Planets.Length, world.Planets.Length);
        world.Dice.State = state;
        world.Turn = turn;
        return world;
    }

    private void ReadPlanet(Planet planet)
    {
        Parts parts = document.OpenValue($"planet.{planet.Index}");
        Empire? owner = parts.TakeEmpireOrNobody(world);
        var levels = new Counts<Building>(BuildingTable.Count);
        foreach (Building building in BuildingTable.All)
        {
            levels[building] = parts.TakeCount(building.Row().TopLevel);
        }
        bool besieged = parts.TakeFlag();
        parts.Require(owner is not null || (levels.Total == 0 && !besieged));
        Resources richness = parts.TakeResources(Limits.MaxRichness);
        parts.CloseValue();
        Holdings.ReplacePlanet(world, planet, new PlanetState(owner, levels, besieged, richness));
    }

    private void ReadResearch(Empire empire)
    {
        Parts techs = document.OpenList($"empire.{empire.Seat}.techs");
        SmallSet required = default;
        while (techs.HasMore)
        {
            var tech = (Technology)techs.TakeName(TechTable.Ids);
            techs.Require(!empire.Knows(tech));
            Tech.LearnTech(empire, tech);
            required |= tech.Row().Requires;
        }
        techs.Require((required - empire.Techs).IsEmpty);

        Parts researching = document.OpenList($"empire.{empire.Seat}.researching");
        if (researching.HasMore)
        {
            var tech = (Technology)researching.TakeName(TechTable.Ids);
            researching.Require(Tech.CheckResearch(empire, tech) == Refusal.None);
            researching.CloseValue();
            empire.Researching = tech;
        }
    }

    /// <summary>A number for each seat, which is 0 toward itself and, if mutual, agrees with earlier seats.</summary>
    private int[] ReadRelation(Empire empire, string name, int highest, Func<Empire, int>? mutual = null)
    {
        Parts parts = document.OpenValue($"empire.{empire.Seat}.{name}");
        int[] numbers = new int[world.Empires.Length];
        foreach (Empire other in world.Empires)
        {
            numbers[other.Seat] = parts.TakeCount(other == empire ? 0 : highest);
            parts.Require(mutual is null || other.Seat >= empire.Seat || mutual(other) == numbers[other.Seat]);
        }
        parts.CloseValue();
        return numbers;
    }

    private void ReadRelations(Empire empire)
    {
        int[] wars = ReadRelation(empire, "war", 1, other => Diplomacy.AtWar(other, empire) ? 1 : 0);
        for (int seat = 0; seat < wars.Length; seat++)
        {
            if (wars[seat] == 1)
            {
                empire.Wars = empire.Wars.With(seat);
            }
        }
        ReadRelation(empire, "since", world.Turn, other => other.Since[empire.Seat]).CopyTo(empire.Since, 0);
        ReadRelation(empire, "grudge", Limits.MaxGrudge).CopyTo(empire.Grudge, 0);
    }

    private void ReadOrders(Empire empire)
    {
        Parts orders = document.OpenList($"empire.{empire.Seat}.orders");
        while (orders.HasMore)
        {
            orders.Require(world.IsAlive(empire) && empire.Orders.Count < Limits.MaxOrders);
            Parts parts = orders.TakeItem();
            Sector from = parts.TakeOneOf(world.Sectors);
            Sector to = parts.TakeOneOf(world.Sectors);
            Sector destination = parts.TakeOneOf(world.Sectors);
            parts.Require(from.Star.Distance[to.Index] == 1 && destination != from);
            empire.Orders.Add(new Order(from.Index, to.Index, destination.Index, parts.TakeShips()));
            parts.CloseValue();
        }
    }

    private void ReadEmpire(Empire empire)
    {
        Parts parts = document.OpenValue($"empire.{empire.Seat}");
        parts.Require(parts.TakePart() == empire.Identity.Id());
        empire.Personality = (Personality)parts.TakeName(PersonalityTable.Ids);
        bool alive = parts.TakeFlag();
        parts.Require(alive == (empire.Planets.Count > 0));
        if (!alive)
        {
            world.Living = world.Living.Without(empire.Seat);
        }
        empire.Progress = parts.TakeCount(Limits.MaxCounter);
        empire.Produced = parts.TakeCount(Limits.MaxCounter);
        empire.Flare = parts.TakeFlag();
        empire.Resources = parts.TakeResources(Limits.MaxCounter);
        parts.CloseValue();
        ReadResearch(empire);
        ReadRelations(empire);
        ReadOrders(empire);
    }

    private void ReadFleets()
    {
        long count = document.ReadNumber("fleets", 0, world.Sectors.Length * world.Empires.Length);
        for (int index = 0; index < count; index++)
        {
            Parts parts = document.OpenValue($"fleet.{index}");
            Empire owner = parts.TakeOneOf(world.Empires);
            Sector sector = parts.TakeOneOf(world.Sectors);
            parts.Require(world.IsAlive(owner) && !sector.Fleets.Has(owner.Seat));
            Holdings.AddShips(world, owner, sector, parts.TakeShips());
            parts.CloseValue();
        }
    }

    private void ReadConstruction(int index)
    {
        Parts parts = document.OpenValue($"queue.{index}");
        Empire owner = parts.TakeOneOf(world.Empires);
        Planet planet = parts.TakeOneOf(world.Planets);
        int place = parts.TakeName([.. BuildingTable.Ids, .. Ships.Ids]);
        int count = parts.TakeNumber(1, Limits.MaxShips);
        Project project;
        if (place < BuildingTable.Count)
        {
            Building building = BuildingTable.All[place];
            parts.Require(count == 1 && Economy.CheckBuilding(owner, planet, building) == Refusal.None);
            project = new BuildingProject(building);
        }
        else
        {
            Unit kind = Ships.Kinds[place - BuildingTable.Count];
            parts.Require(Economy.CheckShips(owner, planet, kind, count) == Refusal.None);
            project = new ShipProject(kind);
        }
        int turnsLeft = parts.TakeNumber(1, Economy.ProjectTurns(project));
        parts.CloseValue();
        Economy.Enqueue(world, new Construction(owner, planet, project, count) { TurnsLeft = turnsLeft });
    }

    private void ReadQueue()
    {
        long count = document.ReadNumber("queue", 0, Limits.MaxQueue);
        for (int index = 0; index < count; index++)
        {
            ReadConstruction(index);
        }
    }

    private void ReadOffers()
    {
        Parts offers = document.OpenList("offers");
        while (offers.HasMore)
        {
            Parts parts = offers.TakeItem();
            Empire proposer = parts.TakeOneOf(world.Empires);
            Empire other = parts.TakeOneOf(world.Empires);
            parts.Require(!proposer.IsPlayer && other.IsPlayer && proposer.OfferTurn is null);
            proposer.OfferTurn = parts.TakeNumber(Math.Max(1, world.Turn - Diplomacy.OfferTurns), world.Turn);
            parts.CloseValue();
        }
    }

    /// <summary>An ending must be the one that the world shows, and a game that goes on must be able to.</summary>
    private void ReadVictory()
    {
        Parts parts = document.OpenList("victory");
        if (!parts.HasMore)
        {
            parts.Require(world.Turn <= Tables.TurnLimit && world.IsAlive(world.Player) && world.Living.HasSeveral);
            return;
        }
        parts.Require(world.Turn > 1 && !world.Living.IsEmpty);
        var kind = (VictoryKind)parts.TakeName(VictoryTable.Ids);
        world.Ending = new Ending(kind, parts.TakeOneOf(world.Empires), parts.TakeCount(world.Turn));
        parts.Require(world.Ending == Victory.Judge(world, world.Turn - 1));
        parts.CloseValue();
    }

    private void ReadHistory(Empire empire)
    {
        Parts parts = document.OpenList($"history.{empire.Seat}");
        while (parts.HasMore)
        {
            empire.History.Add(parts.TakeCount(Limits.MaxScore));
        }
        parts.Require(empire.History.Count < world.Turn && empire.History.Count == world.Player.History.Count);
    }

    private void ReadRecords()
    {
        Parts stats = document.OpenValue("stats");
        for (Stat stat = Stat.Battles; stat <= Stat.Events; stat++)
        {
            world.Stats[stat] = stats.TakeCount(Limits.MaxCounter);
        }
        stats.CloseValue();
        ReadVictory();
        Parts explored = document.OpenValue("explored");
        foreach (Sector sector in world.Sectors)
        {
            sector.Explored = explored.TakeFlag();
        }
        explored.CloseValue();
        Array.ForEach(world.Empires, ReadHistory);
    }

    private void ReadDoctrine()
    {
        try
        {
            world.Doctrine = document.HasKey("doctrine") ? Compiler.CompileDoctrine(document.ReadText("doctrine")) : null;
        }
        catch (DoctrineException)
        {
            throw new CorruptSaveException(Fault.Value, "doctrine");
        }
    }

    private void ReadWorld()
    {
        Array.ForEach(world.Planets, ReadPlanet);
        Array.ForEach(world.Empires, ReadEmpire);
        ReadFleets();
        ReadQueue();
        ReadOffers();
        ReadRecords();
        ReadDoctrine();
    }

    /// <summary>Builds a new world, so a refusal leaves any running game untouched.</summary>
    /// <exception cref="CorruptSaveException">At the first check that fails.</exception>
    public static World ReadSave(byte[] file)
    {
        var document = Document.OpenDocument(file);
        World world = ReadGalaxy(document);
        new Reader(document, world).ReadWorld();
        new JournalReader(document, world).ReadJournal();
        document.RefuseUnusedKeys();
        return world;
    }
}
