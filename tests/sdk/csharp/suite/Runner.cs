using System.Reflection;

namespace Defilade.Suite;

/// <summary>Runs every public method of the classes whose names end in "Tests".</summary>
internal static class Runner
{
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(60);

    public static bool RunAll()
    {
        List<bool> verdicts = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .Select(Run)
            .ToList();
        Console.WriteLine($"{verdicts.Count(ok => ok)} passed, {verdicts.Count(ok => !ok)} failed");
        return verdicts.Count > 0 && !verdicts.Contains(false);
    }

    private static bool Run(MethodInfo test)
    {
        try
        {
            Task.Run(test.CreateDelegate<Action>()).WaitAsync(Patience).GetAwaiter().GetResult();
            Console.WriteLine($"ok   {test.Name}");
            return true;
        }
        catch (Exception failure)
        {
            Console.WriteLine($"FAIL {test.Name}: {failure}");
            return false;
        }
    }
}
