import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { connect, v1 } from "@defilade/sdk";
import { BINARY, scratch, until, visit } from "./visit.js";

test("a designer watches, retunes, records and closes the demo", async (context) => {
  const file = join(scratch, "served.yaml");
  writeFileSync(file, "cover: {cooldown_s: 0.4}");
  const view = await visit(context, ["--demo", `--tuning=${file}`]);
  const { page, button, get } = view;
  await page.locator(".label", { hasText: "red_1" }).waitFor();
  await page.locator(".actors button", { hasText: "blue_2" }).click();
  await page.locator(".permissions li", { hasText: "Action.Weapon.Fire" }).waitFor();
  const { permissions } = await get("sessions/demo/actors/blue_2");
  assert.equal(await page.locator(".permissions li").count(), permissions.length);
  await page.locator(".events li").first().waitFor();
  await page.locator(".actor", { hasText: /Why(It|Its|Near) / }).waitFor();
  await view.screenshot("watch");

  await page.getByRole("tab", { name: "Tuning" }).click();
  await page.getByLabel("Search the settings").fill("sticky_reach");
  const reach = page.getByLabel("cover.sticky_reach_cm", { exact: true });
  await reach.fill("-5");
  await reach.press("Enter");
  await page.locator(".setting [role=alert]").waitFor();
  await reach.fill("321");
  await reach.press("Enter");
  await page.getByText("Default: 250 cm").waitFor();
  assert.equal((await get("sessions/demo/tuning")).settings.cover.sticky_reach_cm, 321);
  const tuning = await view.download("Download");
  assert.match(readFileSync(tuning, "utf8"), /^ {2}sticky_reach_cm: 321$/m);
  execFileSync(BINARY, ["tuning", "check", tuning]);

  writeFileSync(file, "cover: {cooldwn_s: 1}");
  await page.locator(".banner", { hasText: "cooldwn_s" }).waitFor();
  await button("9 changed").click();
  await view.screenshot("tuning");
  await button("Reset all").click();
  await button("0 changed").waitFor();

  execFileSync(BINARY, ["replay", await view.download("Save last 60 s")]);
  await button("Close session").click();
  await button("End it").click();
  await page.getByText("No session is running").waitFor();
  assert.deepEqual((await get("sessions")).sessions, []);
  view.assertClean(400, 404);
});

test("hostile names stay text, in a session without a level", async (context) => {
  const name = '<img src=x onerror="document.title=1">/?#%';
  const view = await visit(context);
  const { page } = view;
  const client = await connect({ endpoint: view.grpc });
  context.after(() => client.close());
  const actors = [{ id: name, team: name, position: {} }];
  await client.open({ sessionId: name, client: { name }, traces: v1.Traces.ENGINE, actors });
  await page.locator(".actors button").click();
  await page.locator(".permissions li").first().waitFor();
  for (const place of [".sessions .name", "header h1", ".label", ".actor h3"]) {
    assert.equal(await page.locator(place).textContent(), name, place);
  }
  await page.getByText("The engine keeps this level").waitFor();
  assert.deepEqual([await page.locator("img").count(), await page.title()], [0, "Defilade"]);
  view.assertClean();
});

test("every convention puts the same place at the same pixel", async (context) => {
  const view = await visit(context);
  const client = await connect({ endpoint: view.grpc });
  context.after(() => client.close());
  type Place = (right: number, forward: number, up: number) => [number, number, number];
  const conventions: [v1.Coordinates, Place][] = [
    [v1.Coordinates.UNREAL, (right, forward, up) => [100 * forward, 100 * right, 100 * up]],
    [v1.Coordinates.UNITY, (right, forward, up) => [right, up, forward]],
    [v1.Coordinates.GODOT, (right, forward, up) => [right, up, -forward]],
    [v1.Coordinates.Z_UP, (right, forward, up) => [right, forward, up]],
  ];
  const pixels = new Set<string>();
  for (const [coordinates, place] of conventions) {
    const vector = ([x, y, z]: ReturnType<Place>) => ({ x, y, z });
    const id = v1.Coordinates[coordinates];
    const value = {
      center: vector(place(1, -2, 0)),
      size: vector(place(9, 12, 1).map(Math.abs) as ReturnType<Place>),
    };
    await client.open({
      sessionId: id,
      coordinates,
      level: { shapes: [{ id: "floor", geometry: { case: "box", value } }] },
      actors: [{ id, position: vector(place(3, 2, 0.5)) }],
    });
    await view.page.goto(`${view.url}#/session/${id}`);
    const label = view.page.locator(".label", { hasText: id });
    pixels.add(await label.evaluate((tag) => tag.style.transform));
  }
  assert.equal(pixels.size, 1, [...pixels].join());
  view.assertClean();
});

test("the read-only token watches, and the full one plays", async (context) => {
  const tokens = {
    DEFILADE_TOKEN: "the-token-that-allows-all",
    DEFILADE_READ_TOKEN: "the-token-that-only-reads",
  };
  const view = await visit(context, ["--demo"], tokens);
  const { page, button } = view;
  const enter = async (token: string) => {
    await page.getByLabel("Token").fill(token);
    await button("Enter").click();
  };
  await enter("wrong");
  await page.getByText("does not know that token").waitFor();
  await enter(tokens.DEFILADE_READ_TOKEN);
  await page.locator(".label").first().waitFor();
  await page.getByRole("tab", { name: "Tuning" }).click();
  assert.ok(await page.getByLabel("cover.enabled", { exact: true }).isDisabled());
  const play = page.getByRole("link", { name: "Play", exact: true });
  assert.deepEqual([await play.count(), await button("Close session").count()], [0, 0]);
  await button("Sign out").click();
  await enter(tokens.DEFILADE_TOKEN);
  await play.click();
  await until("the match is ready", () => button("Click to play").isVisible());
  view.assertClean(401);
});
