namespace Cosmos.Cli;

/// <summary>
/// Where a path leads, found without touching any file. System.IO shows no inode and resolves dots by their
/// text, so these ask the C library.
/// </summary>
internal static class Paths
{
    private const int WorkingDirectory = -100;
    private const uint TypeAndInode = 0x101;
    private const int MaxLinks = 40;
    private const int WriteAccess = 2;
    private const int TypeBits = 0xF000;

    private enum FileType
    {
        CharacterDevice = 0x2000,
        Directory = 0x4000,
        Regular = 0x8000,
    }

    private static Node? LookUp(string path) =>
        Libc.Statx(WorkingDirectory, path, 0, TypeAndInode, out Libc.FileFacts facts) == 0
            ? new Node((FileType)(facts.Mode & TypeBits), facts.Device, facts.Inode)
            : null;

    private static string DirectoryOf(string path) => path[..(path.LastIndexOf('/') + 1)];

    /// <summary>A spelling that System.IO reads as the system reads this one. Throws if it leads nowhere.</summary>
    public static string Resolved(string path)
    {
        string[] names = path.Split('/');
        int dots = Array.FindLastIndex(names, name => name is "." or "..") + 1;
        if (dots == 0)
        {
            return path;
        }
        string dotted = string.Join('/', names[..dots]);
        string start = (Exists(dotted) ? Libc.RealPath(dotted, buffer: 0) : null)
            ?? throw new DirectoryNotFoundException(dotted);
        return string.Join('/', [start, .. names[dots..]]);
    }

    /// <summary>Where a file would be created: links are followed even if they lead to nothing yet.</summary>
    private static (string Directory, string Name) FindPlace(string path)
    {
        for (int links = 0; links < MaxLinks && LinkTarget(path) is { } target; links++)
        {
            path = target.StartsWith('/') ? target : DirectoryOf(path) + target;
        }
        return ($"{DirectoryOf(path)}.", Path.GetFileName(path));

        static string? LinkTarget(string path) =>
            Exists($"{DirectoryOf(path)}.") ? new FileInfo(Resolved(path)).LinkTarget : null;
    }

    private static bool IsSameNode(string first, string second) =>
        LookUp(first) is { } node && node == LookUp(second);

    public static bool Exists(string path) => LookUp(path) is not null;

    /// <summary>Also for a file that does not exist yet. Never for a device, which holds nothing to lose.</summary>
    public static bool IsSameFile(string first, string second)
    {
        if (LookUp(first) is { } facts)
        {
            return facts.Type != FileType.CharacterDevice && IsSameNode(first, second);
        }
        (string directory, string name) = FindPlace(first);
        (string otherDirectory, string otherName) = FindPlace(second);
        return first == second || (name == otherName && IsSameNode(directory, otherDirectory));
    }

    public static bool IsRegularFile(string path) => LookUp(path)?.Type == FileType.Regular;

    public static bool CanWrite(string path) => LookUp(path) is { } facts
        ? facts.Type != FileType.Directory && Libc.Access(path, WriteAccess) == 0
        : Libc.Access(FindPlace(path).Directory, WriteAccess) == 0;

    private sealed record Node(FileType Type, ulong Device, ulong Inode);
}
