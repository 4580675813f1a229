using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>What a save keeps of a planet.</summary>
internal readonly record struct PlanetState(Empire? Owner, Counts<Building> Levels, bool Besieged, Resources Richness);

/// <summary>It changes only through <see cref="Holdings"/>, which keeps the tallies right.</summary>
internal sealed class Planet(int index, Site site, Sector sector)
{
    public int Index { get; } = index;

    public PlanetKind Kind { get; } = site.Kind;

    public int Orbit { get; } = site.Orbit;

    public Sector Sector { get; } = sector;

    public Empire? Owner { get; private set; }

    public Counts<Building> Levels { get; private set; } = new(BuildingTable.Count);

    public bool Besieged { get; set; }

    public Resources Richness { get; private set; } = site.Richness;

    public PlanetState State
    {
        get => new(Owner, Levels, Besieged, Richness);
        set => (Owner, Levels, Besieged, Richness) = value;
    }

    /// <summary>A tally: the queue holds a building for it.</summary>
    public bool IsBuilding { get; set; }

    /// <summary>A tally: the queue holds ships for it.</summary>
    public bool IsLaunching { get; set; }
}
