# shellcheck shell=bash disable=SC2154 # tests/run sets the variables.
# The C# SDK, as a NuGet package from a local feed. tests/run sources this.

csharp_out=$target/csharp

# Runs a command whose dotnet reaches no server, leaves none running, and writes only under target.
with_local_feed() {
  env RestoreSources="$csharp_out/feed" NUGET_PACKAGES="$csharp_out/packages" NuGetAudit=false \
    ArtifactsPath="$csharp_out" DOTNET_CLI_HOME="$tools/dotnet-home" \
    MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 \
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false \
    DOTNET_TieredPGO=0 DOTNET_gcServer=0 "$@"
}

build_csharp() {
  with_local_feed dotnet "$@" --verbosity quiet
}

pack_csharp() {
  local protobuf=$tools/google-protobuf native=$csharp_out/runtimes/linux-x64/native
  rm -rf "$csharp_out" && mkdir -p "$csharp_out/feed" "$native" || return
  compgen -G "$protobuf/*.nupkg" >/dev/null ||
    with_local_feed tests/sdk/csharp/protobuf/pack "$protobuf" || return
  cp "$protobuf"/*.nupkg "$csharp_out/feed" &&
    strip -o "$native/libdefilade_c.so" "$target/debug/libdefilade_c.so" &&
    build_csharp pack sdk/csharp --output "$csharp_out/feed" -p:Runtimes="$csharp_out/runtimes" &&
    build_csharp build tests/sdk/csharp/suite
}

# Only the layout: the builds have run the analyzers and the style rules, with warnings as errors.
format_csharp() {
  with_local_feed dotnet format whitespace --folder --verify-no-changes "$1" --exclude "$1/src/Generated"
}

# The README's example is built and run outside the checkout, from the package alone.
test_csharp() {
  local user status=0
  user=$(mktemp -d)
  cp tests/sdk/csharp/example/Example.csproj "$user"
  awk '/^```$/ { exit } is_code { print } /^```csharp$/ { is_code = 1 }' sdk/csharp/README.md >"$user/Program.cs"
  build_csharp build "$user" --artifacts-path "$user/artifacts" --output "$user/out" &&
    dotnet "$csharp_out/bin/Suite/debug/Suite.dll" test "$binary" "$user/out/Example.dll" || status=$?
  rm -r "$user"
  return "$status"
}

# Without this, .NET needs the machine's ICU.
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
if provide apt-get && provide strip && provide dotnet; then
  step 'C# package' pack_csharp
  step 'dotnet format' format_csharp sdk/csharp
  step 'dotnet format, tests' format_csharp tests/sdk/csharp
  step 'C# SDK' test_csharp
  conformance csharp
else
  skip 'C# SDK' 'apt-get, strip or micromamba is missing'
fi
