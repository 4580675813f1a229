using System.Text;
using Cosmos.Core;
using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Ui;

/// <summary>Doctrine files, the command that sets one, and the moves of a battle with tactics.</summary>
internal static class Doctrines
{
    private static string DescribeMistake(Screen screen, Mistake mistake, Token token) =>
        $":{token.Line}:{token.Column}: {screen.Fill(mistake.Text(), Screen.Quoted(token.Written))}";

    /// <summary>Returns null once it has told the refusal, a line that starts with the path.</summary>
    public static Doctrine? CompileFile(Screen screen, string path, ReadResult file, Action<string> tell)
    {
        if (!file.IsOk)
        {
            return Refuse($": {Saving.DescribeRead(screen, file.Status)}");
        }
        if (Unicode.LooksLikeUtf16(file.Bytes))
        {
            return Refuse($": {screen.Translate(Message.FaultUtf16)}");
        }
        List<byte[]> lines = Document.NormaliseSave(file.Bytes);
        if (lines.FindIndex(line => !Unicode.IsText(line)) is >= 0 and int garbled)
        {
            return Refuse($": {screen.Fill(Message.FaultEncoding, garbled + 1)}");
        }
        try
        {
            return Compiler.CompileDoctrine(string.Join('\n', lines.Select(line => Encoding.UTF8.GetString(line))));
        }
        catch (DoctrineException refusal)
        {
            return Refuse(DescribeMistake(screen, refusal.Mistake, refusal.Token));
        }

        Doctrine? Refuse(string rest)
        {
            tell(Unicode.Printable(path, Words.MaxLineBytes) + rest);
            return null;
        }
    }

    private static void ShowTactics(Screen screen)
    {
        var table = Table.StartTable(screen, Message.DoctrineColumns, "rlllrll");
        foreach (Tactic tactic in TacticTable.All)
        {
            TacticRow row = tactic.Row();
            string bonus = row.Roll[2] == 0 ? "" : $"+{row.Roll[2]}";
            table.AddRow(
                (int)tactic,
                tactic.Id(),
                $"{row.Roll[0]}d{row.Roll[1]}{bonus}",
                Screen.Slashed(row.DamageType.Row().Percents),
                row.Speed,
                TacticTable.Ids[row.Foils],
                screen.Fill(row.Special.Text(), row.Chance));
        }
        table.PrintTable();
        screen.Say(Message.DoctrineLegend, Tables.PlainRoll, Tables.FoiledPercent);
    }

    public static void ShowDoctrine(Screen screen, World world)
    {
        ShowTactics(screen);
        if (world.Doctrine is { } doctrine)
        {
            screen.PrintProse(screen.Fill(Message.DoctrineCurrent, doctrine.Source), indent: 2);
        }
        else
        {
            screen.Say(Message.DoctrineNone);
        }
    }

    public static void CommandDoctrine(Game game, Arguments arguments)
    {
        Screen screen = game.Screen;
        if (arguments.TakeKeyword("off"))
        {
            game.World.Doctrine = null;
            screen.Say(Message.DoctrineNone);
            return;
        }
        string path = arguments.PathArgument();
        Doctrine? compiled = CompileFile(screen, path, game.Storage.ReadNamed(path), screen.PrintLine);
        game.World.Doctrine = compiled ?? game.World.Doctrine;
        screen.Say(compiled is null ? Message.DoctrineUnchanged : Message.DoctrineSet);
    }

    private static string DescribeOutcome(Screen screen, Move move, Move answer)
    {
        if (move.Tactic is not { } tactic || move.Roll == 0)
        {
            return screen.Translate(move.Tactic is null ? Message.MovesStunned : Message.MovesTooLate);
        }
        List<Message> notes = Tactics.IsFoiled(tactic, answer) ? [Message.MovesFoiled] : [];
        if (move.Special)
        {
            notes.Add(tactic.Row().Special == Special.Stun ? Message.MovesStuns : Message.MovesKnocksOut);
        }
        return Screen.List(notes.Select(screen.Translate));
    }

    private static void ShowOverruns(Screen screen, List<Exchange> exchanges, string[] sideNames)
    {
        for (int round = 1; round <= exchanges.Count; round++)
        {
            for (Side side = Side.First; side <= Side.Second; side++)
            {
                if (exchanges[round - 1][side].Overrun is not Overrun.None and var overrun)
                {
                    string reason = screen.Translate(overrun.Text());
                    screen.Say(Message.MovesOverrun, round, sideNames[(int)side], reason, TacticTable.Ids[0]);
                }
            }
        }
    }

    /// <summary>A plain battle has none to show.</summary>
    public static void ShowMoves(Screen screen, BattleRecord battle, string[] sideNames)
    {
        if (battle.Exchanges is not { Count: > 0 } exchanges)
        {
            return;
        }
        var table = Table.StartTable(screen, Message.MovesColumns, "rllrl");
        for (int round = 1; round <= exchanges.Count; round++)
        {
            Exchange exchange = exchanges[round - 1];
            Side other = exchange.Opener == Side.First ? Side.Second : Side.First;
            AddMove(Text.Numeral(round), exchange.Opener, exchange[exchange.Opener], exchange[other]);
            AddMove("", other, exchange[other], exchange[exchange.Opener]);
        }
        table.PrintTable();
        ShowOverruns(screen, exchanges, sideNames);

        void AddMove(string label, Side side, Move move, Move answer) => table.AddRow(
            label,
            sideNames[(int)side],
            move.Tactic?.Id() ?? "-",
            move.Roll == 0 ? "-" : Text.Numeral(move.Roll),
            DescribeOutcome(screen, move, answer));
    }
}
