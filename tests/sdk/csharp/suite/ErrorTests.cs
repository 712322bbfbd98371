namespace Defilade.Suite;

internal static class ErrorTests
{
    public static void ConnectingFailsByItsCause()
    {
        using var server = new Server();
        server.Kill();
        var options = new ClientOptions { Endpoint = server.Endpoint, RetryFor = TimeSpan.FromMilliseconds(50) };
        True(Throws<ConnectException>(() => Client.Connect(options)).Message.Contains(server.Endpoint));
        Throws<MisuseException>(() => Client.Connect("unix:"));

        options.Endpoint = server.Endpoint.Replace("http:", "https:");
        options.CaFile = "missing.pem";
        True(Throws<MisuseException>(() => Client.Connect(options)).Message.Contains(options.CaFile));
    }

    public static void TokensHaveTheirOwnExceptions()
    {
        const string Token = "the-token-that-allows-everything", ReadToken = "the-token-that-only-reads";
        using var server = new Server(("DEFILADE_TOKEN", Token), ("DEFILADE_READ_TOKEN", ReadToken));
        ulong? Play(string token)
        {
            using Client client = server.Connect(token);
            using Session session = client.Open(Arena());
            return session.Close();
        }
        Throws<UnauthenticatedException>(() => Play("wrong"));
        Throws<DeniedException>(() => Play(ReadToken));
        True(Play(Token).HasValue);
    }

    public static void ARefusedTickNamesItsFieldAndTheSessionGoesOn()
    {
        using Session session = Embed(Arena());
        RefusedException refused = Throws<RefusedException>(() => session.Tick(Step(dt: -1)));
        Equal(refused.Refusal.Code, RefusalCode.Invalid);
        True(refused.Refusal.Field.EndsWith("dt", StringComparison.Ordinal) && refused.Message.Contains(refused.Refusal.Rule));
        True(!session.SaveActor("hero").IsEmpty);
    }

    public static void AClosedSessionSaysSo()
    {
        using Session session = Embed(Arena());
        True(session.Close().HasValue);
        Equal(Throws<SessionClosedException>(() => session.Submit(Step())).Reason, CloseReason.Host);
        Equal(session.Close(), null);
    }

    public static void BadArgumentsNeverReachTheService()
    {
        using var client = Client.Connect(Client.Embedded);
        using Session session = client.Open(Arena());
        Equal(Throws<ArgumentException>(() => client.CloseSession(session.Id + "\0more")).ParamName, "sessionId");
        Equal(Throws<ArgumentNullException>(() => client.Retune(session.Id, null!)).ParamName, "tuning");
        Equal(Throws<ArgumentNullException>(() => session.Tick(null!)).ParamName, "tick");
        Throws<RefusedException>(() => client.UploadLevel([]));
        Throws<MisuseException>(() => client.Watch(session.Id));
        Equal(session.Tick(Step()).Result.Tick, 1UL);
    }
}
