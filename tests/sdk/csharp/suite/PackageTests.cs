using System.Diagnostics;
using System.Reflection;
using System.Runtime.Versioning;
using Google.Protobuf;

namespace Defilade.Suite;

internal static class PackageTests
{
    internal static string Example { get; set; } = "";

    public static void TheReadmeExampleTakesCover()
    {
        using var server = new Server();
        using Process example = Server.Start("dotnet", [Example], ("DEFILADE_ENDPOINT", server.Endpoint));
        string output = example.StandardOutput.ReadToEnd();
        example.WaitForExit();
        Equal(example.ExitCode, 0);
        True(output.Contains(" CoverEntered\n") && output.EndsWith("phase: Cover\nmay fire: True\n", StringComparison.Ordinal), output);
    }

    public static void ThePackageHasTheVersionOfItsLibrary() =>
        Equal(typeof(Client).Assembly.GetName().Version!.ToString(3), Client.LibraryVersion);

    public static void BothAssembliesAreForNetStandard()
    {
        foreach (Assembly assembly in new[] { typeof(Client).Assembly, typeof(IMessage).Assembly })
        {
            Equal(assembly.GetCustomAttribute<TargetFrameworkAttribute>()!.FrameworkName, ".NETStandard,Version=v2.1");
        }
    }
}
