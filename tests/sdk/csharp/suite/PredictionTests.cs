using Google.Protobuf;

namespace Defilade.Suite;

internal static class PredictionTests
{
    public static void AReplayFromASaveEndsInTheSameState()
    {
        using Session session = Embed(Arena());
        Play(session, 1, 40);
        ByteString saved = session.SaveActor("hero");
        ActorOutput then = session.Actor("hero")!, first = Play(session, 41, 130);
        True(first.Cover.Phase == CoverPhase.Cover && first.Weapon.Ammo < then.Weapon.Ammo);

        session.LoadActor("hero", saved);
        Equal(session.Actor("hero")!.Position, then.Position);
        Same(Play(session, 41, 130), first);
    }

    public static void AClientIsCorrectedByTheSidecar()
    {
        using var sidecar = new Server();
        using Client client = sidecar.Connect();
        using Session server = client.Open(Arena()), predicted = Embed(Arena());
        Play(server, 1, 9);
        Tick shove = Controls(10);
        shove.Commands.Add(new Command { Teleport = new() { Actor = "hero", Position = new(-1.2, 0, 0.5) } });
        shove.Commands.Add(new Command { SaveActor = new() { Actor = "hero" } });
        ByteString saved = server.Tick(shove).Result.Results[1].Saved;
        ActorOutput truth = Play(server, 11, 130);
        True(Math.Abs(Play(predicted, 1, 130).Position.X - truth.Position.X) > 1);

        predicted.LoadActor("hero", saved);
        Same(Play(predicted, 11, 130), truth);
    }

    public static void ABadSaveOrLoadIsRefused()
    {
        using Session session = Embed(Arena());
        Equal(Throws<RefusedException>(() => session.SaveActor("nobody")).Refusal.Code, RefusalCode.Unknown);
        var garbage = ByteString.CopyFromUtf8("no actor");
        True(Throws<RefusedException>(() => session.LoadActor("hero", garbage)).Refusal.Field.Contains("saved"));
    }

    public static void ASaveNeverSwallowsAnotherTicksEvents()
    {
        using Session session = Embed(Arena());
        session.Tick(Step(dt: 0.25));
        session.Submit(Step());
        session.Submit(Step(new() { Presses = new() { Fire = 1 } }));
        Throws<MisuseException>(() => session.SaveActor("hero"));
        Equal(session.Poll()!.Value.Result.Events.Count(it => it.ShotFired is not null), 1);
        True(!session.SaveActor("hero").IsEmpty);
    }

    /// <summary>Runs to the low wall, takes cover, slides along it, and fires over it.</summary>
    private static Tick Controls(uint frame) => Step(new()
    {
        Sequence = frame,
        Move = frame < 60 ? new(0, 0, 1) : new(frame < 80 ? 1 : 0, 0, 0),
        Buttons = new() { Cover = frame == 45, Aim = frame >= 90, Fire = frame >= 110 },
    });

    private static ActorOutput Play(Session session, uint first, uint last)
    {
        for (uint frame = first; frame <= last; frame++)
        {
            session.Tick(Controls(frame));
        }
        return session.Actor("hero")!;
    }

    private static void Same(ActorOutput got, ActorOutput wanted)
    {
        Near(got.Position.X, wanted.Position.X, 1e-6);
        Near(got.Position.Z, wanted.Position.Z, 1e-6);
        Equal((got.Cover.Compact, got.Weapon.Ammo), (wanted.Cover.Compact, wanted.Weapon.Ammo));
    }
}
