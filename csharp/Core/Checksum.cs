namespace Cosmos.Core;

internal static class Checksum
{
    private const ulong Modulus = 1_000_000_007;

    /// <summary>Over UTF-16 code units, which is what a string is made of.</summary>
    public static uint Of(string text)
    {
        ulong sum = 0;
        foreach (char unit in text)
        {
            sum = (sum * 31 + unit) % Modulus;
        }
        return (uint)sum;
    }
}
