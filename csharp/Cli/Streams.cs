using System.Runtime.InteropServices;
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
    private const PosixSignal FileTooLarge = (PosixSignal)25;
    private static PosixSignalRegistration? fileSizeHandler;

    /// <summary>A file size limit then shows as a failed write, instead of killing the program.</summary>
    public static void SurviveFileSizeLimit() =>
        fileSizeHandler ??= PosixSignalRegistration.Create(FileTooLarge, signal => signal.Cancel = true);

    /// <summary>What .NET throws when the system refuses. A file size limit is an ArgumentException.</summary>
    public static bool IsFailure(Exception error) =>
        error is IOException or UnauthorizedAccessException or ArgumentException;

    private static bool WouldBlock(IOException error) => error.HResult == (OperatingSystem.IsLinux() ? 11 : 35);

    public static FileStream Open(StandardStream stream) => new(
        new SafeFileHandle((nint)stream, ownsHandle: false),
        stream == StandardStream.Input ? FileAccess.Read : FileAccess.Write,
        bufferSize: 0);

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
            using FileStream stream = Open(target);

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
