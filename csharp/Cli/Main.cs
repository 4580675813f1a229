using System.Globalization;
using Cosmos.Ui;

namespace Cosmos.Cli;

internal static class Program
{
    private const string Version = "cosmos 1.0.0";

    private static void Run(Console console, Options options)
    {
        Screen screen = console.Screen;
        if (options.Has(Option.Help) || options.Has(Option.Version))
        {
            screen.PrintLine(options.Has(Option.Help) ? screen.Translate(Message.UsageHelp) : Version);
            return;
        }
        screen.Edition = options.Edition.Number;
        if (options.Number(Option.Simulate) is { } games)
        {
            Simulation.Simulate(console, options, (int)games);
        }
        else if (options.Number(Option.Rng) is { } draws)
        {
            Probes.PrintDraws(console, options.SeedOrDefault, draws);
        }
        else if (options.Has(Option.Checksum))
        {
            Probes.PrintChecksums(console);
        }
        else if (options.Has(Option.Galaxy))
        {
            Probes.PrintGalaxy(screen, options.Setup);
        }
        else if (options.Has(Option.Battle))
        {
            Probes.PrintBattles(console, options.Edition);
        }
        else if (options.Has(Option.Arena))
        {
            ArenaMode.RunArena(console, options);
        }
        else if (options.Has(Option.VerifySave))
        {
            Probes.VerifySaves(console, options.Files);
        }
        else
        {
            GameRun.Play(console, options);
        }
    }

    private static int Main(string[] arguments)
    {
        // The project file asks for this too, but the program must not depend on how it is started.
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
        Files.IgnoreLocks();
        Streams.SurviveFileSizeLimit();
        var console = new Console();
        Options options;
        try
        {
            options = Options.ParseOptions(console.Screen, arguments);
        }
        catch (ComplaintException mistake)
        {
            console.RefuseUsage(mistake.Describe(console.Screen));
            return (int)console.Status;
        }
        Run(console, options);
        console.FlushScreen();
        return (int)console.Status;
    }
}
