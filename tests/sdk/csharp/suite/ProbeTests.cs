namespace Defilade.Suite;

internal static class ProbeTests
{
    public static void ProbesWaitForACallbackThatWorks()
    {
        using var server = new Server();
        foreach (string endpoint in new[] { server.Endpoint, Client.Embedded })
        {
            using var client = Client.Connect(endpoint);
            using Session session = client.Open(Probing());
            Throws<ProbesUnansweredException>(() => session.Tick(Stand()));

            session.Answer = BrokenPhysics;
            True(Throws<DivideByZeroException>(() => session.Poll()).StackTrace!.Contains(nameof(BrokenPhysics)));

            session.Answer = _ => null;
            Frame? frame = null;
            WaitUntil(() => (frame = session.Poll()) is not null);
            Equal((frame!.Value.Result.Tick, frame.Value.Result.Refusals.Count), (1UL, 0));
        }
    }

    public static void TheCallbackReadsItsSessionButCannotDriveIt()
    {
        using Session session = Embed(Probing());
        var seen = new HashSet<(int Thread, string? Actor, bool MayHide)>();
        session.Answer = probe =>
        {
            string? actor = session.Names.Text(NameTable.Actors, probe.Actor);
            seen.Add((Environment.CurrentManagedThreadId, actor, session.Permitted("hero", "Action.Hide.Enter")));
            Throws<MisuseException>(() => session.Tick(Stand()));
            GC.Collect();
            return null;
        };
        Equal(session.Tick(Stand()).Result.Tick, 1UL);
        Equal(seen.Single(), (Environment.CurrentManagedThreadId, "hero", true));
    }

    public static void ACallbackMayDisposeOfItsSession()
    {
        using Session session = Embed(Probing());
        session.Answer = _ =>
        {
            session.Dispose();
            return null;
        };
        Equal(session.Tick(Stand()).Result.Tick, 1UL);
        Throws<ObjectDisposedException>(() => session.Poll());
    }

    private static Answer? BrokenPhysics(Probe probe) => throw new DivideByZeroException($"{probe}");
}
