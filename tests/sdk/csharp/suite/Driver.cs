using System.Globalization;
using Google.Protobuf;

namespace Defilade.Suite;

/// <summary>The driver for the conformance suite, whose README has the protocol.</summary>
internal sealed class Driver
{
    private Client _client = null!;
    private Session _session = null!;
    private Watcher _watcher = null!;

    public void Run()
    {
        while (Console.ReadLine() is { } line)
        {
            Console.WriteLine(Reply(line.Split(' ')));
        }
    }

    private static string Encode(IMessage message) =>
        message.CalculateSize() == 0 ? "-" : Convert.ToBase64String(message.ToByteArray());

    private static byte[] Decode(string word) => word == "-" ? [] : Convert.FromBase64String(word);

    private static string Describe(Frame frame) => $"{(frame.IsStale ? "stale" : "fresh")} {Encode(frame.Result)}";

    private static Answer AskTheSuite(Probe probe)
    {
        Console.WriteLine($"probe {Encode(probe)}");
        return Answer.Parser.ParseFrom(Decode(Console.ReadLine() ?? throw new EndOfStreamException()));
    }

    private string Reply(string[] words)
    {
        try
        {
            return Obey(words);
        }
        catch (DefiladeException error)
        {
            return error switch
            {
                RefusedException refused => $"error refused {Encode(refused.Refusal)}",
                SessionClosedException closed => $"error closed {(int)closed.Reason}",
                _ => $"error other {error.Message.ReplaceLineEndings(" ")}",
            };
        }
    }

    private string Obey(string[] words)
    {
        switch (words)
        {
            case ["connect"]:
                _client = Client.Connect();
                return "ok";
            case ["upload", string file]:
                return $"ok {_client.UploadLevel(Decode(file)).Hash}";
            case ["open", string open]:
                _session = _client.Open(Open.Parser.ParseFrom(Decode(open)), AskTheSuite);
                return $"ok {Encode(_session.Opened)}";
            case ["tick", string tick, "-"]:
                return Describe(_session.Tick(Tick.Parser.ParseFrom(Decode(tick))));
            case ["tick", string tick, string milliseconds]:
                var deadline = TimeSpan.FromMilliseconds(int.Parse(milliseconds, CultureInfo.InvariantCulture));
                return Describe(_session.Tick(Tick.Parser.ParseFrom(Decode(tick)), deadline));
            case ["submit", string tick]:
                _session.Submit(Tick.Parser.ParseFrom(Decode(tick)));
                return "ok";
            case ["poll"]:
                return _session.Poll() is { } frame ? Describe(frame) : "none";
            case ["permitted", string actor, string action]:
                return _session.Permitted(actor, action) ? "ok yes" : "ok no";
            case ["has_tag", string actor, string name]:
                return _session.HasTag(actor, name) ? "ok yes" : "ok no";
            case ["watch", string request]:
                _watcher?.Dispose();
                _watcher = _client.Watch(WatchRequest.Parser.ParseFrom(Decode(request)));
                return "ok";
            case ["next"]:
                return $"ok {Encode(_watcher.ReadAll().First())}";
            case ["close"]:
                using (_session)
                {
                    return $"ok {_session.Close() ?? 0}";
                }
            default:
                throw new InvalidDataException($"unknown line: {string.Join(' ', words)}");
        }
    }
}
