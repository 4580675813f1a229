namespace Cosmos.Rules;

/// <summary>A system as it was generated. Its lanes are the indexes of its neighbours, ascending.</summary>
internal sealed class StarSystem(int index, int column, int row, int[] lanes, int systems)
{
    public int Index { get; } = index;

    public int Column { get; } = column;

    public int Row { get; } = row;

    public int[] Lanes { get; } = lanes;

    /// <summary>To each system, in lanes.</summary>
    public byte[] Distance { get; } = new byte[systems];

    /// <summary>Every system in breadth-first order, starting with this one.</summary>
    public byte[] Nearest { get; } = new byte[systems];

    public string Name { get; set; } = "";

    public int PlanetCount { get; set; }
}
