import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { until, visit } from "./visit.js";

/** A floor 5 m up and far from the origin, with one low wall. */
const YARD = `
v 100 5 0\nv 130 5 0\nv 130 5 30\nv 100 5 30\nf 1 2 3 4
v 112 5 15\nv 118 5 15\nv 118 6.2 15\nv 112 6.2 15
v 112 5 15.4\nv 118 5 15.4\nv 118 6.2 15.4\nv 112 6.2 15.4
f 5 6 7 8\nf 9 10 11 12\nf 8 7 11 12\nf 5 8 12 9\nf 6 7 11 10
`;

const MOVES = { blind_fire: true, sprint_vault: true, sticky_to_sides: true, swat_turn: true };
type Opening = { actors: object[]; tuning: { text: string } };
const STEP_MS = 50;
const MOST_STEPS = 100;

/** Starts to play, and gives the route of the session once the player is in cover. */
async function takeCover({ page, button, get }: Awaited<ReturnType<typeof visit>>) {
  await button("Click to play").click();
  await page.locator(".crosshair").waitFor();
  const route = `sessions/${await page.locator("header h1").textContent()}`;
  await page.keyboard.press("Space");
  await page.locator(".vitals", { hasText: "sticky low cover" }).waitFor();
  assert.equal((await get(`${route}/actors/player`)).output.cover.phase, "COVER_PHASE_COVER");
  return route;
}

test("a newcomer takes cover, shoots over it, and retunes the match", async (context) => {
  const view = await visit(context);
  const { page, get } = view;
  await page.getByRole("link", { name: "Play", exact: true }).click();
  const route = await takeCover(view);
  await view.screenshot("cover");
  const ammo = async () => (await get(`${route}/actors/player`)).output.weapon.ammo;
  const full = await ammo();
  await page.keyboard.down("e");
  await page.locator(".vitals", { hasText: "aiming over" }).waitFor();
  await page.mouse.down();
  await until("rounds are fired", async () => (await ammo()) < full);
  await view.screenshot("fire");
  await page.mouse.up();
  await page.keyboard.press("Escape");

  await page.getByRole("tab", { name: "Tuning" }).click();
  await page.getByLabel("cover.auto_crouch", { exact: true }).click();
  await view.button("14 changed").waitFor();
  assert.deepEqual((await get(`${route}/tuning`)).changes.cover, { ...MOVES, auto_crouch: false });
  await view.screenshot("paused");
  await page.getByRole("link", { name: "Defilade" }).click();
  await until("the session is closed", async () => (await get("sessions")).sessions.length === 0);
  view.assertClean(404);
});

test("a dropped OBJ is played, even without pointer lock", async (context) => {
  const view = await visit(context);
  const { page } = view;
  await page.getByText("No session is running").waitFor();
  await page.evaluate(() => {
    Element.prototype.requestPointerLock = () => Promise.reject(new Error("refused"));
  });
  const drop = (content: string) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "yard.obj"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, content);
  await drop("v 0 0 0\nf 1 2 3\n");
  await page.getByText("The match could not start").waitFor();
  await drop(YARD);
  const route = await takeCover(view);
  const { level, actors } = await view.get(route);
  assert.deepEqual((await view.get(`${route}/tuning`)).changes.cover, MOVES);
  await view.screenshot("dropped");
  assert.match(level.mesh.hash, /^[0-9a-f]{64}$/);
  assert.equal(actors.length, (await view.get("playground")).actors.length);
  for (const { position } of actors)
    assert.ok(position.x > 100 && position.z > 4.9, "on the floor");
  view.assertClean();
});

/**
 * Plays alone in the arena, from a place that faces north. The page's clock is stopped and then
 * stepped, so that a move of half a second is seen however slow the frames are.
 */
async function playAlone(context: TestContext, x: number, y: number, change = (_: Opening) => {}) {
  const view = await visit(context);
  const { page, get } = view;
  const json = await get("playground");
  json.actors = [{ ...json.actors[0], position: { x, y }, look: { y: 1 } }];
  change(json);
  await page.route("**/api/playground", (request) => request.fulfill({ json }));
  await page.clock.install();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.locator(".actors button", { hasText: "player" }).click();
  await view.button("Click to play").click();
  await page.locator(".crosshair").waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);
  const route = `sessions/${await page.locator("header h1").textContent()}/actors/player`;
  const player = async () => (await get(route)).output;
  const stepUntil = async (what: string, holds: () => Promise<boolean>) => {
    for (let steps = 0; !(await holds()); steps++) {
      assert.ok(steps < MOST_STEPS, `never ${what}: ${JSON.stringify((await player()).cover)}`);
      await page.clock.fastForward(STEP_MS);
    }
  };
  const shows = (place: string, text: string) =>
    stepUntil(
      `showed "${text}"`,
      async () => (await page.locator(place, { hasText: text }).count()) > 0,
    );
  return { ...view, keyboard: page.keyboard, player, stepUntil, shows };
}

