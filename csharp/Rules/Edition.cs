// An edition is one version of the rules, as a value: tables, constants, settings and command words.
// Every world points to the one that it is played by. The values are in EditionsGenerated.cs.
// Invariant: no rule looks at an edition's number. New behaviour hangs on a named setting.
// Specification: docs/spec/editions.md.

namespace Cosmos.Rules;

internal static class Editions
{
    public static Edition FirstEdition => EditionTable.First;

    public static Edition NewestEdition => EditionTable.Newest;

    /// <summary>The edition whose number is written exactly so.</summary>
    public static Edition? FindEdition(string id) => EditionTable.Find(id);

    /// <summary>Of its saves and recordings. Version 1 has no place for an edition, so it means the first.</summary>
    public static int FormatVersion(this Edition edition) => edition.Number == EditionTable.FirstNumber ? 1 : 2;
}
