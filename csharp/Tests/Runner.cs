using System.Reflection;

namespace Cosmos.Tests;

[AttributeUsage(AttributeTargets.Method)]
internal sealed class TestAttribute : Attribute;

/// <summary>Runs every static method that is marked as a test. A framework would need a package.</summary>
internal static class Runner
{
    private static bool Passes(MethodInfo test)
    {
        try
        {
            test.Invoke(null, null);
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.Error.WriteLine($"{test.Name} failed: {failure.InnerException}");
            return false;
        }
    }

    private static int Main()
    {
        MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
            .SelectMany(type => type.GetMethods())
            .Where(method => method.IsDefined(typeof(TestAttribute)))
            .ToArray();
        int passed = tests.Count(Passes);
        Console.WriteLine($"C#: {passed} of {tests.Length} tests passed");
        return passed > 0 && passed == tests.Length ? 0 : 1;
    }
}

internal static class Expect
{
    public static void Equal<T>(T expected, T actual)
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
        {
            throw new InvalidOperationException($"expected {expected}, got {actual}");
        }
    }

    public static void Sequence<T>(T[] expected, IEnumerable<T> actual) =>
        Equal(string.Join(" | ", expected), string.Join(" | ", actual));
}
