using System.Runtime.InteropServices;
using System.Text;

namespace Cosmos.Cli;

/// <summary>
/// Where a path leads, found without touching any file. System.IO shows no inode and resolves dots by their
/// text, so these ask the runtime's own native library, which is alike on every Unix.
/// </summary>
internal static class Paths
{
    private const string Runtime = "libSystem.Native";
    private const int MaxLinks = 40;
    private const int WriteAccess = 2;
    private const int TypeBits = 0xF000;

    private enum FileType
    {
        CharacterDevice = 0x2000,
        Directory = 0x4000,
        Regular = 0x8000,
    }

    /// <summary>The runtime's FileStatus, with room for it to grow.</summary>
    [StructLayout(LayoutKind.Explicit, Size = 256)]
    private struct Facts
    {
        [FieldOffset(4)]
        public int Mode;

        [FieldOffset(88)]
        public long Device;

        [FieldOffset(104)]
        public long Inode;

        public readonly FileType Type => (FileType)(Mode & TypeBits);
    }

    [DllImport(Runtime, EntryPoint = "SystemNative_Stat")]
    private static extern int Stat(byte[] path, out Facts facts);

    [DllImport(Runtime, EntryPoint = "SystemNative_Access")]
    private static extern int Access(byte[] path, int mode);

    [DllImport(Runtime, EntryPoint = "SystemNative_RealPath")]
    private static extern nint RealPath(byte[] path);

    private static byte[] Raw(string path) => Encoding.UTF8.GetBytes($"{path}\0");

    private static Facts? LookUp(string path) => Stat(Raw(path), out Facts facts) == 0 ? facts : null;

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
        nint real = Exists(dotted) ? RealPath(Raw(dotted)) : 0;
        string start = Marshal.PtrToStringUTF8(real) ?? throw new DirectoryNotFoundException(dotted);
        Marshal.FreeHGlobal(real);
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
        LookUp(first) is { } one && LookUp(second) is { } other
        && one.Device == other.Device && one.Inode == other.Inode;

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
        ? facts.Type != FileType.Directory && Access(Raw(path), WriteAccess) == 0
        : Access(Raw(FindPlace(path).Directory), WriteAccess) == 0;
}
