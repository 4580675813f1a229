using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>
/// Games between AIs. They are played in batches and counted in order, so the output does not depend on
/// the threads, nor the memory on the number of games.
/// </summary>
internal sealed class Simulation(Console console, Options options, Trace? trace)
{
    private const int BatchGames = 1000;
    private const int ProgressWidth = 24;
    private static readonly int[] ColumnWidths = [20, 10, 10, 8, 12];
    private readonly Screen screen = console.Screen;
    private readonly Setup setup = options.Setup with { HasHuman = false };
    private readonly bool csv = options[Option.Format] == "csv";
    private readonly int jobs = trace is null
        ? (int)Math.Min(options.Number(Option.Jobs) ?? 1, Environment.ProcessorCount)
        : 1;
    private readonly Totals totals = new();

    private static Personality PersonalityOf(int game, int seat) =>
        (Personality)((game + seat) % All.Personalities.Length);

    private Outcome SimulateGame(int game)
    {
        World world = (setup with { Seed = unchecked(setup.Seed + (uint)game) }).CreateWorld();
        foreach (Empire empire in world.Empires)
        {
            empire.Personality = PersonalityOf(game, empire.Seat);
        }
        Observer? observer = trace?.ObserverOf(game);
        while (world.Ending is null)
        {
            Turn.PlayTurn(world, autopilot: false, observer);
        }
        (VictoryKind kind, Empire winner, int turn) = world.Ending;
        return new Outcome(
            game, world.Chart.Seed, world.Systems.Length, world.Empires.Length, winner.Seat, kind, turn,
            State: csv ? Trace.StateChecksum(world) : 0);
    }

    private Outcome[] PlayBatch(int first, int count)
    {
        var outcomes = new Outcome[count];
        if (jobs > 1)
        {
            var threads = new ParallelOptions { MaxDegreeOfParallelism = jobs };
            Parallel.For(0, count, threads, index => outcomes[index] = SimulateGame(first + index));
            return outcomes;
        }
        for (int index = 0; index < count; index++)
        {
            outcomes[index] = SimulateGame(first + index);
        }
        return outcomes;
    }

    private void AddOutcome(Outcome outcome)
    {
        for (int seat = 0; seat < outcome.Empires; seat++)
        {
            totals.Seats[(int)PersonalityOf(outcome.Game, seat)]++;
        }
        int winner = (int)PersonalityOf(outcome.Game, outcome.Winner);
        totals.Wins[winner]++;
        totals.WinningTurns[winner] += outcome.Turn;
        totals.Endings = totals.Endings.With(outcome.Kind, totals.Endings[outcome.Kind] + 1);
        totals.Turns += outcome.Turn;
        totals.Systems += outcome.Systems;
    }

    private void WriteRow(Outcome outcome)
    {
        string[] seats = new string[outcome.Empires];
        for (int seat = 0; seat < seats.Length; seat++)
        {
            seats[seat] = PersonalityOf(outcome.Game, seat).Id();
        }
        string victory = $"{outcome.Winner},{outcome.Kind.Id()},{outcome.Turn}";
        screen.PrintLine($"{outcome.Seed},{outcome.Systems},{string.Join('+', seats)},{victory},{outcome.State}");
    }

    private static long Quotient(long dividend, long divisor) => divisor == 0 ? 0 : dividend / divisor;

    private void PrintRow(params object[] cells) => screen.PrintLine(Table.FixedRow(ColumnWidths, cells));

    private void ShowTotals(int games)
    {
        screen.PrintLine(screen.Fill(Message.SimulationTitle, games, setup.Seed));
        Goals goals = Goals.ScaleGoals(setup.Edition, setup.Systems, setup.Empires);
        screen.PrintLine(screen.Fill(Message.SimulationLimits, setup.Edition.TurnLimit, goals.Economy));
        PrintRow([.. Table.Titles(screen, Message.SimulationColumns)]);
        foreach (Personality personality in All.Personalities)
        {
            long seats = totals.Seats[(int)personality];
            long wins = totals.Wins[(int)personality];
            long averageTurn = Quotient(totals.WinningTurns[(int)personality], wins);
            PrintRow(screen.Translate(personality.Text()), seats, wins, $"{Quotient(100 * wins, seats)}%", averageTurn);
        }
        Counts<VictoryKind> endings = totals.Endings;
        screen.PrintLine(screen.Fill(
            Message.SimulationEndings,
            endings[VictoryKind.Conquest], endings[VictoryKind.Science],
            endings[VictoryKind.Economy], endings[VictoryKind.Points]));
        screen.PrintLine(screen.Fill(Message.SimulationAverages, totals.Turns / games, totals.Systems / games));
    }

    /// <summary>The last batch wipes the line.</summary>
    private static void ShowProgress(int done, int games)
    {
        if (games > BatchGames && StandardStream.Error.IsTerminal())
        {
            Console.WriteError($"{Screen.PadRight(done < games ? $"{done} / {games}" : "", ProgressWidth)}\r");
        }
    }

    private void PlayAll(int games)
    {
        screen.Print(csv ? "seed,systems,seats,winner,kind,turn,state\n" : "");
        for (int first = 0; first < games; first += BatchGames)
        {
            Outcome[] outcomes = PlayBatch(first, Math.Min(BatchGames, games - first));
            Array.ForEach(outcomes, csv ? WriteRow : AddOutcome);
            console.FlushScreen();
            ShowProgress(first + outcomes.Length, games);
        }
        if (!csv)
        {
            ShowTotals(games);
        }
    }

    public static void Simulate(Console console, Options options, int games)
    {
        Trace? trace = Trace.Of(console, options);
        if (trace is not null && !trace.Log.OpenLog())
        {
            return;
        }
        using (trace)
        {
            new Simulation(console, options, trace).PlayAll(games);
            console.FlushScreen();
        }
    }

    private sealed record Outcome(
        int Game, uint Seed, int Systems, int Empires, int Winner, VictoryKind Kind, int Turn, uint State);

    /// <summary>The arrays are by personality.</summary>
    private sealed class Totals
    {
        public long[] Seats { get; } = new long[All.Personalities.Length];

        public long[] Wins { get; } = new long[All.Personalities.Length];

        public long[] WinningTurns { get; } = new long[All.Personalities.Length];

        public Counts<VictoryKind> Endings { get; set; } = new(new int[All.Victories.Length]);

        public long Turns { get; set; }

        public long Systems { get; set; }
    }
}
