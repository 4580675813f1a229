using Cosmos.Rules;

namespace Cosmos.Ui;

/// <summary>An order as it was typed, with the save that takes it back.</summary>
internal sealed record PastOrder(string Line, byte[] Before);

/// <summary>The orders of this turn that can still be taken back.</summary>
internal sealed class PastOrders
{
    private readonly List<PastOrder> orders = [];

    // A rival's answer has made the orders before these final.
    private bool answered;

    /// <summary>Hears of each order that has changed the game.</summary>
    public void Note(CommandRow command, string line, byte[] before)
    {
        if (command.Answered)
        {
            orders.Clear();
            answered = true;
        }
        else if (command.Kind != Command.Undo)
        {
            if (orders.Count == Limits.MaxUndo)
            {
                orders.RemoveAt(0);
            }
            orders.Add(new PastOrder(line, before));
        }
    }

    public PastOrder TakeLatest()
    {
        if (orders is not [.., var latest])
        {
            throw answered
                ? new RefusedException(Rejection.CannotUndo, Message.OrdersCannotUndo)
                : new RefusedException(Rejection.NothingToUndo, Message.OrdersNothingToUndo);
        }
        orders.RemoveAt(orders.Count - 1);
        return latest;
    }

    public void Forget()
    {
        orders.Clear();
        answered = false;
    }
}
