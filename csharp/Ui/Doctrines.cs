using System.Text;
using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>Doctrines on the screen: why a file is refused, the table of tactics, and the moves of a battle.</summary>
internal static class Doctrines
{
    /// <summary>
    /// Compiles a file as it was read. If it cannot, it complains in a line that starts with the path.
    /// </summary>
    public static Doctrine? CompileFile(Screen screen, string path, ReadResult file, Action<string> complain)
    {
        if (!file.IsOk)
        {
            return Refuse("", SlotTexts.Describe(file.Status));
        }
        if (Unicode.LooksLikeUtf16(file.Bytes))
        {
            return Refuse("", Message.FaultUtf16);
        }
        List<byte[]> lines = Document.NormaliseSave(file.Bytes);
        if (lines.FindIndex(line => !Unicode.IsText(line)) is >= 0 and int garbled)
        {
            return Refuse("", Message.FaultEncoding, garbled + 1);
        }
        try
        {
            return Compiler.CompileDoctrine(string.Join('\n', lines.ConvertAll(Encoding.UTF8.GetString)));
        }
        catch (DoctrineException refusal)
        {
            (string word, int line, int column) = refusal.Token;
            return Refuse($":{line}:{column}", refusal.Mistake.Text(), Screen.Quoted(word));
        }

        Doctrine? Refuse(string place, Message reason, params object[] values)
        {
            complain($"{Unicode.Printable(path, Limits.MaxLineBytes)}{place}: {screen.Fill(reason, values)}");
            return null;
        }
    }

    public static void ShowDoctrine(View view)
    {
        Edition edition = view.Edition;
        var table = new Table(view.Screen, "rlllrll", Message.DoctrineColumns);
        foreach (TacticRow tactic in edition.Tactics)
        {
            string percents = Screen.Slashed(edition[tactic.DamageType].Percents.ToArray());
            table.AddRow(
                (int)tactic.Kind, tactic.Kind.Id(), tactic.Roll, percents, tactic.Speed, tactic.Foils.Id(),
                view.Fill(tactic.Special.Text(), tactic.Chance));
        }
        table.Print();
        view.Say(Message.DoctrineLegend, edition.PlainRoll, edition.FoiledPercent);
        if (view.World.Doctrine is { } doctrine)
        {
            view.Screen.PrintProse(view.Fill(Message.DoctrineCurrent, doctrine.Source), indent: 2);
        }
        else
        {
            view.Say(Message.DoctrineNone);
        }
    }

    /// <summary>What each side did in each round. A battle without tactics shows nothing.</summary>
    public static void ShowMoves(Screen screen, Edition edition, BattleRecord battle, string first, string second)
    {
        List<Exchange> exchanges = battle.Rounds.Select(round => round.Moves).OfType<Exchange>().ToList();
        if (exchanges is [])
        {
            return;
        }
        var table = new Table(screen, "rllrl", Message.MovesColumns);
        for (int round = 1; round <= exchanges.Count; round++)
        {
            Exchange moves = exchanges[round - 1];
            AddMove(round, moves, moves.Opener);
            AddMove("", moves, moves.Opener.Opponent());
        }
        table.Print();
        for (int round = 1; round <= exchanges.Count; round++)
        {
            TellOverrun(round, first, exchanges[round - 1].First);
            TellOverrun(round, second, exchanges[round - 1].Second);
        }

        void AddMove(object label, Exchange moves, Side side) => table.AddRow(
            label,
            side == Side.First ? first : second,
            moves[side].Tactic?.Id() ?? "-",
            moves[side].Roll == 0 ? "-" : moves[side].Roll,
            DescribeOutcome(screen, edition, moves[side], moves[side.Opponent()]));

        void TellOverrun(int round, string name, Move move)
        {
            if (move.Overrun != Overrun.None)
            {
                screen.Say(Message.MovesOverrun, round, name, move.Overrun.Text(), Machine.DefaultTactic.Id());
            }
        }
    }

    private static string DescribeOutcome(Screen screen, Edition edition, Move move, Move answer)
    {
        if (move is not { Tactic: { } tactic, Roll: > 0 })
        {
            return screen.Translate(move.Tactic is null ? Message.MovesStunned : Message.MovesTooLate);
        }
        List<string> notes = Tactics.IsFoiled(edition, move, answer) ? [screen.Translate(Message.MovesFoiled)] : [];
        if (move.Special)
        {
            notes.Add(screen.Translate(
                edition[tactic].Special == Special.Stun ? Message.MovesStuns : Message.MovesKnocksOut));
        }
        return Screen.List(notes);
    }
}
