using System.Text;
using Cosmos.Core;
using Cosmos.Rules;

namespace Cosmos.Save;

/// <summary>A save as keys and values, with its shape and checksum verified. No value means anything yet.</summary>
internal sealed class Document
{
    public const string Header = "format=COSMOS";
    private readonly List<Entry> entries;
    private readonly Dictionary<string, Entry> entriesByKey = [];

    private Document(List<Entry> entries) => this.entries = entries;

    public Edition Edition { get; private set; } = Editions.FirstEdition;

    /// <summary>The lines of a file, without its byte order mark, its line ends or blank lines at its end.</summary>
    public static List<byte[]> NormaliseSave(ReadOnlySpan<byte> file)
    {
        List<byte[]> lines = [];
        ReadOnlySpan<byte> rest = file.StartsWith(Unicode.ByteOrderMark) ? file[Unicode.ByteOrderMark.Length..] : file;
        while (rest.IndexOfAnyExcept(" \t\r\n"u8) >= 0)
        {
            int length = rest.IndexOfAny((byte)'\r', (byte)'\n');
            if (length < 0)
            {
                lines.Add(rest.TrimEnd(" \t"u8).ToArray());
                break;
            }
            lines.Add(rest[..length].TrimEnd(" \t"u8).ToArray());
            rest = rest[(length + (rest[length..].StartsWith("\r\n"u8) ? 2 : 1))..];
        }
        return lines;
    }

    private static List<Entry> FindEntries(List<byte[]> lines)
    {
        List<Entry> entries = [];
        foreach (byte[] line in lines)
        {
            string number = Text.Numeral(entries.Count + 1);
            if (!Unicode.IsText(line))
            {
                throw new CorruptSaveException(Fault.Encoding, number);
            }
            if (Encoding.UTF8.GetString(line).Split('=', 2) is not [not "" and var key, var value])
            {
                throw new CorruptSaveException(Fault.Shape, number);
            }
            entries.Add(new Entry(key, value));
        }
        return entries;
    }

    private void RefuseRepeatedKeys()
    {
        foreach (Entry entry in entries)
        {
            if (!entriesByKey.TryAdd(entry.Key, entry))
            {
                throw new CorruptSaveException(Fault.Repeated, entry.Key);
            }
        }
    }

    public bool HasKey(string key) => entriesByKey.ContainsKey(key);

    private Entry FindEntry(string key)
    {
        if (!entriesByKey.TryGetValue(key, out Entry? entry))
        {
            throw new CorruptSaveException(Fault.Missing, key);
        }
        entry.Used = true;
        return entry;
    }

    /// <summary>Every version after the first names its edition, so a file without one can only be version 1.</summary>
    private void CheckVersion()
    {
        string version = FindEntry("version").Value;
        if (version == "1")
        {
            return;
        }
        if (!HasKey("edition"))
        {
            throw new CorruptSaveException(Fault.Version, version);
        }
        if (version != "2")
        {
            throw new CorruptSaveException(Fault.LaterVersion, version);
        }
        string id = FindEntry("edition").Value;
        Edition = Editions.FindEdition(id) ?? throw new CorruptSaveException(Fault.Edition, id);
        if (Edition.FormatVersion() != 2)
        {
            throw new CorruptSaveException(Fault.Value, "edition");
        }
    }

    private void CheckChecksum()
    {
        Entry stored = FindEntry("checksum");
        if (stored.Key != entries[^1].Key)
        {
            throw new CorruptSaveException(Fault.Missing, stored.Key);
        }
        string above = string.Concat(entries[..^1].ConvertAll(entry => $"{entry.Key}={entry.Value}\n"));
        string computed = Text.Numeral(Checksum.Of(above));
        if (stored.Value != computed)
        {
            throw new CorruptSaveException(Fault.Checksum, stored.Value, computed);
        }
    }

    public static Document OpenDocument(byte[] file)
    {
        if (Unicode.LooksLikeUtf16(file))
        {
            throw new CorruptSaveException(Fault.Utf16);
        }
        List<byte[]> lines = NormaliseSave(file);
        if (lines is not [var first, ..] || Encoding.UTF8.GetString(first) != Header)
        {
            throw new CorruptSaveException(Fault.Header);
        }
        var document = new Document(FindEntries(lines));
        document.RefuseRepeatedKeys();
        document.CheckVersion();
        document.CheckChecksum();
        document.FindEntry("format");
        document.FindEntry("summary");
        return document;
    }

    public void RefuseUnusedKeys()
    {
        if (entries.Find(entry => !entry.Used) is { } unused)
        {
            throw new CorruptSaveException(Fault.Value, unused.Key);
        }
    }

    /// <summary>The whole value, commas and all.</summary>
    public string ReadText(string key) => FindEntry(key).Value;

    public Parts OpenValue(string key) => new(key, FindEntry(key).Value.Split(','));

    /// <summary>Like <see cref="OpenValue"/>, but "-" stands for no parts.</summary>
    public Parts OpenList(string key) => FindEntry(key).Value == "-" ? new Parts(key, []) : OpenValue(key);

    public int ReadCount(string key, int highest) => (int)ReadNumber(key, 0, highest);

    public long ReadNumber(string key, long lowest, long highest)
    {
        Parts parts = OpenValue(key);
        long number = parts.TakeWide(lowest, highest);
        parts.CloseValue();
        return number;
    }

    private sealed record Entry(string Key, string Value)
    {
        public bool Used { get; set; }
    }
}
