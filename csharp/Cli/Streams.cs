using System.Runtime.InteropServices;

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
/// The standard streams as plain bytes. System.Console will not do: it hides a closed pipe, takes its encoding
/// from the locale, and sends escape sequences of its own to a terminal.
/// </summary>
internal static unsafe class Streams
{
    private const int GetDescriptorFlags = 1;
    private const int FileSizeSignal = 25;
    private const nint IgnoreSignal = 1;
    private const short Readable = 1;
    private const short Writable = 4;

    /// <summary>A file size limit then shows as a failed write, instead of killing the program.</summary>
    public static void SurviveFileSizeLimit() => Libc.Signal(FileSizeSignal, IgnoreSignal);

    /// <summary>What .NET throws when the system refuses. A file size limit is an ArgumentException.</summary>
    public static bool IsFailure(Exception error) =>
        error is IOException or UnauthorizedAccessException or ArgumentException;

    public static bool IsTerminal(this StandardStream stream) => Libc.IsTerminal((int)stream) == 1;

    /// <summary>Waits for input even if the stream does not block. Returns 0 at its end.</summary>
    public static int ReadInput(byte[] buffer)
    {
        fixed (byte* start = buffer)
        {
            while (IsInherited(StandardStream.Input))
            {
                if (Libc.Read((int)StandardStream.Input, start, buffer.Length) is >= 0 and var length)
                {
                    return (int)length;
                }
                if (!AwaitRetry(StandardStream.Input, Readable, Marshal.GetLastPInvokeError()))
                {
                    break;
                }
            }
        }
        throw new IOException("Standard input cannot be read.");
    }

    /// <summary>Waits for a slow reader even if the stream does not block.</summary>
    public static WriteResult WriteAll(this StandardStream stream, byte[] bytes)
    {
        fixed (byte* start = bytes)
        {
            for (nint done = 0; done < bytes.Length;)
            {
                if (!IsInherited(stream))
                {
                    return WriteResult.Failed;
                }
                nint written = Libc.Write((int)stream, start + done, bytes.Length - done);
                int error = Marshal.GetLastPInvokeError();
                if (written < 0 && !AwaitRetry(stream, Writable, error))
                {
                    return error == Libc.BrokenPipe ? WriteResult.PipeClosed : WriteResult.Failed;
                }
                done += Math.Max(0, written);
            }
        }
        return WriteResult.Written;
    }

    /// <summary>
    /// If the program was started with a stream closed, the runtime has taken its descriptor for a file of its
    /// own. That shows in the close-on-exec flag, which an inherited descriptor cannot have.
    /// </summary>
    private static bool IsInherited(StandardStream stream) => Libc.Control((int)stream, GetDescriptorFlags) == 0;

    /// <summary>False if the error will not pass.</summary>
    private static bool AwaitRetry(StandardStream stream, short readiness, int error)
    {
        if (error == Libc.WouldBlock)
        {
            var request = new Libc.PollRequest { Descriptor = (int)stream, Events = readiness };
            _ = Libc.Poll(&request, 1, timeout: -1);
        }
        return error is Libc.WouldBlock or Libc.Interrupted;
    }
}
