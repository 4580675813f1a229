using System.Text;
using Cosmos.Core;

namespace Cosmos.Rules;

/// <summary>A word as it was written. Lines and columns count from 1, and columns count characters.</summary>
internal sealed record Token(string Written, int Line, int Column)
{
    /// <summary>In lower case, without a label's colon.</summary>
    public string Name { get; } = Words.LowerCase(Written.EndsWith(':') ? Written[..^1] : Written);
}

internal sealed class DoctrineException(Mistake mistake, Token token) : Exception(mistake.Id())
{
    public Mistake Mistake => mistake;

    public Token Token => token;
}

/// <summary>
/// Three passes, of which the first to meet a mistake reports it: the source is cut into words, labels
/// and registers are collected, and then the instructions are written.
/// </summary>
internal sealed class Compiler
{
    private const int MaxWords = 256;
    private const int MaxNameBytes = 24;

    private static readonly string[] OperationWords =
        "+ - * / % < <= > >= = != dup drop swap random end jump if branch store recall".Split(' ');

    private readonly List<Token> tokens = [];
    private readonly Dictionary<string, int> labels = [];
    private readonly List<string> registers = [.. SensorTable.Ids];

    private static void Require(bool condition, Mistake otherwise, Token token)
    {
        if (!condition)
        {
            throw new DoctrineException(otherwise, token);
        }
    }

    private static bool IsLabel(Token token) => token.Written.EndsWith(':');

    private void AddWord(Token token)
    {
        Require(tokens.Count < MaxWords, Mistake.TooManyWords, token);
        Require(Encoding.UTF8.GetByteCount(token.Name) <= MaxNameBytes, Mistake.LongWord, token);
        tokens.Add(token);
    }

    private void ScanWords(string source)
    {
        string[] lines = source.Split('\n');
        for (int index = 0; index < lines.Length; index++)
        {
            int column = 1;
            foreach (string piece in Words.SplitAtSpaces(lines[index].Split('#', 2)[0]))
            {
                if (piece.Length > 0)
                {
                    AddWord(new Token(piece, index + 1, column));
                }
                column += piece.EnumerateRunes().Count() + 1;
            }
        }
    }

    /// <summary>A word that is no operation pushes a value.</summary>
    private Operation OperationAt(int index) =>
        (Operation?)Words.FindName(tokens[index].Name, OperationWords) ?? Operation.Push;

    private static int CountOperands(Operation operation) => operation switch
    {
        Operation.Branch => 2,
        Operation.Jump or Operation.If or Operation.Store or Operation.Recall => 1,
        _ => 0,
    };

    private static bool IsFreeName(string word) =>
        word is [not (>= '0' and <= '9'), ..]
        && word.All(unit => char.IsAsciiLetterOrDigit(unit) || unit == '_')
        && !OperationWords.Contains(word) && !TacticTable.Ids.Contains(word) && !SensorTable.Ids.Contains(word);

    private void DeclareLabel(Token token, int place)
    {
        Require(IsFreeName(token.Name), Mistake.BadName, token);
        Require(labels.TryAdd(token.Name, place), Mistake.RepeatedLabel, token);
    }

    private void DeclareRegister(Token token)
    {
        Require(!SensorTable.Ids.Contains(token.Name), Mistake.ReadOnly, token);
        Require(IsFreeName(token.Name), Mistake.BadName, token);
        if (!registers.Contains(token.Name))
        {
            Require(registers.Count < Machine.RegisterCount, Mistake.TooManyRegisters, token);
            registers.Add(token.Name);
        }
    }

    private void CollectNames()
    {
        for (int index = 0, place = 0; index < tokens.Count; index++)
        {
            Token first = tokens[index];
            if (IsLabel(first))
            {
                DeclareLabel(first, place);
                continue;
            }
            place++;
            Operation operation = OperationAt(index);
            for (int left = CountOperands(operation); left > 0; left--)
            {
                Require(++index < tokens.Count && !IsLabel(tokens[index]), Mistake.NoName, first);
            }
            if (operation == Operation.Store)
            {
                DeclareRegister(tokens[index]);
            }
        }
    }

    private static Instruction CompileValue(Token token)
    {
        string word = token.Name;
        if (Words.FindName(word, SensorTable.Ids) is { } sensor)
        {
            return new Instruction(Operation.Recall, sensor);
        }
        if ((Words.FindName(word, TacticTable.Ids) ?? Words.ParseNumber(word, int.MinValue, int.MaxValue)) is { } number)
        {
            return new Instruction(Operation.Push, (int)number);
        }
        bool startsAsNumber = word is [>= '0' and <= '9', ..] or ['-', >= '0' and <= '9', ..];
        throw new DoctrineException(startsAsNumber ? Mistake.BadNumber : Mistake.UnknownWord, token);
    }

    private int CompileOperand(Operation operation, Token token)
    {
        if (operation is Operation.Store or Operation.Recall)
        {
            Require(registers.Contains(token.Name), Mistake.UnknownRegister, token);
            return registers.IndexOf(token.Name);
        }
        Require(labels.TryGetValue(token.Name, out int place), Mistake.UnknownLabel, token);
        return place;
    }

    private List<Instruction> WriteCode()
    {
        List<Instruction> code = [];
        for (int index = 0; index < tokens.Count; index++)
        {
            if (IsLabel(tokens[index]))
            {
                continue;
            }
            Operation operation = OperationAt(index);
            int[] operands = new int[CountOperands(operation)];
            for (int place = 0; place < operands.Length; place++)
            {
                operands[place] = CompileOperand(operation, tokens[++index]);
            }
            code.Add(operation == Operation.Push ? CompileValue(tokens[index]) : new Instruction(operation, operands));
        }
        return code;
    }

    private string KeepSource() => Words.LowerCase(string.Join(' ', tokens.Select(token => token.Written)));

    /// <summary>The source has LF line ends.</summary>
    /// <exception cref="DoctrineException">At the first mistake.</exception>
    public static Doctrine CompileDoctrine(string source)
    {
        var compiler = new Compiler();
        compiler.ScanWords(source);
        Require(compiler.tokens.Count > 0, Mistake.Empty, new Token("", 1, 1));
        compiler.CollectNames();
        return new Doctrine(compiler.KeepSource(), compiler.WriteCode());
    }
}
