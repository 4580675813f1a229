using System.Runtime.InteropServices;
using System.Text;
using Cosmos.Save;
using Microsoft.Win32.SafeHandles;

namespace Cosmos.Cli;

/// <summary>The values are the file descriptors.</summary>
internal enum StandardStream
{
    Input,
    Output,
    Error,
}

internal enum WriteResult
{
    Written,
    PipeClosed,
    Failed,
}

/// <summary>
/// The standard streams as plain bytes. System.Console will not do: it hides a closed pipe, takes its
/// encoding from the locale, and sends escape sequences of its own to a terminal.
/// </summary>
internal static class Streams
{
    /// <summary>A pipe takes a write of this size whole or not at all, so it can be tried again.</summary>
    private const int AtomicWriteBytes = 512;
    private const int RetryMilliseconds = 2;
    private const int BrokenPipe = 32;
    private const int CloseOnExec = 0x80000;
    private const PosixSignal FileTooLarge = (PosixSignal)25;
    private static readonly bool?[] Closed = new bool?[(int)StandardStream.Error + 1];
    private static PosixSignalRegistration? fileSizeHandler;

    /// <summary>A file size limit then shows as a failed write, instead of killing the program.</summary>
    public static void SurviveFileSizeLimit() =>
        fileSizeHandler ??= PosixSignalRegistration.Create(FileTooLarge, signal => signal.Cancel = true);

    /// <summary>What .NET throws when the system refuses. A file size limit is an ArgumentException.</summary>
    public static bool IsFailure(Exception error) =>
        error is IOException or UnauthorizedAccessException or ArgumentException;

    private static bool WouldBlock(IOException error) => error.HResult == (OperatingSystem.IsLinux() ? 11 : 35);

    /// <summary>
    /// If the program was started with a stream closed, the runtime has taken its descriptor for a pipe of
    /// its own. Linux shows that by the close-on-exec flag, which an inherited descriptor cannot have.
    /// </summary>
    private static bool WasClosed(StandardStream stream)
    {
        ReadResult facts = Files.ReadFile($"/proc/self/fdinfo/{(int)stream}");
        return Encoding.ASCII.GetString(facts.Bytes).Split('\t', '\n') is [_, _, "flags:", var flags, ..]
            && (Convert.ToInt32(flags, fromBase: 8) & CloseOnExec) != 0;
    }

    /// <summary>Null if the stream is closed.</summary>
    public static FileStream? Open(StandardStream stream)
    {
        FileAccess access = stream == StandardStream.Input ? FileAccess.Read : FileAccess.Write;
        bool closed = Closed[(int)stream] ??= WasClosed(stream);
        return closed ? null : new FileStream(new SafeFileHandle((nint)stream, ownsHandle: false), access, 0);
    }

    /// <summary>Waits for input even if the stream does not block.</summary>
    public static int ReadSome(Stream stream, byte[] buffer)
    {
        while (true)
        {
            try
            {
                return stream.Read(buffer);
            }
            catch (IOException error) when (WouldBlock(error))
            {
                Thread.Sleep(RetryMilliseconds);
            }
        }
    }

    private static void WriteInPieces(FileStream stream, ReadOnlySpan<byte> bytes, int pieceLength)
    {
        while (!bytes.IsEmpty)
        {
            int length = Math.Min(pieceLength, bytes.Length);
            try
            {
                stream.Write(bytes[..length]);
                bytes = bytes[length..];
            }
            catch (IOException error) when (WouldBlock(error))
            {
                Thread.Sleep(RetryMilliseconds);
            }
        }
    }

    /// <summary>Waits for a slow reader even if the stream does not block.</summary>
    public static WriteResult WriteAll(StandardStream target, byte[] bytes)
    {
        if (bytes.Length == 0)
        {
            return WriteResult.Written;
        }
        try
        {
            // A FileStream keeps a position of its own, but others may write to the same file. So each
            // write starts from the descriptor's position, and asking for the handle moves that along.
            using FileStream? stream = Open(target);
            if (stream is null)
            {
                return WriteResult.Failed;
            }

            // A terminal may take part of any longer write, and .NET would not tell how much.
            int pieceLength = stream.CanSeek ? bytes.Length : Terminal.IsTerminal(target) ? 1 : AtomicWriteBytes;
            WriteInPieces(stream, bytes, pieceLength);
            _ = stream.SafeFileHandle;
            return WriteResult.Written;
        }
        catch (Exception error) when (IsFailure(error))
        {
            return error.HResult == BrokenPipe ? WriteResult.PipeClosed : WriteResult.Failed;
        }
    }
}
