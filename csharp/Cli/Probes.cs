using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>Each probe shows one part of the port, so that it can be checked before the rest exists.</summary>
internal static class Probes
{
    private const int DrawsPerFlush = 4096;
    private static readonly int[] HighestOfForce =
    {
        Limits.MaxShips, Limits.MaxShips, Limits.MaxShips, Limits.MaxShips,
        Limits.MaxProbeForts, Limits.MaxProbeBonus, Limits.MaxProbeBonus,
    };

    /// <summary>Prints the answer to a line, or returns why the line is refused.</summary>
    private delegate Message? Answer(Screen screen, string line);

    public static void PrintDraws(Console console, uint seed, long count)
    {
        var dice = new Dice(seed);
        for (long drawn = 1; drawn <= count; drawn++)
        {
            console.Screen.PrintLine(Text.Numeral(dice.Draw()));
            if (drawn % DrawsPerFlush == 0)
            {
                console.FlushScreen();
            }
        }
    }

    private static void AnswerLines(Console console, Answer answer)
    {
        Screen screen = console.Screen;
        string name = screen.Translate(Message.UsageStdin);
        var reader = LineReader.OfStandardInput();
        Line line;
        while (!(line = reader.ReadLine()).StopsReading)
        {
            if ((line.Problem ?? answer(screen, line.Text)) is { } problem)
            {
                console.RefuseFile(
                    name, $"{screen.Fill(Message.UsageLine, reader.Number)}: {screen.Translate(problem)}");
            }
            console.FlushScreen();
        }
        line.FinishReading(console, name);
    }

    private static Message? AnswerChecksum(Screen screen, string line)
    {
        if (line.Length > 0)
        {
            screen.PrintLine($"{Unicode.Printable(line, Limits.MaxLineBytes)} {Checksum.Of(line)}");
        }
        return null;
    }

    public static void PrintChecksums(Console console) => AnswerLines(console, AnswerChecksum);

    private static string Listed(int[] numbers) => Text.JoinNumbers(',', numbers);

    private static void PrintLayout(Screen screen, Chart chart)
    {
        foreach (Star star in chart.Stars)
        {
            screen.PrintLine($"system.{star.Index}={chart.Names[star.Index]},{star.Column},{star.Row}");
            screen.PrintLine(
                $"lanes.{star.Index}={Listed(Array.ConvertAll(star.Lanes, neighbour => neighbour.Index))}");
        }
        for (int index = 0; index < chart.Planets.Length; index++)
        {
            (PlanetKindRow nature, Resources richness, Star star, int orbit) = chart.Planets[index];
            screen.PrintLine($"planet.{index}={nature.Kind.Id()},{star.Index},{orbit},{Listed(richness.ToArray())}");
        }
        for (int index = 0; index < chart.Seats.Length; index++)
        {
            (Identity identity, Personality personality, Star home) = chart.Seats[index];
            screen.PrintLine($"seat.{index}={identity.Id()},{personality.Id()},{home.Index}");
        }
    }

    public static void PrintGalaxy(Screen screen, Setup setup)
    {
        var dice = new Dice(setup.Seed);
        Chart chart = Galaxy.GenerateGalaxy(setup.Edition, dice, setup.Systems, setup.Empires);
        screen.PrintLine($"seed={chart.Seed}");
        screen.PrintLine($"systems={chart.Stars.Length}");
        screen.PrintLine($"planets={chart.Planets.Length}");
        screen.PrintLine($"empires={chart.Seats.Length}");
        PrintLayout(screen, chart);
        screen.PrintLine($"rng={dice.State}");
    }

    private static Force? ParseForce(string[] words)
    {
        if (words.Length != HighestOfForce.Length)
        {
            return null;
        }
        int[] numbers = new int[words.Length];
        for (int index = 0; index < words.Length; index++)
        {
            if (Words.ParseNumber(words[index], 0, HighestOfForce[index]) is not { } number)
            {
                return null;
            }
            numbers[index] = (int)number;
        }
        return new Force(new Counts<Unit>(numbers[..All.Units.Length]), Weapons: numbers[^2], Armor: numbers[^1]);
    }

    private static void PrintBattle(Screen screen, BattleRecord battle)
    {
        for (int round = 0; round < battle.Rounds.Count; round++)
        {
            (Force first, Force second, _) = battle.Rounds[round];
            screen.PrintLine($"round {round}: {Listed(first.Units.ToArray())} vs {Listed(second.Units.ToArray())}");
        }
        screen.PrintLine(battle.BattleWinner switch
        {
            Side.First => "winner: first",
            Side.Second => "winner: second",
            _ => "winner: none",
        });
    }

    private static Message? AnswerBattle(Screen screen, Edition edition, string line)
    {
        string[] words = Words.SplitWords(line);
        if (Words.IsComment(words))
        {
            screen.PrintLine(Unicode.Printable(string.Join(' ', words), Limits.MaxLineBytes));
        }
        else if (Words.FindName("vs", words) is { } middle
            && ParseForce(words[..middle]) is { } first && ParseForce(words[(middle + 1)..]) is { } second)
        {
            PrintBattle(screen, Combat.Fight(edition, first, second));
        }
        else if (words.Length > 0)
        {
            return Message.UsageBattle;
        }
        return null;
    }

    public static void PrintBattles(Console console, Edition edition) =>
        AnswerLines(console, (screen, line) => AnswerBattle(screen, edition, line));

    /// <summary>Returns null, or what is wrong with the file.</summary>
    private static string? VerifySave(Screen screen, string path)
    {
        ReadResult file = Files.ReadFile(path);
        if (!file.IsOk)
        {
            return screen.Translate(SlotTexts.Describe(file.Status));
        }
        try
        {
            Reader.ReadSave(file.Bytes);
            return null;
        }
        catch (CorruptSaveException refusal)
        {
            return SlotTexts.DescribeFault(screen, refusal);
        }
    }

    public static void VerifySaves(Console console, List<string> paths)
    {
        Screen screen = console.Screen;
        foreach (string path in paths)
        {
            string? problem = VerifySave(screen, path);
            if (problem is not null)
            {
                console.MarkRefused();
            }
            screen.PrintLine(Console.AboutFile(path, problem ?? screen.Translate(Message.FileOk)));
            console.FlushScreen();
        }
    }
}
