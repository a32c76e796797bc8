// The site on hosts and in browsers that each have their own ways.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { DESK, PHONE, Tab, makeMaze, setUp, until } from "./site.js";

const { site, maze, linked, won, contextFor } = await setUp();

/** Opens the site, and waits until it is kept for playing offline. @param {import("playwright-core").BrowserContextOptions} device */
async function visitOnce(device) {
  const tab = await Tab.open(await contextFor({ ...device, serviceWorkers: "allow" }), site.url);
  await until("the files to be kept", () => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  return tab;
}

/** @param {Tab} tab */
const cachesOf = (tab) => tab.page.evaluate(() => caches.keys());

test("it plays in a frame on a host that marks gzip, with no DecompressionStream, and copies a code", async () => {
  site.marksGzip = true;
  const context = await contextFor({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await context.addInitScript(() => Reflect.deleteProperty(globalThis, "DecompressionStream"));
  const tab = await Tab.open(context, new URL(`/frame?${maze.code}`, site.url).href);
  await tab.tap("Menu", "Share", "Copy");
  await until("the code alone", async () => (await tab.page.evaluate(() => navigator.clipboard.readText())) === maze.code);
});

test("where index.html redirects, it starts on a slow network and on none", async () => {
  site.redirectsIndex = true;
  const tab = await visitOnce(DESK);
  site.pageDelay = 600_000;
  await tab.reload();

  site.isDown = true;
  tab.lines = [];
  await tab.page.goto(linked);
  await tab.started();
  await tab.press(maze.moves);
  await tab.line(won);
});

test("a new release replaces the kept one, and a tab that was left open still has its workers", async () => {
  const old = await visitOnce(PHONE);
  const version = (await cachesOf(old))[0].split(" ")[2];
  site.edit = (text) => text.replaceAll(version, "next");
  site.find = (path) => (path.startsWith(version) ? "gone" : path.replace("next", version));
  const fresh = await Tab.open(old.page.context(), site.url);
  await until("only the new version", async () => `${await cachesOf(fresh)}` === `scurry ${site.url} next`);
  await fresh.page.close();

  // Ending a task that is still running uses up the worker that was waiting.
  await old.page.evaluate(() => {
    const host = /** @type {PageHost} */ (globalThis.host);
    host.endTask(host.startTask("none", "", false));
  });
  await old.tap("Menu", "Share");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.use("Save…")]);
  assert.match(await readFile(await download.path(), "latin1"), /^%PDF-/);
});

test("another script's error leaves the game alone, and the game's own failure is told", async () => {
  const tab = await Tab.open(await contextFor(DESK), linked);
  await tab.page.addScriptTag({ content: "Promise.reject(new Error('foreign')); missingBridge.post();" });
  await until("both errors", () => tab.errors.length === 2);
  tab.errors = [];
  await tab.press(maze.moves);
  await tab.line(won);
  assert.ok(await tab.page.locator("#cover").isHidden());

  await tab.page.evaluate(() => {
    WebGL2RenderingContext.prototype.createBuffer = () => /** @type {never} */ (null);
  });
  await tab.page.keyboard.press("n");
  await tab.page.getByText("Scurry has stopped").waitFor();
});

test("two sites on one origin have their own saves, and both keep what they once shared", async () => {
  const context = await contextFor(DESK);
  const first = await Tab.open(context, linked);
  await first.press(maze.moves);
  await first.line(won);
  await until("the win", async () => (await first.save("records.json"))?.totals.wins === 1);
  // This is how a release that did not tell sites apart leaves the storage.
  await first.page.evaluate(() => localStorage.removeItem("scurry first site"));
  await first.reload();

  const other = makeMaze("--seed", "other", "--size", "3");
  const second = await Tab.open(context, `${new URL("../other/", site.url)}#${other.code}`);
  await second.press(other.moves);
  const secondRecords = () => second.page.evaluate(() => localStorage.getItem("scurry /games/other/ records.json") ?? "");
  await until("the second site's win", async () => JSON.parse(await secondRecords()).data.totals.wins === 2);
  assert.equal((await first.save("records.json")).totals.wins, 1);
});

test("Back closes the sheet, and then follows the links in the history", async () => {
  const tab = await Tab.open(await contextFor(PHONE), linked);
  const depth = () => tab.page.evaluate(() => history.state?.depth ?? 0);
  const back = () => tab.page.evaluate(() => history.back());
  const playing = () => tab.lines.findLast((line) => line.startsWith("started"));
  await tab.tap("Menu", "Share");
  for (const open of [2, 1]) {
    assert.equal(await depth(), open);
    await back();
    await until("a layer to close", async () => (await depth()) === open - 1);
    await tab.settle();
  }
  assert.deepEqual([await depth(), tab.page.url()], [0, linked]);

  await tab.page.keyboard.press("n");
  await until("the link to be left", () => tab.page.url() === `${site.url}index.html`);
  const next = playing();
  await back();
  await until("the link's maze", () => playing() === `started code=${maze.code}`);
  await tab.page.evaluate(() => history.forward());
  await until("the later maze", () => playing() === next);
});

test("it plays on where storage is blocked", async () => {
  const context = await contextFor(DESK);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
  });
  const tab = await Tab.open(context, linked);
  await tab.press(maze.moves);
  await tab.line(won);
});

test("without WebGL2 the page says so, in Chinese too", async () => {
  const context = await contextFor({ locale: "zh-CN" });
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByText("需要 WebGL2").waitFor();
});
