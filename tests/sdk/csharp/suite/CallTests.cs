namespace Defilade.Suite;

internal static class CallTests
{
    public static void ASessionIsInspectedAndRetunedFromOutside()
    {
        using var server = new Server();
        foreach (string endpoint in new[] { server.Endpoint, Client.Embedded })
        {
            using var client = Client.Connect(endpoint);
            Open open = Arena();
            open.SessionId = "partie-été-一";
            using Session session = client.Open(open);
            SessionSummary summary = client.ListSessions().Single();
            Equal((summary.SessionId, summary.Client.Name, open.Client), (open.SessionId, "defilade-sdk-csharp", null));
            Equal(client.GetSession(session.Id).Details[0].Id, "hero");
            Equal(client.CheckPermission(session.Id, "hero", Fire).Result, PermissionResult.Permitted);

            client.Retune(session.Id, "body: {run_speed_cm_s: 123}");
            session.Tick(Step(new() { Move = new(1, 0, 0) }));
            Near(session.Actor("hero")!.Cover.MaxSpeed, 1.23, 1e-9);

            ExportSnapshotResponse exported = client.ExportSnapshot(session.Id);
            using Session copy = client.Open(new Open { Snapshot = exported.Snapshot });
            Equal(copy.Close(), exported.StateHash);

            client.CloseSession(session.Id);
            Equal(Throws<SessionClosedException>(() => session.Tick(Step())).Reason, CloseReason.Admin);
            Equal(session.Close(), null);
        }
    }

    public static void ASavedRecordingReplays()
    {
        using var server = new Server();
        using Client client = server.Connect();
        using Session session = client.Open(Arena());
        session.Tick(Step());
        string file = System.IO.Path.GetTempFileName();
        File.WriteAllBytes(file, client.SaveRecording(session.Id));
        using var replay = Server.Start(Server.Binary, ["replay", file]);
        replay.WaitForExit();
        File.Delete(file);
        Equal(replay.ExitCode, 0);
    }

    public static void ANewHostTakesOver()
    {
        using var server = new Server();
        using Client client = server.Connect();
        using Session old = client.Open(Arena());
        old.Tick(Step());
        using Session next = client.TakeOver(old.Id, old.ResumeToken!);
        True(next.Permitted("hero", Fire));
        Equal(next.Tick(Step()).Result.Tick, 2UL);
        True(next.IsDurable);
        Equal(Throws<SessionClosedException>(() => old.Tick(Step())).Reason, CloseReason.Superseded);
    }

    public static void TheResumePolicyIsObeyed()
    {
        using var server = new Server();
        var policy = new ResumePolicy { Timeout = TimeSpan.FromMilliseconds(50) };
        using var brief = Client.Connect(new ClientOptions { Endpoint = server.Endpoint, Resume = policy });
        using var never = Client.Connect(new ClientOptions { Endpoint = server.Endpoint, Resume = null });
        using Session session = brief.Open(Arena()), fragile = never.Open(Arena());
        True(session.ResumeToken is not null && fragile.ResumeToken is null);
        server.Kill();
        Throws<LinkLostException>(() => session.Tick(Step(), TimeSpan.FromSeconds(30)));
    }

    public static void AWatcherLearnsNamesAndEndsWithTheClose()
    {
        using var server = new Server();
        using Client client = server.Connect();
        using Session session = client.Open(Arena());
        using Watcher watcher = client.Watch(session.Id);
        SessionView baseline = watcher.Next(TimeSpan.MaxValue)!.Baseline;
        True(watcher.Names.Permitted(baseline.Actors[0].State, Fire));
        Equal(watcher.Next(TimeSpan.Zero), null);

        session.Tick(new Tick { Commands = { new Command { Spawn = Rifleman("late") } } });
        session.Close();
        Equal(string.Join(' ', watcher.ReadAll().Select(message => message.KindCase)), "Update Closed");
        Equal(watcher.Names.Text(NameTable.Actors, 2), "late");
    }

    public static void AnActorIsFoundByItsLatestHandle()
    {
        Open open = Arena();
        open.Actors.Add([Rifleman("second"), Rifleman("third")]);
        using Session session = Embed(open);
        session.Tick(new Tick { Commands = { new Command { Despawn = new() { Actor = "second" } } } });
        True(session.Actor("second") is null && !session.Permitted("second", Fire));

        session.Tick(new Tick { Commands = { new Command { Spawn = Rifleman("second") } } });
        Equal(session.Actor("second")!.Handle, 4U);
        Equal(string.Join(',', Enumerable.Range(0, 6).Select(it => session.Actor((uint)it)?.Handle)), ",1,,3,4,");
        Equal(session.Names.Text(NameTable.Actors, 2), "second");
        Equal(session.Names.Text(NameTable.Weapons, session.Actor("hero")!.Weapon.Equipped), "rifle");
        Equal(session.Names.Text(NameTable.Pickups, 1), null);
        Equal(session.Actor("Hero"), null);
    }

    public static void PermittedAgreesWithTheServiceOnEveryAction()
    {
        using var client = Client.Connect(Client.Embedded);
        using Session session = client.Open(Arena($"state: {{rules: {{web: {{actions: [{Fire}], blocked_tags: [Webbed]}}}}}}"));
        True(session.Permitted("hero", Fire.ToUpperInvariant()) && !session.Permitted("hero", "Action.Unknown"));
        session.Tick(new Tick { Dt = 0.1, Commands = { new Command { SetFlag = new() { Actor = "hero", Tag = "Webbed" } } } });
        True(!session.Permitted("hero", Fire));
        foreach (Name action in session.Opened.Names.Where(name => name.Table == NameTable.Actions))
        {
            bool wanted = client.CheckPermission(session.Id, "hero", action.Text).Result == PermissionResult.Permitted;
            Equal(session.Permitted("hero", action.Text), wanted, action.Text);
        }
    }

    public static void ADeadlineThatHasPassedGivesAStaleFrameAtOnce()
    {
        using var server = new Server();
        using Client client = server.Connect();
        using Session session = client.Open(Arena());
        double speed = session.Tick(Step()).Result.Actors[0].Cover.MaxSpeed;
        server.Kill();
        True(session.Tick(Step(new() { Move = new(-1, 0, 0) }), TimeSpan.FromMilliseconds(-3)).IsStale);
        Near(session.Actor("hero")!.Cover.DesiredVelocity.X, -speed, 1e-9);
        Throws<MisuseException>(() => session.SaveActor("hero"));
    }
}
