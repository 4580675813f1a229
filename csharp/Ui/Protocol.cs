using System.Text.Json;
using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>The answers of --json, which docs/spec/protocol.md describes.</summary>
internal sealed class Protocol(View view, Utf8JsonWriter json)
{
    private readonly World world = view.World;
    private readonly Empire player = view.Player;

    /// <summary>Under --json, puts the first answer in the place of the opening screen.</summary>
    public static void AnswerStart(Game game)
    {
        game.Answer.HasState = true;
        FinishAnswer(game);
    }

    /// <summary>Under --json, replaces all that is on the screen with one line for the step just taken.</summary>
    public static void FinishAnswer(Game game)
    {
        if (game.SpeaksJson)
        {
            Replace(game.View, game.Answer);
        }
        game.Answer = new Answer();
    }

    // A method of its own, so that a game without --json never loads System.Text.Json.
    private static void Replace(View view, Answer answer)
    {
        view.Screen.TakeOutput();
        view.Screen.PrintLine(Json.Line(json => new Protocol(view, json).WriteAnswer(answer)));
    }

    private void WriteAnswer(Answer answer)
    {
        bool done = answer.RefusalId is null || answer.PartlyDone;
        json.WriteBoolean("ok", done);
        if (!done)
        {
            json.WriteString("refusal", answer.RefusalId);
        }
        json.WriteString("command", answer.Command?.Kind.Id());
        json.WriteObjects("published", answer.Published, WriteNews);
        if (answer.AutosaveFailed)
        {
            json.WriteBoolean("autosave_failed", true);
        }
        var dump = new Dump(view, json);
        if (answer.HasState)
        {
            dump.WriteWorld();
            WriteFigures();
        }
        else
        {
            json.WriteNumber("turn", world.Turn);
            dump.WriteEnding();
        }
        answer.Details?.Invoke(json);
    }

    private void WriteNews(NewsLine line)
    {
        json.WriteString("kind", line.Kind.Id());
        json.WriteNumber("turn", line.Turn);
        string[] names = line.Kind.ArgumentNames();
        for (int place = 0; place < line.Arguments.Length; place++)
        {
            int number = line.Arguments[place];
            Argument argument = line.Kind.Row().Arguments[place];
            string? id = argument switch
            {
                Argument.Seat => View.Letter(world.Empires[number]),
                Argument.Tech => Ids.Techs[number],
                Argument.Resource => Ids.Resources[number],
                Argument.Building => Ids.Buildings[number],
                Argument.Unit => Ids.Units[number],
                Argument.None or Argument.Number or Argument.System or Argument.Planet => null,
            };
            if (id is null)
            {
                json.WriteNumber(names[place], argument == Argument.Number ? number : number + 1);
            }
            else
            {
                json.WriteString(names[place], id);
            }
        }
    }

    /// <summary>What a program needs in order to decide.</summary>
    private void WriteFigures()
    {
        json.WriteObject("prices", WritePrices);
        json.WriteObject("units", () => Array.ForEach(world.Edition.Units, WriteUnit));
        TechRow[] open = Array.FindAll(world.Edition.Techs, tech => Tech.CheckResearch(player, tech) == Refusal.None);
        json.WriteObjects("open_techs", open, tech =>
        {
            json.WriteString("id", tech.Kind.Id());
            json.WriteNumber("cost", player.TechCost(tech));
            json.WriteNumber("turns", player.ResearchTurns(tech));
        });
        json.WriteObjects(
            "relations", world.Empires.Where(empire => empire is { IsAlive: true, IsPlayer: false }), WriteRelation);
    }

    private void WritePrice(string key, Resources price) => json.WriteAmounts(key, Ids.Resources, price.ToArray());

    private void WritePrices()
    {
        WritePrice("colony", player.ColonyPrice());
        json.WriteStartObject("ships");
        foreach (Unit kind in Ships.Kinds)
        {
            WritePrice(kind.Id(), player.ShipPrice(kind));
        }
        json.WriteEndObject();
        json.WriteObjects("planets", player.Planets, WritePlanetPrices);
    }

    private void WritePlanetPrices(Planet planet)
    {
        json.WriteNumber("planet", planet.Index + 1);
        foreach (Building building in All.Buildings)
        {
            if (Economy.CheckBuilding(player, planet, building) == Refusal.None)
            {
                WritePrice(building.Id(), player.BuildingPrice(planet, building));
            }
            else
            {
                json.WriteNull(building.Id());
            }
        }
        json.WriteOptional("mine_payback", player.MinePayback(planet));
        json.WriteNumber("ships_at_once", planet.YardBusy ? 0 : world.Edition.YardCapacity(planet));
    }

    private void WriteUnit(UnitRow unit) => json.WriteObject(unit.Kind.Id(), () =>
    {
        json.WriteNumber("turns", unit.Turns);
        json.WriteNumber("hull", unit.Hull);
        json.WriteNumber("strength", unit.Strength);
        json.WriteAmounts("damage", Ids.Units, unit.Damage.ToArray());
        json.WriteString("needs", player.KnowsShip(unit.Kind) ? null : unit.Needs?.Id());
    });

    private void WriteRelation(Empire rival)
    {
        bool atWar = player.AtWar(rival);
        json.WriteString("letter", View.Letter(rival));
        json.WriteBoolean("at_war", atWar);
        json.WriteNumber("truce_turns", atWar ? 0 : Diplomacy.TruceLeft(world, player, rival));
        json.WriteNumber("turns_until_talks", atWar ? Diplomacy.TalksWait(world, player, rival) : 0);
        json.WriteBoolean("would_accept_peace", atWar && Diplomacy.WouldAcceptPeace(world, rival, player));
        json.WriteOptional(
            "stargate_percent", rival.Researching is { Kind: Technology.Stargate } ? rival.StargatePercent() : null);
    }
}
