using System.Runtime.CompilerServices;

namespace Defilade.Suite;

internal static class LifetimeTests
{
    public static void UseAfterDisposeThrows()
    {
        using var server = new Server();
        Client client = server.Connect();
        Session session = client.Open(Arena());
        Watcher watcher = client.Watch(session.Id);
        var batcher = new ClaimBatcher("hero", new ClaimTerms());
        // Each outlives the one before it.
        (IDisposable, Action)[] uses =
        [
            (client, () => client.ListSessions()),
            (session, () => session.Tick(Step())),
            (watcher, () => watcher.Next(TimeSpan.Zero)),
            (batcher, () => batcher.Flush()),
        ];
        foreach ((IDisposable owner, Action use) in uses)
        {
            use();
            owner.Dispose();
            owner.Dispose();
            Throws<ObjectDisposedException>(use);
        }
    }

    public static void AForgottenSessionIsFinalizedThoughItsCallbackHoldsIt()
    {
        using var client = Client.Connect(Client.Embedded);
        var holder = new List<object>();
        PlayAndKeep(() => client, holder);
        Finalise();
        Equal(client.ListSessions().Count, 1);
        holder.Clear();
        Finalise();
        Equal(client.ListSessions().Count, 0);
    }

    public static void AForgottenClientAndSessionDropTheirLink()
    {
        using var server = new Server();
        using Client observer = server.Connect();
        var holder = new List<object>();
        PlayAndKeep(() => server.Connect(), holder);
        Finalise();
        True(observer.ListSessions().Single().Connected);
        holder.Clear();
        Finalise();
        WaitUntil(() => !observer.ListSessions().Single().Connected);
    }

    // Its locals would stay alive in the caller's frame.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void PlayAndKeep(Func<Client> connect, List<object> holder)
    {
        Session session = connect().Open(Probing());
        session.Answer = _ =>
        {
            GC.KeepAlive(session);
            return null;
        };
        session.Tick(Stand());
        holder.Add(session);
    }

    private static void Finalise()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }
}
