using System.Text;
using Cosmos.Rules;
using Cosmos.Save;
using Cosmos.Ui;

namespace Cosmos.Tests;

internal static class SaveTests
{
    /// <summary>A load counts every tally afresh, so this also shows that play keeps them right.</summary>
    [Test]
    public static void AGameReloadedEveryTurnPlaysLikeOneThatNeverIs()
    {
        for (uint seed = 0; seed < 20; seed++)
        {
            Edition edition = seed % 2 == 0 ? Editions.FirstEdition : Editions.NewestEdition;
            SavedGame unbroken = WithNews(new SavedGame(new Setup(edition, seed).CreateWorld(), new Journal()));
            byte[] save = SaveOf(unbroken);
            while (!unbroken.World.IsOver())
            {
                SavedGame reloaded = WithNews(Reader.ReadSave(save));
                Turn.PlayTurn(unbroken.World, autopilot: true);
                Turn.PlayTurn(reloaded.World, autopilot: true);
                save = SaveOf(reloaded);
                Expect.Equal(Encoding.UTF8.GetString(SaveOf(unbroken)), Encoding.UTF8.GetString(save));
            }
        }
    }

    private static byte[] SaveOf(SavedGame game) => Writer.WriteSave(game.World, game.Journal, "a summary");

    private static SavedGame WithNews(SavedGame game)
    {
        News.SubscribeNews(new View(new Screen(), game.World, Fog.Off), game.Journal, _ => { });
        return game;
    }
}
