using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>Something that an argument may mean. The title is how the screen writes it.</summary>
internal sealed record Choice(object Thing, string Id, string? Title = null);

/// <summary>All that an argument may mean, and how a typed word is matched with it.</summary>
internal sealed class Choices(Edition edition, Choice[] all)
{
    private enum Likeness
    {
        None,
        Title,
        Prefix,
        Whole,
    }

    public string[] Ids => Array.ConvertAll(all, choice => choice.Id);

    /// <summary>Buildings, ships, technologies or empires.</summary>
    public static Choices Of(View view, object[] things)
    {
        return new(view.Edition, Array.ConvertAll(things, thing => thing switch
        {
            BuildingRow row => Titled(row, row.Kind.Id(), row.Kind.Text()),
            UnitRow row => Titled(row, row.Kind.Id(), row.Kind.Text()),
            TechRow row => Titled(row, row.Kind.Id(), row.Kind.Text()),
            Empire empire => Titled(empire, empire.Identity.Id(), empire.Identity.Text()),
            _ => throw new ArgumentException($"{thing} has no name.", nameof(things)),
        }));

        Choice Titled(object thing, string id, Message title) => new(thing, id, view.Screen.Translate(title));
    }

    public static string? Suggest(Edition edition, string word, string[] names) =>
        edition.PlainArguments ? Words.FindClose(word, names) : Words.FindNearest(word, names);

    /// <summary>Only the best likeness counts, so a whole name wins over another that it is the start of.</summary>
    public List<Choice> Match(string word)
    {
        List<Choice> found = [];
        Likeness best = Likeness.Title;
        foreach (Choice choice in all)
        {
            Likeness own = Compare(word, choice);
            if (own > best)
            {
                (best, found) = (own, []);
            }
            if (own == best)
            {
                found.Add(choice);
            }
        }
        return found;
    }

    private Likeness Compare(string word, Choice choice)
    {
        bool plain = edition.PlainArguments;
        bool isPlural = plain && word == $"{choice.Id}s";
        bool startsWordOfTitle = plain && Words.Fold($" {choice.Title}").Contains(Words.Fold($" {word}"));
        return word == choice.Id ? Likeness.Whole
            : isPlural || choice.Id.StartsWith(word, StringComparison.Ordinal) ? Likeness.Prefix
            : startsWordOfTitle ? Likeness.Title
            : Likeness.None;
    }
}
