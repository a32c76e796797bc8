// The game through its accessibility tree and its keys alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK, Tab, setUp, until } from "./site.js";

const { site, maze, linked, won, contextFor } = await setUp();

/** @param {Tab} tab @param {string | RegExp} words */
const hear = (tab, words) => tab.page.getByRole("log").getByText(words).waitFor();

test("a maze is told, an option is changed and the journey is started, all by name", async () => {
  const tab = await Tab.open(await contextFor(DESK), linked);
  await hear(tab, /Open: .* Cheese: /);
  await tab.press(maze.moves);
  await tab.line(won);
  await hear(tab, "Medal: Gold.");

  await tab.use("Options");
  await tab.page.getByRole("checkbox", { name: "Tones" }).press("Space");
  await tab.page.getByRole("slider", { name: "Volume" }).fill("25");
  await until("both options", async () => {
    const options = await tab.save("options.json");
    return options?.tones && options.volume === 25;
  });
  await tab.use("Journey");
  await hear(tab, "First steps");
  assert.deepEqual(tab.errors, []);
});

test("Tab goes through every control and out of the game, and Escape goes back to the maze", async () => {
  const tab = await Tab.open(await contextFor(DESK), linked);
  await tab.page.evaluate(() => document.body.append(Object.assign(document.createElement("a"), { href: "#", id: "after", text: "after" })));
  const focused = () => tab.page.evaluate(() => document.activeElement?.id);
  await tab.page.keyboard.press("Tab");
  await tab.settle();
  await tab.page.keyboard.press("Escape");
  await until("the maze", async () => (await focused()) === "game");

  const controls = await tab.page.locator("#controls :enabled").count();
  for (let count = 0; count <= controls; count++) {
    assert.notEqual(await focused(), "after");
    await tab.page.keyboard.press("Tab");
    await tab.settle();
  }
  assert.equal(await focused(), "after");
});

test("a Japanese browser gets a Japanese game, once its fonts have come", async () => {
  const tab = await Tab.open(await contextFor({ ...DESK, locale: "ja-JP" }), site.url);
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "ja");
  assert.match(await tab.page.locator("#controls").innerText(), /[ぁ-ん]/);
  assert.ok(await tab.page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/ja-bold.otf.bin"))));
});
