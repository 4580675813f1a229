namespace Cosmos.Save;

internal enum Fault
{
    Utf16,
    Header,
    Encoding,
    Shape,
    Repeated,
    Version,
    LaterVersion,
    Edition,
    Missing,
    Checksum,
    Value,
}

/// <summary>Why a save is refused. The details come from the file, and are not yet safe to print.</summary>
internal sealed class CorruptSaveException(Fault fault, params string[] details) : Exception
{
    public Fault Fault { get; } = fault;

    public string[] Details { get; } = details;
}
