using Cosmos.Save;

namespace Cosmos.Cli;

/// <summary>Files on disk. No exception of the runtime gets out, so the game can use its own words.</summary>
internal static class Files
{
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

    private static FileStream? TryOpen(
        string path, FileMode mode, FileAccess access, FileShare share = FileShare.ReadWrite)
    {
        FileStream? stream = null;
        Attempt(() => stream = new FileStream(path, mode, access, share, bufferSize: 0));
        return stream;
    }

    /// <summary>Where the path leads after all links, or null if nothing is there.</summary>
    private static FileInfo? FindTarget(string path)
    {
        string? target = null;
        if (Path.Exists(path))
        {
            string full = Path.GetFullPath(path);
            Attempt(() => target = File.ResolveLinkTarget(full, returnFinalTarget: true)?.FullName ?? full);
        }
        return Path.Exists(target) ? new FileInfo(Path.TrimEndingDirectorySeparator(target)) : null;
    }

    public static FileStream? OpenFile(string path, out ReadStatus status)
    {
        // A missing file is usual, and asking first spares a slow exception.
        FileStream? stream = Path.Exists(path) ? TryOpen(path, FileMode.Open, FileAccess.Read) : null;
        status = stream is not null ? ReadStatus.Ok
            : FindTarget(path) is null ? ReadStatus.Missing
            : ReadStatus.Unreadable;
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
            while (content.Length <= Document.MaxSaveBytes && stream.Read(buffer) is > 0 and int length)
            {
                content.Write(buffer, 0, length);
            }
        });
        return !read ? ReadResult.Failed(ReadStatus.Unreadable)
            : content.Length > Document.MaxSaveBytes ? ReadResult.Failed(ReadStatus.TooLarge)
            : ReadResult.Of(content.ToArray());
    }

    public static FileStream? CreateFile(string path) => TryOpen(path, FileMode.Create, FileAccess.Write);

    public static bool Write(FileStream stream, byte[] bytes) => Attempt(() => stream.Write(bytes));

    /// <summary>At every instant the path holds the whole of the old content or of the new.</summary>
    public static bool ReplaceFile(string directory, string path, byte[] bytes)
    {
        string temporary = $"{path}.{Environment.ProcessId}.tmp";
        Attempt(() => Directory.CreateDirectory(directory));
        bool replaced = Attempt(() =>
        {
            using (var stream = new FileStream(temporary, FileMode.Create, FileAccess.Write, FileShare.Read, 0))
            {
                stream.Write(bytes);
                stream.Flush(flushToDisk: true);
            }
            File.Move(temporary, path, overwrite: true);
        });
        if (!replaced)
        {
            Attempt(() => File.Delete(temporary));
        }
        return replaced;
    }

    /// <summary>.NET shows no inode, but a lock taken through one name of a file bars its other names.</summary>
    private static bool SharesLock(string first, string second)
    {
        using (FileStream? locked = TryOpen(first, FileMode.Open, FileAccess.Read, FileShare.None))
        {
            if (locked is null || CanLock(second))
            {
                return false;
            }
        }
        return CanLock(second);

        static bool CanLock(string path)
        {
            using FileStream? stream = TryOpen(path, FileMode.Open, FileAccess.Read, FileShare.None);
            return stream is not null;
        }
    }

    public static bool IsSameFile(string first, string second) =>
        first == second
        || (FindTarget(first) is { } one && FindTarget(second) is { } other
            && (one.FullName == other.FullName
                || (one.LastWriteTimeUtc == other.LastWriteTimeUtc && SharesLock(first, second))));
}
