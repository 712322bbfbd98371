import assert from "node:assert/strict";
import { test } from "node:test";
import { until, visit } from "./visit.js";

/** A floor 5 m up and far from the origin, with one low wall. */
const YARD = `
v 100 5 0\nv 130 5 0\nv 130 5 30\nv 100 5 30\nf 1 2 3 4
v 112 5 15\nv 118 5 15\nv 118 6.2 15\nv 112 6.2 15
v 112 5 15.4\nv 118 5 15.4\nv 118 6.2 15.4\nv 112 6.2 15.4
f 5 6 7 8\nf 9 10 11 12\nf 8 7 11 12\nf 5 8 12 9\nf 6 7 11 10
`;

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
  await view.button("2 changed").waitFor();
  assert.deepEqual((await get(`${route}/tuning`)).changes.cover, { auto_crouch: false });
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
  const { level, actors } = await view.get(await takeCover(view));
  await view.screenshot("dropped");
  assert.match(level.mesh.hash, /^[0-9a-f]{64}$/);
  assert.equal(actors.length, (await view.get("playground")).actors.length);
  for (const { position } of actors)
    assert.ok(position.x > 100 && position.z > 4.9, "on the floor");
  view.assertClean();
});
