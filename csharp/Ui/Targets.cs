using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>Each planet is there once, in the order of its first mention.</summary>
internal sealed record PlanetList(Planet[] Items, bool IsAll = false);

/// <summary>
/// Reads what an order is for: a system, an empire or planets. Edition 1 takes only numbers and letters. Where an
/// edition takes names, only those on the player's map can be named.
/// </summary>
internal sealed class Targets(View view, Arguments arguments)
{
    private readonly World world = view.World;

    private bool NextIsNumber => !arguments.ArePlain || arguments.Next is [] or ['#', ..] || arguments.NextIsNumeral;

    public StarSystem TakeSystem() => NextIsNumber ? TakeNumbered(world.Systems) : TakeNamedSystem();

    public StarSystem TakeSeenSystem()
    {
        StarSystem system = TakeSystem();
        return view.Sees(system)
            ? system
            : throw new RefusedException(Rejection.Unexplored, Message.SystemUnknown, system.Index + 1);
    }

    /// <summary>For a system that was left out.</summary>
    public StarSystem OnlySystem(Predicate<StarSystem> fits) => OnlyOne(Array.FindAll(world.Systems, fits), view.Name);

    /// <summary>If it is left out, it is the only one that fits.</summary>
    public Empire TakeEmpire(Predicate<Empire> fits)
    {
        arguments.Join();
        if (arguments.IsEmpty)
        {
            return OnlyOne(Array.FindAll(world.Empires, fits), view.LetteredName);
        }
        var letters = new Choices(
            view.Edition, Array.ConvertAll(world.Empires, empire => new Choice(empire, View.Letter(empire))));
        return !arguments.ArePlain || arguments.NextIsOneOf(letters) ? arguments.Take<Empire>(letters)
            : NextIsNumber ? TakeNumbered(world.Empires)
            : arguments.Take<Empire>(Choices.Of(view, world.Empires));
    }

    /// <summary>Reads all the words that are left.</summary>
    public PlanetList TakePlanets(Predicate<Planet> fits)
    {
        if (arguments.TakeAll())
        {
            return new PlanetList(
                Array.FindAll(world.Planets, fits) is [_, ..] all ? all : throw NothingFits(), IsAll: true);
        }
        List<Planet> planets = arguments.IsEmpty ? [Implied(world.Planets, fits) ?? throw NothingFits()] : [];
        while (!arguments.IsEmpty)
        {
            // The screens write a planet as `Sol I #1`, which names it twice.
            if (TakePlanet(fits) is var planet && !planets.Contains(planet))
            {
                planets.Add(planet);
            }
        }
        return new PlanetList([.. planets]);
    }

    private static RefusedException NothingFits() => new(Rejection.NothingFits, Message.InputNothingFits);

    private static T OnlyOne<T>(T[] candidates, Converter<T, string> name) => candidates switch
    {
        [var only] => only,
        [] => throw NothingFits(),
        _ => throw Arguments.Ambiguous(Array.ConvertAll(candidates, name)),
    };

    private T TakeNumbered<T>(T[] things) => things[arguments.TakeNumber(1, things.Length) - 1];

    private StarSystem TakeNamedSystem()
    {
        string word = arguments.TakeWord();
        var known = new Choices(view.Edition,
            [.. world.Systems.Where(view.Sees).Select(system => new Choice(system, Words.Fold(system.Name)))]);
        return known.Match(word) is [_, ..] found
            ? OnlyOne(found.Select(choice => (StarSystem)choice.Thing).ToArray(), view.Name)
            : throw new RefusedException(Rejection.UnknownName, Message.InputUnknownSystem, Screen.Quoted(word))
            {
                Suggestion = Choices.Suggest(view.Edition, word, known.Ids),
            };
    }

    /// <summary>Where none fits, the player's first is taken all the same, so that the rules can say why.</summary>
    private Planet? Implied(Planet[] planets, Predicate<Planet> fits) => Array.FindAll(planets, fits) is [_, ..] fitting
        ? OnlyOne(fitting, view.Name)
        : Array.Find(planets, planet => planet.Owner == world.Player);

    private Planet TakePlanet(Predicate<Planet> fits)
    {
        if (NextIsNumber)
        {
            return TakeNumbered(world.Planets);
        }
        StarSystem system = TakeNamedSystem();
        if (Words.FindName(arguments.Next, Array.ConvertAll(View.Orbits, Words.LowerCase)) is not { } orbit)
        {
            return Implied(system.Planets, fits) ?? system.Planets[0];
        }
        arguments.TakeWord();
        return orbit < system.Planets.Length
            ? system.Planets[orbit]
            : throw new RefusedException(
                Rejection.UnknownName, Message.InputUnknownPlanet, view.Name(system), system.Index + 1);
    }
}
