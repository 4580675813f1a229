// Turns the text of a doctrine into instructions, in three passes: the source is cut into words, labels and
// registers are collected, and the instructions are written.
// Invariant: the first pass to meet a mistake reports it.
// Specification: docs/spec/doctrines.md, "Compiling".

using System.Text;
using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>A word as it was typed. Lines and columns count from 1, and columns count characters.</summary>
internal sealed record Token(string Text, int Line, int Column)
{
    public bool IsLabel => Text.EndsWith(':');

    /// <summary>In lower case, and without a label's colon.</summary>
    public string Word { get; } = Words.LowerCase(Text.EndsWith(':') ? Text[..^1] : Text);
}

internal sealed class DoctrineException(Mistake mistake, Token token) : Exception
{
    public Mistake Mistake => mistake;

    public Token Token => token;
}

internal sealed class Compiler
{
    private readonly Dictionary<string, int> labels = [];
    private readonly List<string> registers = [.. Ids.Sensors];

    private Compiler()
    {
    }

    /// <summary>The source has LF line ends.</summary>
    /// <exception cref="DoctrineException">The source has a mistake.</exception>
    public static Doctrine CompileDoctrine(string source)
    {
        List<Token> tokens = ScanWords(source);
        var compiler = new Compiler();
        List<Statement> statements = compiler.CollectNames(tokens);
        string words = string.Join(' ', tokens.ConvertAll(token => Words.LowerCase(token.Text)));
        return new Doctrine([.. statements.ConvertAll(compiler.Compile)], words);
    }

    private static List<Token> ScanWords(string source)
    {
        List<Token> tokens = [];
        int lineNumber = 0;
        foreach (string line in source.Split('\n'))
        {
            lineNumber++;
            int column = 1;
            foreach (string text in Words.SplitAtSpaces(line.Split('#')[0]))
            {
                if (text.Length > 0)
                {
                    var token = new Token(text, lineNumber, column);
                    Require(tokens.Count < Limits.MaxProgramWords, Mistake.TooManyWords, token);
                    Require(Encoding.UTF8.GetByteCount(token.Word) <= Limits.MaxNameLength, Mistake.LongWord, token);
                    tokens.Add(token);
                }
                column += Encoding.UTF32.GetByteCount(text) / sizeof(int) + 1;
            }
        }
        Require(tokens.Count > 0, Mistake.Empty, new Token("", 1, 1));
        return tokens;
    }

    private static void Require(bool condition, Mistake mistake, Token token)
    {
        if (!condition)
        {
            throw new DoctrineException(mistake, token);
        }
    }

    private static OperationRow? FindOperation(string word) => Array.Find(OperationTable.Rows, row => row.Word == word);

    private static bool IsFreeName(string word) =>
        word is [not (>= '0' and <= '9'), ..]
        && word.AsSpan().TrimStart("abcdefghijklmnopqrstuvwxyz_0123456789").IsEmpty
        && FindOperation(word) is null
        && Words.FindName(word, Ids.Tactics) is null
        && Words.FindName(word, Ids.Sensors) is null;

    private static Instruction CompileValue(Token token)
    {
        if (Words.FindName(token.Word, Ids.Sensors) is { } sensor)
        {
            return new Instruction(Operation.Recall, sensor);
        }
        long? value = Words.FindName(token.Word, Ids.Tactics)
            ?? Words.ParseNumber(token.Word, int.MinValue, int.MaxValue);
        if (value is not null)
        {
            return new Instruction(Operation.Push, (int)value);
        }
        bool looksLikeNumber = token.Word is [>= '0' and <= '9', ..] or ['-', >= '0' and <= '9', ..];
        throw new DoctrineException(looksLikeNumber ? Mistake.BadNumber : Mistake.UnknownWord, token);
    }

    /// <summary>Names are collected before any code is written, so that a jump may lead forward.</summary>
    private List<Statement> CollectNames(List<Token> tokens)
    {
        List<Statement> statements = [];
        for (int next = 0; next < tokens.Count;)
        {
            Token token = tokens[next++];
            if (token.IsLabel)
            {
                Require(IsFreeName(token.Word), Mistake.BadName, token);
                Require(labels.TryAdd(token.Word, statements.Count), Mistake.RepeatedLabel, token);
                continue;
            }
            OperationRow? operation = FindOperation(token.Word);
            var operands = new Token[operation?.Operands ?? 0];
            for (int place = 0; place < operands.Length; place++)
            {
                Require(next < tokens.Count && !tokens[next].IsLabel, Mistake.NoName, token);
                operands[place] = tokens[next++];
            }
            if (operation?.Kind == Operation.Store)
            {
                DeclareRegister(operands[0]);
            }
            statements.Add(new Statement(token, operation, operands));
        }
        return statements;
    }

    private void DeclareRegister(Token name)
    {
        Require(Words.FindName(name.Word, Ids.Sensors) is null, Mistake.ReadOnly, name);
        if (!registers.Contains(name.Word))
        {
            Require(IsFreeName(name.Word), Mistake.BadName, name);
            Require(registers.Count < Ids.Sensors.Length + Limits.MaxRegisters, Mistake.TooManyRegisters, name);
            registers.Add(name.Word);
        }
    }

    private Instruction Compile(Statement statement) => statement.Operation is { } operation
        ? new Instruction(
            operation.Kind, Array.ConvertAll(statement.Operands, name => Resolve(operation.Operand, name)))
        : CompileValue(statement.Token);

    private int Resolve(Operand operand, Token name)
    {
        if (operand == Operand.Register)
        {
            Require(registers.Contains(name.Word), Mistake.UnknownRegister, name);
            return registers.IndexOf(name.Word);
        }
        Require(labels.TryGetValue(name.Word, out int place), Mistake.UnknownLabel, name);
        return place;
    }

    /// <summary>The words of one instruction. Without an operation, the token is a value to push.</summary>
    private sealed record Statement(Token Token, OperationRow? Operation, Token[] Operands);
}
