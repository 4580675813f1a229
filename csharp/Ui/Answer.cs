using System.Text.Json;
using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>How the command being carried out has fared, for --json.</summary>
internal sealed class Answer
{
    public CommandRow? Command { get; set; }

    /// <summary>The id of the first refusal.</summary>
    public string? RefusalId { get; private set; }

    /// <summary>Some of its orders were carried out, even if others were refused.</summary>
    public bool PartlyDone { get; set; }

    public bool AutosaveFailed { get; set; }

    /// <summary>It holds all that the player knows, and not only the turn and the victory.</summary>
    public bool HasState { get; set; }

    public List<NewsLine> Published { get; } = [];

    /// <summary>Writes the members that only this command has.</summary>
    public Action<Utf8JsonWriter>? Details { get; set; }

    public void NoteRefusal(string id) => RefusalId ??= id;
}
