using System.Diagnostics;
using System.Text.RegularExpressions;
using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Cli;

/// <summary>Files on disk. No exception of the runtime gets out, so the game can use its own words.</summary>
internal static class Files
{
    private const string Leftover = @"^(?:slot[0-3]|backup|game-[0-9]+-[0-9]+)\.sav\.([1-9][0-9]{0,8})\.tmp\z";

    /// <summary>.NET would otherwise take advisory locks, and fail on those of other programs.</summary>
    public static void IgnoreLocks() => AppContext.SetSwitch("System.IO.DisableFileLocking", true);

    private static bool Attempt(Action action)
    {
        try
        {
            action();
            return true;
        }
        catch (Exception error) when (Streams.IsFailure(error))
        {
            return false;
        }
    }

    private static FileStream Open(string path, FileMode mode, FileAccess access) =>
        new(Paths.Resolved(path), mode, access, FileShare.ReadWrite, bufferSize: 0);

    private static FileStream? TryOpen(string path, FileMode mode, FileAccess access)
    {
        FileStream? stream = null;
        Attempt(() => stream = Open(path, mode, access));
        return stream;
    }

    public static FileStream? OpenFile(string path, out ReadStatus status)
    {
        bool exists = Paths.Exists(path);
        FileStream? stream = exists ? TryOpen(path, FileMode.Open, FileAccess.Read) : null;
        status = stream is not null ? ReadStatus.Ok : exists ? ReadStatus.Unreadable : ReadStatus.Missing;
        return stream;
    }

    public static ReadResult ReadFile(string path)
    {
        using FileStream? stream = OpenFile(path, out ReadStatus status);
        if (stream is null)
        {
            return ReadResult.Failed(status);
        }
        using var content = new MemoryStream();
        byte[] buffer = new byte[16384];
        bool read = Attempt(() =>
        {
            while (content.Length <= Limits.MaxSaveBytes && stream.Read(buffer) is > 0 and int length)
            {
                content.Write(buffer, 0, length);
            }
        });
        return !read ? ReadResult.Failed(ReadStatus.Unreadable)
            : content.Length > Limits.MaxSaveBytes ? ReadResult.Failed(ReadStatus.TooLarge)
            : ReadResult.Of(content.ToArray());
    }

    public static FileStream? CreateFile(string path) => TryOpen(path, FileMode.Create, FileAccess.Write);

    public static bool Write(FileStream stream, byte[] bytes) => Attempt(() => stream.Write(bytes));

    /// <summary>One at a time, since a later name may be "..". A failure shows when the file is created.</summary>
    private static void MakeDirectories(string directory)
    {
        string[] names = directory.Split('/');
        for (int depth = 1; depth <= names.Length; depth++)
        {
            string path = $"{string.Join('/', names[..depth])}/";
            if (!Paths.Exists(path))
            {
                Attempt(() => Directory.CreateDirectory(Paths.Resolved(path)));
            }
        }
    }

    private static bool IsRunning(int id) => Attempt(() => Process.GetProcessById(id).Dispose());

    /// <summary>The temporary files of programs that were killed. Those of a running one are still in use.</summary>
    private static void ClearLeftovers(string directory)
    {
        foreach (string path in Directory.GetFiles(Paths.Resolved(directory), "*.tmp"))
        {
            string digits = Regex.Match(Path.GetFileName(path), Leftover).Groups[1].Value;
            if (Words.ParseNumber(digits, 1, int.MaxValue) is { } id && !IsRunning((int)id))
            {
                Attempt(() => File.Delete(path));
            }
        }
    }

    /// <summary>At every instant the path holds the whole of the old content or of the new.</summary>
    public static bool ReplaceFile(string directory, string path, byte[] bytes)
    {
        string temporary = $"{path}.{Environment.ProcessId}.tmp";
        MakeDirectories(directory);
        Attempt(() => ClearLeftovers(directory));
        bool replaced = Attempt(() =>
        {
            using (FileStream stream = Open(temporary, FileMode.Create, FileAccess.Write))
            {
                stream.Write(bytes);
                stream.Flush(flushToDisk: true);
            }
            File.Move(Paths.Resolved(temporary), Paths.Resolved(path), overwrite: true);
        });
        if (!replaced)
        {
            Attempt(() => File.Delete(Paths.Resolved(temporary)));
        }
        return replaced;
    }
}
