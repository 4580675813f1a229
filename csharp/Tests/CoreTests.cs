using Cosmos.Core;

namespace Cosmos.Tests;

internal static class CoreTests
{
    [Test]
    public static void ListenersRunInTheOrderTheySubscribed()
    {
        List<string> heard = [];
        var bus = new Bus<string>();
        bus.Publish("unheard");
        bus.Subscribe(fact => heard.Add($"first {fact}"));
        bus.Subscribe(fact => heard.Add($"second {fact}"));
        bus.Publish("war");
        Expect.Sequence(["first war", "second war"], heard);
    }

    [Test]
    public static void AListenerAddedDuringAPublicationFirstHearsTheNext()
    {
        List<string> heard = [];
        var bus = new Bus<string>();
        bus.Subscribe(_ => bus.Subscribe(heard.Add));
        bus.Publish("war");
        bus.Publish("peace");
        Expect.Sequence(["peace"], heard);
    }

    [Test]
    public static void OnlyPlainDigitsAreANumber()
    {
        string[] refused = ["", "-", "-0", "+5", "1_0", "1e3", "0x10", "5x", " 5", "٥", "−5", "00000000005", "100"];
        Expect.Sequence([], refused.Where(word => Words.ParseNumber(word, -99, 99) is not null));
        Expect.Equal(7, Words.ParseNumber("007", -99, 99));
        Expect.Equal(-1, Words.ParseNumber("-1", -99, 99));
    }

    [Test]
    public static void OnlyAsciiLettersAreLoweredAndOnlyFourSpacesSplit() =>
        Expect.Sequence(["quit", "İÄ", "a\u2003b", "c"], Words.SplitWords(" QUIT\tİÄ\u00A0A\u2003B\u202FC "));

    [Test]
    public static void ASurrogatePairIsOneCharacter()
    {
        Expect.Equal(2, Unicode.WidthOf("\u001B[36m🚀m\u001B[0m"));
        Expect.Equal("🚀\uFFFD...", Unicode.Printable("🚀\u001B[2J", 2));
    }
}
