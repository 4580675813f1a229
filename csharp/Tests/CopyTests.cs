using Cosmos.Rules;
using Cosmos.Save;

namespace Cosmos.Tests;

internal static class CopyTests
{
    /// <summary>A copy is taken on every turn, so that it also meets queues, orders, sieges and the ending.</summary>
    [Test]
    public static void ACopyPlaysApartAndAlike()
    {
        for (uint seed = 0; seed < 8; seed++)
        {
            Edition edition = seed % 2 == 0 ? Editions.FirstEdition : Editions.NewestEdition;
            World original = new Setup(edition, seed, Empires: Limits.MaxEmpires).CreateWorld();
            original.Doctrine = Compiler.CompileDoctrine("random 6 %");
            if (edition.StandingOrders)
            {
                original.Rally = original.Player.Home.Lanes[0];
                Tech.AimResearch(original, edition[Technology.Nanoforges]);
            }
            List<Fact> heard = [];
            original.Bus.Subscribe(heard.Add);
            while (!original.IsOver())
            {
                (string before, int heardBefore) = (Writer.WriteState(original), heard.Count);
                World copy = Setup.CopyWorld(original);
                Turn.PlayTurn(copy, autopilot: true);
                Expect.Equal(before, Writer.WriteState(original));
                Expect.Equal(heardBefore, heard.Count);

                Turn.PlayTurn(original, autopilot: true);
                Expect.Equal(Writer.WriteState(original), Writer.WriteState(copy));
            }
            Expect.Equal(Writer.WriteState(original), Writer.WriteState(Setup.CopyWorld(original)));
            Expect.Equal(true, heard.Exists(fact => fact is BattleFought));
        }
    }
}
