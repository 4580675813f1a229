namespace Cosmos.Core;

/// <summary>
/// Listeners run in the order they subscribed. A delegate never changes, so a listener that is added
/// during a publication first hears the next.
/// </summary>
internal sealed class Bus<TFact>
{
    private Action<TFact>? listeners;

    public void Subscribe(Action<TFact> listener) => listeners += listener;

    public void Publish(TFact fact) => listeners?.Invoke(fact);
}