test("the player fires blind over the sandbags, and slides to their end", async (context) => {
  const { page, keyboard, player, stepUntil, shows, ...view } = await playAlone(context, -1, -8.5);
  await keyboard.press("Space");
  await shows(".hint", "fire blind");
  const full = (await player()).weapon.ammo;
  await page.mouse.down();
  await shows(".vitals", "firing blind over the top");
  await stepUntil("fired", async () => (await player()).weapon.ammo < full);
  await shows(".actor", "above the feet");
  await view.screenshot("blind-fire");
  await page.mouse.up();
  await keyboard.down("d");
  await shows(".hint", "cross a gap");
  assert.ok((await player()).position.x > 1.3, "the first edge is the wall's end");
  view.assertClean();
});

test("the player takes the drums at the side", async (context) => {
  const { keyboard, shows, ...view } = await playAlone(context, -3, -3.2);
  await keyboard.press("Space");
  await shows(".vitals", "taking the wall on the left");
  await view.screenshot("side-entry");
  await shows(".vitals", "sticky low cover");
  view.assertClean();
});

test("the player slides along the drums, and finds no edge between them", async (context) => {
  const { keyboard, player, shows, ...view } = await playAlone(context, -6.9, -4.5);
  await keyboard.press("Space");
  await shows(".vitals", "sticky low cover");
  await keyboard.down("d");
  await shows(".hint", "cross a gap");
  assert.ok((await player()).position.x > -5.8, "the first edge is at the last drum");
  await view.screenshot("drums");
  view.assertClean();
});

test("the player vaults the sandbags from a sprint", async (context) => {
  const { keyboard, player, stepUntil, shows, ...view } = await playAlone(context, 0, -11.5);
  await keyboard.down("Shift");
  await keyboard.down("w");
  await shows(".hint", "Press F just before");
  await stepUntil("came near", async () => (await player()).position.y > -8.9);
  await keyboard.press("f");
  await shows(".vitals", "vaulting from a sprint");
  await stepUntil("rose", async () => (await player()).cover.animation?.vault_progress > 0.45);
  await view.screenshot("sprint-vault");
  await stepUntil("landed", async () => (await player()).position.y > -6.6);
  await shows(".events", "Vaulted from a sprint");
  view.assertClean();
});

test("the player fires blind into the doorway, and crosses it with a swat turn", async (context) => {
  const { page, keyboard, player, stepUntil, shows, ...view } = await playAlone(
    context,
    -10.4,
    -8.5,
  );
  await keyboard.press("Space");
  await shows(".hint", "cross a gap");
  await page.mouse.down();
  await shows(".vitals", "firing blind round the right");
  await shows(".actor", "above the feet");
  await view.screenshot("blind-fire-edge");
  await page.mouse.up();
  await shows(".hint", "cross a gap");
  await keyboard.down("d");
  await keyboard.press("Space");
  await shows(".vitals", "swat turn to the right");
  await keyboard.up("d");
  await stepUntil("was in the doorway", async () => (await player()).position.x > -9.4);
  await view.screenshot("swat-turn");
  await shows(".hint", "cross a gap");
  assert.ok((await player()).position.x > -8.5, "it is behind the next wall");
  await shows(".events", "Began a swat turn to the right");
  view.assertClean();
});

test("the player breaks a crate with a grenade and two blasts", async (context) => {
  const { keyboard, player, stepUntil, shows, ...view } = await playAlone(context, 4.5, -6.2);
  await keyboard.down("g");
  await shows(".hint", "Let go of G");
  assert.ok((await player()).weapon.throw_arc.length > 1);
  for (let frames = 0; frames < 4; frames++) await view.page.clock.fastForward(STEP_MS);
  await view.screenshot("throw-arc");
  await keyboard.up("g");
  await shows(".ammo", "grenade × 2");
  await view.screenshot("grenade");
  await shows(".events", "Set off a blast");
  await view.screenshot("blast");
  await keyboard.press("v");
  await shows(".events", "Used the knife");
  await keyboard.down("ArrowDown");
  await view.page.clock.fastForward(150);
  await keyboard.up("ArrowDown");
  await stepUntil("broke the crate", async () => {
    await keyboard.press("b");
    return (await view.page.locator(".events", { hasText: "Broke blue_crate" }).count()) > 0;
  });
  view.assertClean();
});

test("the player revives the team-mate that a blast has downed", async (context) => {
  const { keyboard, stepUntil, shows, ...view } = await playAlone(context, 0, -11, (json) => {
    json.actors.push({ id: "mate", team: "blue", profile: "friend", position: { x: -1, y: -10 } });
    json.tuning.text = json.tuning.text
      .replace("self_damage: true", "friendly_fire: true")
      // One blast too many must not kill it.
      .replace("downed_s:", "downed_health: 1000, downed_s:")
      .replace("max_shield:", "revive_reach_cm: 1500, max_shield:");
  });
  await keyboard.down("ArrowDown");
  await stepUntil("downed it", async () => {
    await keyboard.press("b");
    return (await view.page.locator(".events", { hasText: "Downed mate" }).count()) > 0;
  });
  await keyboard.up("ArrowDown");
  await shows(".hint", "mate is downed");
  await keyboard.down("x");
  await shows(".hint", "being revived");
  await view.screenshot("revive");
  await shows(".events", "Revived mate");
  view.assertClean();
});
