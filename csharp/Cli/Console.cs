using System.Text;
using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Ui;

namespace Cosmos.Cli;

internal enum ExitStatus
{
    Done,
    Refused,
    Usage,
}

/// <summary>The screen's way to standard output, complaints, and the exit status that they lead to.</summary>
internal sealed class Console
{
    public Screen Screen { get; } = new();

    public ExitStatus Status { get; private set; }

    /// <summary>Ends the program if the output cannot be written, and quietly if nobody reads it any more.</summary>
    public void FlushScreen()
    {
        switch (StandardStream.Output.WriteAll(Encoding.UTF8.GetBytes(Screen.TakeOutput())))
        {
            case WriteResult.PipeClosed:
                Environment.Exit((int)ExitStatus.Done);
                break;
            case WriteResult.Failed:
                RefuseFile(Screen.Translate(Message.UsageStdout), Message.FileUnwritable);
                Environment.Exit((int)Status);
                break;
        }
    }

    public static void WriteError(string text) => StandardStream.Error.WriteAll(Encoding.UTF8.GetBytes(text));

    private static void Complain(string complaint) => WriteError($"cosmos: {complaint}\n");

    public void RefuseUsage(string mistake)
    {
        Complain($"{mistake}\n{Screen.Translate(Message.UsageHint)}");
        Status = ExitStatus.Usage;
    }

    public static string AboutFile(string name, string text) =>
        $"{Unicode.Printable(name, Limits.MaxLineBytes)}: {text}";

    public void Refuse(string complaint)
    {
        Complain(complaint);
        MarkRefused();
    }

    public void RefuseFile(string name, string reason) => Refuse(AboutFile(name, reason));

    public void RefuseFile(string name, Message reason) => RefuseFile(name, Screen.Translate(reason));

    public void MarkRefused() => Status = ExitStatus.Refused;
}
