using System.Text;
using Cosmos.Rules;
using Cosmos.Save;
using Cosmos.Ui;

namespace Cosmos.Tests;

internal static class SaveTests
{
    private static byte[] SaveOf(World world) => Writer.WriteSave(world, "a summary");

    private static World WithNews(World world)
    {
        News.SubscribeNews(new Screen(), world);
        return world;
    }

    /// <summary>A load counts every tally afresh, so this also shows that play keeps them right.</summary>
    [Test]
    public static void AGameReloadedEveryTurnPlaysLikeOneThatNeverIs()
    {
        for (uint seed = 0; seed < 20; seed++)
        {
            World unbroken = WithNews(World.CreateWorld(seed, null, null, hasHuman: true));
            byte[] save = SaveOf(unbroken);
            while (!unbroken.IsOver())
            {
                World reloaded = WithNews(Reader.ReadSave(save));
                Turn.PlayTurn(unbroken, autopilot: true, observer: null);
                Turn.PlayTurn(reloaded, autopilot: true, observer: null);
                save = SaveOf(reloaded);
                Expect.Equal(Encoding.UTF8.GetString(SaveOf(unbroken)), Encoding.UTF8.GetString(save));
            }
        }
    }
}
