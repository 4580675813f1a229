using System.Text.Json;
using Cosmos.Rules;

namespace Cosmos.Ui;

// The command `forecast`: a battle at a system against each rival, fought apart from the world.
internal sealed partial class Handlers
{
    private partial void CommandForecast()
    {
        StarSystem system = targets.TakeSeenSystem();
        Force own = view.Forecast.ExpectedForce(system[player]);
        bool wholeNavy = arguments.IsEmpty && own.CountUnits == 0;
        own = own.With((wholeNavy ? player.Ships : own.Ships + TakeIdleShips(system)).AtMost(Ships.Full));
        List<Prediction> predictions = [];
        foreach (Presence rival in system.Presences)
        {
            if (!rival.Empire.IsPlayer && view.Forecast.ExpectedForce(rival) is { CountUnits: > 0 } theirs)
            {
                predictions.Add(new Prediction(rival.Empire, Combat.Fight(world.Edition, own, theirs)));
            }
        }
        predictions.ForEach(prediction => prediction.Show(view, system));
        SayCaveats(system, predictions is not [], wholeNavy);
        game.Answer.Details = json =>
        {
            json.WriteObjects("battles", predictions, prediction => prediction.Write(json));
            json.WriteBoolean("sees_fleets", view.SeesFleets(system));
        };
    }

    /// <summary>Of each other system that is named, once.</summary>
    private Ships TakeIdleShips(StarSystem battlefield)
    {
        HashSet<StarSystem> counted = [battlefield];
        Ships ships = default;
        while (!arguments.IsEmpty)
        {
            StarSystem origin = targets.TakeSystem();
            ships += counted.Add(origin) ? origin[player].IdleShips() : default;
        }
        return ships;
    }

    private void SayCaveats(StarSystem system, bool fought, bool wholeNavy)
    {
        if (!fought)
        {
            view.Say(Message.ForecastNobody, system);
        }
        else if (wholeNavy)
        {
            view.Say(Message.ForecastWholeNavy, system.Index + 1);
        }
        if (!view.SeesFleets(system))
        {
            view.Say(Message.ForecastUnseen);
        }
        if (fought && world.Doctrine is not null)
        {
            view.Say(Message.ForecastTactics);
        }
    }

    private sealed record Prediction(Empire Rival, BattleRecord Battle)
    {
        public void Show(View view, StarSystem system)
        {
            view.Say(Message.ForecastTitle, system, Rival);
            Reports.ShowForces(view.Screen, Battle, Message.ReportColumns);
            view.Say(Battle.BattleWinner switch
            {
                Side.First => Message.ForecastWon,
                Side.Second => Message.ForecastLost,
                null => Message.ForecastDrawn,
            });
        }

        public void Write(Utf8JsonWriter json)
        {
            json.WriteString("against", View.Letter(Rival));
            json.WriteString(
                "outcome", Battle.BattleWinner switch { Side.First => "won", Side.Second => "lost", null => "drawn" });
            json.WriteNumber("rounds", Battle.RoundsFought);
            WriteSides("before", Battle.Start);
            WriteSides("after", Battle.End);

            void WriteSides(string key, Round round) => json.WriteObject(key, () =>
            {
                json.WriteAmounts("yours", Ids.Units, round.First.Units.ToArray());
                json.WriteAmounts("theirs", Ids.Units, round.Second.Units.ToArray());
            });
        }
    }
}
