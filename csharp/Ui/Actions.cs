using Cosmos.Rules;

namespace Cosmos.Ui;

// The commands that give the player's orders. Where an action publishes a fact, the news is its only confirmation.
internal sealed partial class Handlers
{
    private partial void CommandResearch()
    {
        if (arguments.IsEmpty)
        {
            Research.ShowTech(view);
            return;
        }
        int progress = player.Progress;
        TechRow tech = arguments.TakeTech();
        Require(Tech.StartResearch(world, player, tech));
        view.Say(Message.ResearchStarted, tech, player.ResearchTurns(tech));
        if (player.Progress < progress)
        {
            view.Say(Message.ResearchHeadStart, world.Edition.StargateHeadStart);
        }
    }

    private partial void CommandBuild()
    {
        if (arguments.IsEmpty)
        {
            Shop.ShowBuildings(view);
            return;
        }
        Building building = arguments.TakeBuilding();
        Planet planet = arguments.TakePlanet();
        Resources price = player.BuildingPrice(planet, building);
        RequirePaid(Economy.StartBuilding(world, player, planet, building), price);
        ConfirmConstruction(price);
    }

    private partial void CommandShip()
    {
        if (arguments.IsEmpty)
        {
            Shop.ShowShips(view);
            return;
        }
        Unit kind = arguments.TakeShipKind();
        int count = arguments.TakeNumber(1, Limits.MaxShips);
        Resources price = player.ShipPrice(kind, count);
        RequirePaid(Economy.StartShips(world, player, arguments.TakePlanet(), kind, count), price);
        ConfirmConstruction(price);
    }

    private partial void CommandGo()
    {
        Presence origin = arguments.TakeSystem()[player];
        Star destination = arguments.TakeSystem().Star;
        Ships ships = arguments.IsEmpty ? origin.IdleShips() : default;
        while (!arguments.IsEmpty)
        {
            ships += Ships.Of(arguments.TakeShipKind(), arguments.TakeNumber(1, Limits.MaxShips));
        }
        Require(Movement.SendShips(origin, destination, ships));
        view.Say(Message.ShopSent, destination, ships, origin.System.Star.DistanceTo(destination));
    }

    private partial void CommandStop()
    {
        StarSystem system = arguments.TakeSystem();
        Require(Movement.CancelOrders(player, system.Star));
        view.Say(Message.ShopStopped, system);
    }

    private partial void CommandColonise()
    {
        if (arguments.IsEmpty)
        {
            Planets.ShowFreePlanets(view);
            return;
        }
        Resources price = player.ColonyPrice();
        RequirePaid(Economy.FoundColony(world, player, arguments.TakePlanet()), price);
    }

    private partial void CommandWar() => Require(Diplomacy.DeclareWar(world, player, arguments.TakeEmpire()));

    private partial void CommandPeace() => Require(Diplomacy.ProposePeace(world, player, arguments.TakeEmpire()));

    private partial void CommandDoctrine()
    {
        if (arguments.IsEmpty)
        {
            Doctrines.ShowDoctrine(view);
        }
        else if (arguments.TakeKeyword("off"))
        {
            world.Doctrine = null;
            view.Say(Message.DoctrineNone);
        }
        else
        {
            string path = arguments.TakeWord();
            Doctrine? compiled = Doctrines.CompileFile(view.Screen, path, game.Storage.ReadNamed(path), view.Screen.PrintLine);
            world.Doctrine = compiled ?? world.Doctrine;
            view.Say(compiled is null ? Message.DoctrineUnchanged : Message.DoctrineSet);
        }
    }

    private static void Require(Refusal refusal)
    {
        if (refusal != Refusal.None)
        {
            throw new RefusedException(refusal.Text());
        }
    }

    private void RequirePaid(Refusal refusal, Resources price)
    {
        if (refusal == Refusal.TooPoor)
        {
            throw new RefusedException(refusal.Text()) { Advice = view.Fill(Message.ShopShortfall, price, player.Resources) };
        }
        Require(refusal);
    }

    private void ConfirmConstruction(Resources price)
    {
        Construction started = world.Queue[^1];
        view.Say(Message.ShopStarted, started.Planet, started.Project, started.Project.Count, price, started.TurnsLeft);
    }
}
