using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>Something that the user gave will not do. The reason is a message with its values.</summary>
internal class ComplaintException(Message reason, params object[] values) : Exception
{
    public string Describe(Screen screen) => screen.Fill(reason, values);
}

/// <summary>A command was refused before the rules saw it.</summary>
internal sealed class RefusedException(Rejection rejection, Message reason, params object[] values)
    : ComplaintException(reason, values)
{
    /// <summary>What --json reports.</summary>
    public Rejection Rejection => rejection;

    /// <summary>The word that was probably meant.</summary>
    public string? Suggestion { get; init; }

    public void Show(Screen screen)
    {
        // This reason quotes a file, so it stays on one line.
        if (rejection == Rejection.BadSave)
        {
            screen.PrintLine(Describe(screen));
        }
        else
        {
            screen.PrintProse(Describe(screen));
        }
        if (Suggestion is not null)
        {
            screen.Say(Ui.Message.InputSuggestion, Suggestion);
        }
    }
}
