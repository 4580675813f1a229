using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>Two doctrines, A and B, fight with equal fleets. B is the first side of every second fight.</summary>
internal sealed class Arena(Screen screen, Doctrine[] doctrines, uint seed)
{
    private static readonly string[] Letters = ["A", "B"];

    /// <summary>One kind makes up most of the fleet, so that there is a situation to read.</summary>
    private static Force DrawFleet(Dice dice)
    {
        int mainKind = dice.Below(UnitTable.Count);
        int[] units = Array.ConvertAll(Tables.ArenaUnits, count => dice.Below(count / 3 + 1));
        units[mainKind] += Tables.ArenaUnits[mainKind];
        return new Force(new Counts<Unit>(units));
    }

    private BattleRecord StageFight(int game)
    {
        var dice = new Dice(unchecked(seed + (uint)game));
        Force fleet = DrawFleet(dice);
        return Tactics.FightWithTactics(new Round(fleet, fleet), doctrines[game % 2], doctrines[1 - game % 2], dice);
    }

    private static Side? StrongerSide(Round left) =>
        (Tactics.ForceStrength(left.First) - Tactics.ForceStrength(left.Second)) switch
        {
            > 0 => Side.First,
            < 0 => Side.Second,
            _ => null,
        };

    private void ShowFight()
    {
        BattleRecord battle = StageFight(0);
        Reports.ShowForces(screen, battle, Message.ArenaForceColumns);
        Doctrines.ShowMoves(screen, battle, Letters);
        screen.PrintProse(StrongerSide(battle.End) is { } winner
            ? screen.Fill(Message.ArenaWon, Letters[(int)winner])
            : screen.Translate(Message.ArenaDrawn));
    }

    private void ShowWins(int games)
    {
        long[] wins = new long[2];
        long[] overruns = new long[2];
        for (int game = 0; game < games; game++)
        {
            BattleRecord battle = StageFight(game);
            Side? winner = StrongerSide(battle.End);
            for (Side side = Side.First; side <= Side.Second; side++)
            {
                int index = ((int)side + game) % 2;
                wins[index] += side == winner ? 1 : 0;
                overruns[index] += battle.CountOverruns(side);
            }
        }
        var table = Table.StartTable(screen, Message.ArenaColumns, "lrrr");
        for (int index = 0; index < 2; index++)
        {
            table.AddRow(Letters[index], wins[index], $"{Text.Numeral(100 * wins[index] / games)}%", overruns[index]);
        }
        table.PrintTable();
        screen.Say(Message.ArenaDraws, games - wins[0] - wins[1]);
    }

    private static Doctrine? ReadDoctrine(Console console, string path) =>
        Doctrines.CompileFile(console.Screen, path, Files.ReadFile(path), console.Refuse);

    public static void RunArena(Console console, Options options)
    {
        if (options.Paths.ConvertAll(path => ReadDoctrine(console, path)) is not [{ } first, { } second])
        {
            return;
        }
        Screen screen = console.Screen;
        int games = (int)(options.Number(Option.Games) ?? 1);
        screen.PrintLine(screen.Fill(Message.ArenaTitle, games, options.SeedOrDefault));
        for (int index = 0; index < 2; index++)
        {
            screen.PrintLine($"{Letters[index]}: {Unicode.Printable(options.Paths[index], Words.MaxLineBytes)}");
        }
        var arena = new Arena(screen, [first, second], options.SeedOrDefault);
        if (games == 1)
        {
            arena.ShowFight();
        }
        else
        {
            arena.ShowWins(games);
        }
    }
}
