namespace Defilade.Suite;

/// <summary>Small matches in Unity's coordinates: metres, Y up and Z forward.</summary>
internal static class Fixtures
{
    public const string Fire = "Action.Weapon.Fire";

    public static Spawn Rifleman(string id) =>
        new() { Id = id, Position = new(), Movement = MovementMode.Hosted, Weapons = new() { Names = { "rifle" } } };

    /// <summary>The hero, 3 m before a low wall, and a high one behind that.</summary>
    public static Open Arena(string tuning = "{}") => new()
    {
        Coordinates = Coordinates.Unity,
        Tuning = new() { Text = tuning },
        Actors = { Rifleman("hero") },
        Level = new()
        {
            Shapes =
            {
                Shape.Block("floor", new(-20, -1, -20), new(20, 0, 20)),
                Shape.Block("low", new(-4, 0, 3), new(4, 1.1, 3.4)),
                Shape.Block("high", new(-9, 0, 9), new(9, 9, 10)),
            },
        },
    };

    /// <summary>Engine traces, and a hero who looks for cover in every tick.</summary>
    public static Open Probing() => new()
    {
        Coordinates = Coordinates.Unity,
        Traces = Traces.Engine,
        Actors = { new Spawn { Id = "hero", Position = new(), CoverTarget = true } },
    };

    public static Session Embed(Open open, ProbeCallback? answer = null)
    {
        using var client = Client.Connect(Client.Embedded);
        return client.Open(open, answer);
    }

    public static Tick Step(Input? input = null, double dt = 0.02)
    {
        input ??= new Input();
        input.Actor = "hero";
        return new Tick { Dt = dt, Inputs = { input } };
    }

    public static Tick Stand() => Step(new() { Body = new() { Grounded = true } });

    public static void WaitUntil(Func<bool> holds) => True(SpinWait.SpinUntil(holds, TimeSpan.FromSeconds(20)));
}
