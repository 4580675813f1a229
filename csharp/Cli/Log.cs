using System.Text;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>
/// A trace or a recording on its way to disk. Until it is opened, its text waits. A failed write is told when
/// the log is closed.
/// </summary>
internal sealed class Log(Console console, string path) : IDisposable
{
    private const int FlushLength = 65536;
    private readonly StringBuilder pending = new();
    private FileStream? stream;
    private bool failed;

    private bool Refuse()
    {
        console.RefuseFile(path, Message.FileUnwritable);
        return false;
    }

    /// <summary>Touches nothing. False, after a complaint, if the file could not be opened.</summary>
    public bool CheckLog() => Paths.CanWrite(path) || Refuse();

    /// <summary>Creates or empties the file. False, after a complaint, if it cannot.</summary>
    public bool OpenLog()
    {
        stream = Files.CreateFile(path);
        return stream is not null || Refuse();
    }

    /// <summary>Only before the first flush.</summary>
    public void Prepend(string text) => pending.Insert(0, text);

    public void Append(string text)
    {
        if (pending.Append(text).Length >= FlushLength)
        {
            FlushLog();
        }
    }

    public void FlushLog()
    {
        if (stream is not null)
        {
            failed = failed || !Files.Write(stream, Encoding.UTF8.GetBytes(pending.ToString()));
            pending.Clear();
        }
    }

    public void Dispose()
    {
        FlushLog();
        stream?.Dispose();
        if (failed)
        {
            Refuse();
        }
    }
}
