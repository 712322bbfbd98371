using Defilade.Suite;

switch (args)
{
    case ["driver"]:
        new Driver().Run();
        return 0;
    case ["test", string server, string example]:
        (Server.Binary, PackageTests.Example) = (server, example);
        return Runner.RunAll() ? 0 : 1;
    default:
        Console.Error.WriteLine("usage: Suite driver | Suite test SERVER_BINARY EXAMPLE_DLL");
        return 2;
}
