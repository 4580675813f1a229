namespace Cosmos.Ui;

/// <summary>A command was not carried out. The reason is a message with its values, and advice may follow it.</summary>
internal sealed class RefusedException(Message reason, params object[] values) : Exception
{
    public Message Reason => reason;

    public string? Advice { get; init; }

    /// <summary>False if the reason quotes a file, and so must stay on one line.</summary>
    public bool Wraps { get; init; } = true;

    public string Describe(Screen screen) => screen.Fill(reason, values);
}
