using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

// The commands for research, diplomacy and doctrines, and the one that takes an order back. Where an action
// publishes a fact, the news is its only confirmation.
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
        arguments.Join();
        TechRow tech = arguments.Take<TechRow>(Choices.Of(view, world.Edition.Techs));
        if (!game.Accepted(Tech.AimResearch(world, tech)) || player.Researching is not { } project)
        {
            return;
        }
        if (world.ResearchGoal is { } goal)
        {
            view.Say(
                Message.OrdersGoal, goal, Research.ListTechs(player.TechsOnTheWay(goal)), player.TurnsToGoal(goal));
        }
        view.Say(Message.ResearchStarted, project, player.ResearchTurns(project));
        if (player.Progress < progress)
        {
            view.Say(Message.ResearchHeadStart, world.Edition.StargateHeadStart);
        }
    }

    private partial void CommandWar()
    {
        Empire rival = targets.TakeEmpire(other => other is { IsPlayer: false, IsAlive: true } && !player.AtWar(other));
        game.Accepted(Diplomacy.DeclareWar(world, player, rival));
    }

    private partial void CommandPeace() =>
        game.Accepted(Diplomacy.ProposePeace(world, player, targets.TakeEmpire(player.HasEnemy)));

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
            world.Doctrine = Doctrines.CompileFile(
                view.Screen, path, game.Storage.ReadNamed(path), view.Screen.PrintLine)
                ?? throw new RefusedException(Rejection.BadDoctrine, Message.DoctrineUnchanged);
            view.Say(Message.DoctrineSet);
        }
    }

    private partial void CommandUndo()
    {
        PastOrder order = game.PastOrders.TakeLatest();
        SavedGame before = Reader.ReadSave(order.Before);
        game.EnterWorld(before.World, before.Journal);
        game.Screen.Say(Message.OrdersUndone, Screen.Quoted(order.Line));
    }
}
