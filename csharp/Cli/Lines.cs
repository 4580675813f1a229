using System.Text;
using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Ui;

namespace Cosmos.Cli;

internal enum LineStatus
{
    Ok,
    TooLong,
    NotText,
    End,
    Utf16,
    Unreadable,
}

/// <summary>Only a line that is ok has text.</summary>
internal sealed record Line(LineStatus Status, string Text = "")
{
    public bool StopsReading => Status is LineStatus.End or LineStatus.Utf16 or LineStatus.Unreadable;

    /// <summary>What to tell of a line that is skipped, or that stops the reading before its end.</summary>
    public Message? Problem => Status switch
    {
        LineStatus.TooLong => Message.InputTooLong,
        LineStatus.NotText => Message.InputNotText,
        LineStatus.Utf16 => Message.FaultUtf16,
        LineStatus.Unreadable => Message.FileUnreadable,
        _ => null,
    };

    public void FinishReading(Console console, string name)
    {
        if (StopsReading && Problem is { } problem)
        {
            console.RefuseFile(name, problem);
        }
    }
}

/// <summary>Reads lines, and never holds more of a long one than the limit.</summary>
/// <param name="read">Puts some bytes into a buffer, and returns their number.</param>
/// <param name="limit">The most bytes of a line.</param>
internal sealed class LineReader(Func<byte[], int> read, int limit)
{
    private const int NoByte = -1;
    private readonly byte[] buffer = new byte[16384];
    private readonly byte[] line = new byte[limit + 1];
    private int position;
    private int filled;
    private bool ended;
    private bool afterReturn;
    private bool skipping;

    /// <summary>Of the last line that was read, from 1.</summary>
    public int Number { get; private set; }

    public static LineReader OfStandardInput() => new(Streams.ReadInput, Limits.MaxLineBytes);

    private int NextByte()
    {
        if (position == filled && !ended)
        {
            filled = read(buffer);
            position = 0;
            ended = filled == 0;
        }
        return ended ? NoByte : buffer[position++];
    }

    /// <summary>Gives every line end as LF. It never waits to see what follows a CR.</summary>
    private int NextFoldedByte()
    {
        int next = NextByte();
        if (next == '\n' && afterReturn)
        {
            next = NextByte();
        }
        afterReturn = next == '\r';
        return afterReturn ? '\n' : next;
    }

    private Line TakeLine()
    {
        while (skipping)
        {
            skipping = NextFoldedByte() is not ('\n' or NoByte);
        }
        bool mayHaveMark = Number == 1;
        int length = 0;
        while (length <= limit && NextFoldedByte() is not ('\n' or NoByte) and int next)
        {
            line[length++] = (byte)next;
            if (mayHaveMark && line.AsSpan(0, length).SequenceEqual(Unicode.ByteOrderMark))
            {
                length = 0;
                mayHaveMark = false;
            }
        }
        skipping = length > limit;
        ReadOnlySpan<byte> bytes = line.AsSpan(0, length);
        return ended && bytes.IsEmpty ? new Line(LineStatus.End)
            : mayHaveMark && Unicode.LooksLikeUtf16(bytes) ? new Line(LineStatus.Utf16)
            : skipping ? new Line(LineStatus.TooLong)
            : Unicode.IsText(bytes) ? new Line(LineStatus.Ok, Encoding.UTF8.GetString(bytes))
            : new Line(LineStatus.NotText);
    }

    public Line ReadLine()
    {
        Number++;
        try
        {
            return TakeLine();
        }
        catch (Exception error) when (Streams.IsFailure(error))
        {
            return new Line(LineStatus.Unreadable);
        }
    }
}
