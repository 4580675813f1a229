using System.Text;
using Cosmos.Ui;

namespace Cosmos.Cli;

/// <summary>A trace or a recording on its way to disk. A failed write is told when the log is closed.</summary>
internal sealed class Log(Console console, string path, FileStream stream) : IDisposable
{
    private const int FlushLength = 65536;
    private readonly StringBuilder pending = new();
    private bool failed;

    /// <summary>Complains, and returns null, if the file cannot be created.</summary>
    public static Log? OpenLog(Console console, string path)
    {
        if (Files.CreateFile(path) is { } stream)
        {
            return new Log(console, path, stream);
        }
        console.RefuseFile(path, Message.FileUnwritable);
        return null;
    }

    public void Append(string text)
    {
        if (pending.Append(text).Length >= FlushLength)
        {
            FlushLog();
        }
    }

    public void FlushLog()
    {
        failed = failed || !Files.Write(stream, Encoding.UTF8.GetBytes(pending.ToString()));
        pending.Clear();
    }

    public void Dispose()
    {
        FlushLog();
        stream.Dispose();
        if (failed)
        {
            console.RefuseFile(path, Message.FileUnwritable);
        }
    }
}
