using System.Text;
using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

// The commands that spend resources on planets, and the one that gets them back.
internal sealed partial class Handlers
{
    private partial void CommandBuild()
    {
        if (arguments.IsEmpty)
        {
            Shop.ShowBuildings(view);
        }
        else if (arguments.ArePlain && !arguments.NextIsOneOf(arguments.Buildings)
            && (arguments.NextIsNumeral || arguments.NextIsOneOf(arguments.ShipKinds)))
        {
            CommandShip();
        }
        else
        {
            Building building = arguments.TakeBuilding();
            BuyOnEach(
                targets.TakePlanets(planet => Economy.CheckBuilding(player, planet, building) == Refusal.None),
                new BuildingProject(building),
                planet => Economy.StartBuilding(world, player, planet, building));
        }
    }

    /// <summary>With plain arguments the count may stand before the kind, or be left out for one ship.</summary>
    private partial void CommandShip()
    {
        if (arguments.IsEmpty)
        {
            Shop.ShowShips(view);
            return;
        }
        int? countBefore = arguments is { ArePlain: true, NextIsNumeral: true } ? arguments.TakeShipCount() : null;
        Unit kind = arguments.TakeShipKind();
        int count = countBefore
            ?? (arguments is { ArePlain: true, NextIsNumeral: false } ? 1 : arguments.TakeShipCount());
        BuyOnEach(
            targets.TakePlanets(
                planet => planet.Owner == player && !planet.YardBusy && count <= world.Edition.YardCapacity(planet)),
            new ShipProject(kind, count),
            planet => Economy.StartShips(world, player, planet, kind, count));
    }

    private partial void CommandColonise()
    {
        if (arguments.IsEmpty)
        {
            Planets.ShowFreePlanets(view);
            return;
        }
        BuyOnEach(
            targets.TakePlanets(planet => Economy.CheckColony(player, planet) == Refusal.None),
            project: null,
            planet => Economy.FoundColony(world, player, planet));
    }

    private partial void CommandCancel()
    {
        string? projectId = TakeProjectId();
        if (projectId is null && CancelMeansStop())
        {
            CommandStop();
            return;
        }
        PlanetList list = targets.TakePlanets(planet => FindWork(planet, projectId) is not null);
        foreach (Planet planet in list.Items)
        {
            Construction? work = FindWork(planet, projectId);
            do
            {
                if (work is { Project: var project })
                {
                    view.Say(Message.OrdersCancelled, planet, project, project.Count,
                        player.ConstructionPrice(planet, project));
                }
                AcceptedOn(planet, list, Economy.RefundConstruction(world, work));
                work = FindWork(planet, projectId);
            }
            while (work is not null);
        }
    }

    /// <summary>Among several planets, a refusal must say which one it is about.</summary>
    private bool AcceptedOn(Planet planet, PlanetList list, Refusal refusal)
    {
        if (list.Items.Length > 1 && refusal != Refusal.None)
        {
            view.Screen.PrintLine($"#{planet.Index + 1}:");
        }
        return game.Accepted(refusal);
    }

    /// <summary>Without a project it buys colonies, which need no confirmation because they are in the news.</summary>
    private void BuyOnEach(PlanetList list, Project? project, Func<Planet, Refusal> buy)
    {
        foreach (Planet planet in list.Items)
        {
            Resources price = project is null ? player.ColonyPrice() : player.ConstructionPrice(planet, project);
            Refusal refusal = buy(planet);
            // `all` means as many as can be paid, so the price refuses it only once, and only if it bought nothing.
            if (list.IsAll && refusal == Refusal.TooPoor && (game.Answer.PartlyDone || planet != list.Items[^1]))
            {
                continue;
            }
            if (AcceptedOn(planet, list, refusal) && project is not null)
            {
                view.Say(
                    Message.ShopStarted, planet, project, project.Count, price, world.Edition.ProjectTurns(project));
            }
            else if (refusal == Refusal.TooPoor)
            {
                view.Say(Message.ShopShortfall, price, player.Resources);
            }
            else if (refusal == Refusal.NeedsTech && world.Edition.DecisionAids && project is ShipProject ships)
            {
                Shop.SayWhatIsNeeded(view, ships.Kind);
            }
        }
    }

    /// <summary>A word of one or two letters is no kind here, since it may start the name of a system.</summary>
    private string? TakeProjectId() =>
        Encoding.UTF8.GetByteCount(arguments.Next) <= 2 ? null
        : arguments.NextIsOneOf(arguments.Buildings) ? arguments.TakeBuilding().Id()
        : arguments.NextIsOneOf(arguments.ShipKinds) ? arguments.TakeShipKind().Id()
        : null;

    /// <summary>The player's building there, or else their ships. Without an id, any will do.</summary>
    private Construction? FindWork(Planet planet, string? projectId)
    {
        return Find(inYard: false) ?? Find(inYard: true);

        Construction? Find(bool inYard)
        {
            Construction? work = Economy.FindConstruction(world, player, planet, inYard);
            return projectId is null || work?.Project.Id == projectId ? work : null;
        }
    }

    /// <summary>
    /// `cancel` is also what a person types for `stop`. It means that if a bare number names no planet at work, or
    /// if there is no construction at all while ships have orders.
    /// </summary>
    private bool CancelMeansStop()
    {
        if (arguments.Count == 1 && Words.ParseNumber(arguments.Next, 1, world.Systems.Length) is { } number)
        {
            return player.HasOrdersFrom(world.Chart.Stars[number - 1])
                && FindWork(world.Planets[number - 1], projectId: null) is null;
        }
        return player.Orders is not [] && !world.Queue.Exists(work => work.Owner == player);
    }
}
