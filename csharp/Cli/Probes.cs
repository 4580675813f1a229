using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>Each probe shows one part of the port, so that it can be checked before the rest exists.</summary>
internal static class Probes
{
    private const int DrawsPerFlush = 4096;
    private const int MaxForts = Limits.MaxOrbits * 3;
    private const int MaxBonus = 100;

    private static readonly int[] HighestOfForce =
        [Limits.MaxShips, Limits.MaxShips, Limits.MaxShips, Limits.MaxShips, MaxForts, MaxBonus, MaxBonus];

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
            screen.PrintLine($"{Unicode.Printable(line, Words.MaxLineBytes)} {Checksum.Of(line)}");
        }
        return null;
    }

    public static void PrintChecksums(Console console) => AnswerLines(console, AnswerChecksum);

    private static string Listed(int[] numbers) => Text.JoinNumbers(',', numbers);

    private static void PrintLayout(Screen screen, Galaxy galaxy)
    {
        foreach (StarSystem star in galaxy.Systems)
        {
            screen.PrintLine($"system.{star.Index}={star.Name},{star.Column},{star.Row}");
            screen.PrintLine($"lanes.{star.Index}={Listed(star.Lanes)}");
        }
        for (int index = 0; index < galaxy.Sites.Count; index++)
        {
            (PlanetKind kind, Resources richness, int system, int orbit) = galaxy.Sites[index];
            screen.PrintLine($"planet.{index}={kind.Id()},{system},{orbit},{Listed(richness.ToArray())}");
        }
        for (int index = 0; index < galaxy.Seats.Length; index++)
        {
            (Identity identity, Personality personality, int home) = galaxy.Seats[index];
            screen.PrintLine($"seat.{index}={identity.Id()},{personality.Id()},{home}");
        }
    }

    public static void PrintGalaxy(Screen screen, Options options)
    {
        var dice = new Dice(options.SeedOrDefault);
        var galaxy = Galaxy.GenerateGalaxy(dice, options.Systems, options.Empires);
        screen.PrintLine($"seed={galaxy.Seed}");
        screen.PrintLine($"systems={galaxy.Systems.Length}");
        screen.PrintLine($"planets={galaxy.Sites.Count}");
        screen.PrintLine($"empires={galaxy.Seats.Length}");
        PrintLayout(screen, galaxy);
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
        return new Force(new Counts<Unit>(numbers[..UnitTable.Count]), Weapons: numbers[^2], Armor: numbers[^1]);
    }

    private static void PrintBattle(Screen screen, BattleRecord battle)
    {
        for (int round = 0; round < battle.Rounds.Count; round++)
        {
            (Force first, Force second) = battle.Rounds[round];
            screen.PrintLine($"round {round}: {Listed(first.Units.Values)} vs {Listed(second.Units.Values)}");
        }
        screen.PrintLine(Combat.BattleWinner(battle) switch
        {
            Side.First => "winner: first",
            Side.Second => "winner: second",
            _ => "winner: none",
        });
    }

    private static Message? AnswerBattle(Screen screen, string line)
    {
        string[] words = Words.SplitWords(line);
        if (Words.IsComment(words))
        {
            screen.PrintLine(Unicode.Printable(Words.NormalForm(words), Words.MaxLineBytes));
        }
        else if (Words.FindName("vs", words) is { } middle
            && ParseForce(words[..middle]) is { } first && ParseForce(words[(middle + 1)..]) is { } second)
        {
            PrintBattle(screen, Combat.Fight(first, second));
        }
        else if (words.Length > 0)
        {
            return Message.UsageBattle;
        }
        return null;
    }

    public static void PrintBattles(Console console) => AnswerLines(console, AnswerBattle);

    /// <summary>Returns null, or what is wrong with the file.</summary>
    private static string? VerifySave(Screen screen, string path)
    {
        ReadResult file = Files.ReadFile(path);
        if (!file.IsOk)
        {
            return Saving.DescribeRead(screen, file.Status);
        }
        try
        {
            Reader.ReadSave(file.Bytes);
            return null;
        }
        catch (CorruptSaveException refusal)
        {
            return Saving.DescribeFault(screen, refusal);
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
