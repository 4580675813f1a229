using System.Globalization;

namespace Cosmos.Core;

/// <summary>Numbers as text, the same in every culture.</summary>
internal static class Text
{
    public static string Numeral(long number) => number.ToString(CultureInfo.InvariantCulture);

    /// <summary>A string as it is, or a number in digits.</summary>
    public static string Show(object value) => Convert.ToString(value, CultureInfo.InvariantCulture) ?? "";

    public static string JoinNumbers(char separator, params int[] numbers)
    {
        string[] numerals = new string[numbers.Length];
        for (int index = 0; index < numbers.Length; index++)
        {
            numerals[index] = Numeral(numbers[index]);
        }
        return string.Join(separator, numerals);
    }
}
