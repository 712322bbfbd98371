namespace Defilade.Suite;

internal static class ShotTests
{
    public static void ABatchLeavesWhenItIsFullOrItsFirstClaimHasWaited()
    {
        var terms = new ClaimTerms { LastShotId = 7, MaxUnvalidatedShots = 3, ValidationInterval = 0.15 };
        using var batcher = new ClaimBatcher("hero", terms);
        (double, bool, string)[] frames =
            [(1, true, ""), (1.02, true, ""), (1.04, true, "8 9 10"), (2, true, ""), (2.16, false, "11"), (3, true, "")];
        foreach ((double now, bool fires, string sent) in frames)
        {
            if (fires)
            {
                batcher.Push(new ClaimShot(), now);
            }
            Equal(Ids(batcher.Poll(now)), sent);
        }
        terms.MaxUnvalidatedShots = 1;
        batcher.Follow(terms);
        Equal((Ids(batcher.Poll(3)), batcher.NextShotId), ("12", 13UL));
    }

    public static void AClaimedHitDoesDamageOnce()
    {
        Open open = Arena();
        open.Actors[0].Shots = ShotMode.Claimed;
        open.Actors.Add(new Spawn { Id = "target", Position = new(0, 0, 6), Movement = MovementMode.Hosted });
        using Session session = Embed(open);
        double time = session.Tick(Step(dt: 0.25)).Result.Time;
        using var batcher = new ClaimBatcher("hero", session.Actor("hero")!.Weapon.Claims);
        batcher.Push(new ClaimShot { FiredTime = time, Origin = new(0, 1.4, 0), Direction = new(0, 0, 1), Target = "target" }, 0);

        var tick = new Tick { Dt = 0.02, Commands = { batcher.Flush() } };
        Equal(session.Tick(tick).Result.Events.Count(it => it.Damage is not null), 1);
        Equal(session.Tick(tick).Result.Events.Count(it => it.ShotRejected is not null), 1);
    }

    public static void APelletGoesWhereItIsPredicted()
    {
        Open open = Arena("weapons: {rifle: {primary: {spread_deg: 2}}}");
        open.Seed = 77;
        using Session session = Embed(open);
        List<Event> events = Shoot(session);
        ShotFired shot = events.Single(it => it.ShotFired is not null).ShotFired;
        Vec3 end = events.Single(it => it.Impact is not null).Impact.Point;
        var offset = PelletOffset.Predict(open.Seed, 1, shot.ShotId, 0, shot.Spread);
        double ahead = end.Z - shot.Origin.Z;
        True(Math.Abs(offset.Right - offset.Up) > 2e-3);
        Near((end.X - shot.Origin.X) / ahead, offset.Right, 5e-4);
        Near((end.Y - shot.Origin.Y) / ahead, offset.Up + shot.Direction.Y, 5e-4);
    }

    public static void OnlyWhatALocalActorHasPredictedIsLeftOut()
    {
        static Event Cue(uint actor, bool predicted) => new() { Actor = actor, Cue = new() { Predicted = predicted } };
        Event[] events = [Cue(1, true), Cue(1, false), Cue(2, true), new Event { Actor = 2 }];
        Equal(string.Join(' ', events.Select(it => CueGuard.ShouldPlay(it, [9, 1]))), "False True True False");
        True(CueGuard.ShouldPlay(events[0], []));
    }

    private static List<Event> Shoot(Session session)
    {
        session.Tick(Step(new() { Look = new(0, 0, 1) }, dt: 0.25));
        return [.. session.Tick(Step(new() { Presses = new() { Fire = 1 } })).Result.Events];
    }

    private static string Ids(IEnumerable<Command> commands) => string.Join(' ', commands.Select(it => it.ClaimShot.ShotId));
}
