// The built site in Chromium. Places on the screen are those of the phone's layout.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESK, PHONE, ROOT, Tab, makeMaze, scurry, setUp, until } from "./site.js";

const { site, maze, linked, won, contextFor } = await setUp();

test("a link is won by keys, across a reload and a lost context, with nothing from elsewhere", async () => {
  const context = await contextFor(DESK);
  /** @type {string[]} */
  const strangers = [];
  context.on("request", (request) => new URL(request.url()).origin === new URL(site.url).origin || strangers.push(request.url()));
  const tab = await Tab.open(context, linked);
  assert.equal(await tab.line(/^started/), `started code=${maze.code}`);

  const frames = await tab.calls("frameDrawn");
  await sleep(4000);
  assert.equal(await tab.calls("frameDrawn"), frames, "a waiting game draws nothing");

  const steps = () => tab.steps();
  await tab.spyOn("playSound");
  await tab.press(maze.moves.slice(0, 2));
  await until("two steps", async () => (await steps()) === 2);
  assert.ok((await tab.calls("playSound")) > 0);
  await tab.reload();
  await tab.press(maze.moves[2]);
  await until("three steps", async () => (await steps()) === 3);

  const reloaded = tab.page.waitForEvent("load");
  await tab.page.evaluate(() => {
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await reloaded;
  await tab.started();
  await tab.press(maze.moves.slice(3));
  await tab.line(won);
  assert.deepEqual(strangers, []);
});

test("a phone downloads a PDF, and wins by touch", async () => {
  // In a puzzle, each swipe is one step.
  const code = scurry(["generate", "--format", "code", "--style", "puzzle", "--difficulty", "1", "--size", "5", "--cats", "0", "--keys", "1", "--seed", "a"]).trim();
  const { moves } = JSON.parse(scurry(["convert", "-", "--format", "json", "--solution"], code));
  const context = await contextFor(PHONE);
  // A rule's card is animated, and the game would be long in coming to rest.
  await context.addInitScript(() => localStorage.setItem("scurry/options.json", '{"scurry":4,"data":{"rules_seen":["gate"]}}'));
  const tab = await Tab.open(context, `${site.url}#${code}`);
  await tab.tap("Menu", "Share");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.use("Save…")]);
  const pdf = await readFile(await download.path(), "latin1");
  assert.equal(download.suggestedFilename(), "maze.pdf");
  assert.match(pdf, /^%PDF-[^]{2000,}%%EOF\s*$/);

  await tab.tap("Close");
  /** @type {Record<string, number[]>} */
  const ends = { U: [195, 40], D: [195, 140], L: [145, 90], R: [245, 90] };
  for (const move of moves) await tab.touch([[195, 90]], [ends[move]]);
  await tab.line(new RegExp(`^finished code=${code} steps=${moves.length} `));
});

test("a phone makes a booklet in a worker", async () => {
  const tab = await Tab.open(await contextFor(PHONE), linked);
  await tab.tap("Menu", "Share");
  await tab.use("Make a booklet");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.tap("Save as PDF")]);
  const pdf = await readFile(await download.path(), "latin1");
  assert.equal(pdf.split(`${site.url}index.html#`).length - 1, 24, "each of twelve mazes has a code and a QR code that lead here");
  assert.deepEqual(tab.errors, []);
});

test("a pack's link is played by two players in turn, and a result is checked in a worker", async () => {
  const context = await contextFor({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  const profiles = [0, 7].map((id) => ({ id, name: id ? "Tom" : "Mia", coat: id ? "green" : "grey", is_removed: false }));
  const roster = JSON.stringify({ scurry: 4, data: { profiles, last: 0 } });
  await context.addInitScript((text) => localStorage.getItem("scurry/players.json") ?? localStorage.setItem("scurry/players.json", text), roster);
  const link = scurry(["generate", maze.code, "--title", "Week 3", "--format", "link", "--site", site.url]).trim();
  const tab = await Tab.open(context, link);
  await tab.tap("Tom");
  await tab.line(new RegExp(`^started code=${maze.code}`));
  await tab.press(maze.moves);
  const result = (await tab.line(/^result text=/)).split("=")[1];
  assert.match(scurry(["check", result]), /^Tom finished 1 of 1 in Week 3/);

  const teacher = await Tab.open(context, `${site.url}#${result}`);
  await teacher.tap("Mia");
  await until("the table", async () => Object.values((await teacher.save("records.json"))?.packs ?? {})[0]?.class[0]?.name === "Tom");
  assert.equal((await teacher.save("records.json")).totals.wins, 0);
  assert.equal((await teacher.save("player-7.records.json")).totals.wins, 1);
  assert.deepEqual([...tab.errors, ...teacher.errors], []);
});

test("a phone copies a link, types a code and opens a file", async () => {
  const context = await contextFor({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await Tab.open(context, site.url);
  const first = (await tab.line(/^started/)).split("=")[1];
  await tab.tap("Menu", "Share", "Copy");
  await until("the link", async () => (await tab.page.evaluate(() => navigator.clipboard.readText())) === `${site.url}#${first}`);

  await tab.tap("Play a code");
  // As a soft keyboard does, with no key events.
  await tab.page.keyboard.insertText(maze.code);
  await tab.page.keyboard.press("Enter");
  await tab.line(new RegExp(`^started code=${maze.code}`));
  await tab.settle();

  await tab.tap("Menu");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.tap("Open a photo")]);
  await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from("#####\n#S E#\n#####\n") });
  await tab.line(/^started code=2C51-G5ZH-Z350-0000-00NS/);
  await tab.press("RR");
  await tab.line(/^finished code=2C51-G5ZH-Z350-0000-00NS steps=2 /);
});

test("a phone is asked about a doubtful picture, and plays it once its ends are confirmed", async () => {
  const picture = join(ROOT, "tests/fixtures/doubtful/two-mazes.png");
  const tab = await Tab.open(await contextFor(PHONE), linked);
  await tab.tap("Menu", "Share");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.tap("Open a photo")]);
  await chooser.setFiles(picture);
  // Nothing is printed when the question appears, so Enter is pressed until it has been answered.
  await until("the picture's maze", async () => {
    await tab.page.keyboard.press("Enter");
    await sleep(1000);
    return tab.lines.some((line) => line.startsWith("started") && !line.includes(maze.code));
  });
});

test("two tabs keep both their wins, and progress goes to a file", async () => {
  const context = await contextFor(PHONE);
  const other = makeMaze("--seed", "other", "--size", "3");
  const [one, two] = [await Tab.open(context, linked), await Tab.open(context, `${site.url}#${other.code}`)];
  await two.press(other.moves);
  await two.line(/^finished/);
  await two.page.close();
  await one.press(maze.moves);
  await one.line(won);
  await until("both wins", async () => (await one.save("records.json")).totals.wins === 2);

  await one.reload();
  await one.tap("Menu", "Records");
  const [download] = await Promise.all([one.page.waitForEvent("download"), one.use("Save progress")]);
  const { data } = JSON.parse(await readFile(await download.path(), "utf8"));
  assert.deepEqual(Object.keys(data.records.mazes).sort(), [maze.code, other.code].sort());
});

test("an idle tab catches up, and a link in another tab leaves its reload alone", async () => {
  const context = await contextFor(DESK);
  const idle = await Tab.open(context, linked);
  await idle.useRealFocus();
  const steps = () => idle.steps();
  await idle.press(maze.moves.slice(0, 2));
  await until("two steps", async () => (await steps()) === 2);
  const busy = await Tab.open(context, site.url);
  await busy.press(maze.moves.slice(2, -1));
  await until("all steps but one", async () => (await steps()) === maze.moves.length - 1);

  assert.equal(await idle.page.evaluate(() => document.hasFocus()), false);
  await idle.page.bringToFront();
  await until("the focus", () => idle.page.evaluate(() => document.hasFocus()));
  await idle.settle();
  await busy.page.close();
  const other = makeMaze("--seed", "other", "--size", "4");
  const third = await Tab.open(context, `${site.url}#${other.code}`);
  await third.press(other.moves[0]);
  await until("the link's step", async () => (await steps()) === 1);

  await idle.page.evaluate(() => history.replaceState(null, "", "index.html"));
  await idle.reload();
  await idle.press(maze.moves.slice(-1));
  await idle.line(won);
});

test("every golden code gives the maze that it does on the desktop", async () => {
  const files = ["golden.txt", "golden-2.txt", "golden-3.txt"].map((name) => readFile(join(ROOT, "tests/scurry/mazes", name), "utf8"));
  const codes = (await Promise.all(files)).join("").match(/^[^#\s]+/gm) ?? [];
  assert.ok(codes.length > 130);
  const tab = await Tab.open(await contextFor(PHONE), site.url);

  // One maze is loaded and one saved by hand, and their tasks are then repeated for each code.
  const tasks = await tab.page.evaluateHandle(() => {
    const host = /** @type {PageHost} */ (globalThis.host);
    const [start, seen] = [host.startTask, /** @type {string[][]} */ ([])];
    host.startTask = (name, input, writesPages) => (seen.push([name, input]), start(name, input, writesPages));
    return seen;
  });
  await tab.page.evaluate((code) => (location.hash = code), makeMaze("--size", "210").code);
  await until("the large maze", () => tab.lines.filter((line) => line.startsWith("started")).length === 2);
  await tab.settle();
  await tab.tap("Menu", "Share");
  await tab.use("Save…");
  const mazes = await tasks.evaluate(async (seen, codes) => {
    const script = (/** @type {string} */ name) => import(new URL(name, document.scripts[0].src).href);
    const [{ default: init, runTask }, { fetchPacked }] = await Promise.all(["toolkit.js", "download.js"].map(script));
    await init({ module_or_path: fetchPacked("toolkit") });
    const [[load, spec], [save, job]] = seen.map(([name, input]) => [name, JSON.parse(input)]);
    const files = /** @type {string[]} */ ([]);
    Object.assign(globalThis.host, {
      reportShare() {},
      download: (/** @type {string} */ _, /** @type {Uint8Array} */ bytes) => files.push(new TextDecoder().decode(bytes)),
    });
    for (const code of codes) {
      const { maze } = JSON.parse(runTask(load, JSON.stringify({ ...spec, source: { Recipe: code } }))).Ok;
      runTask(save, JSON.stringify({ ...job, batch: { One: maze }, options: { ...job.options, format: "json" } }));
    }
    return files;
  }, codes);
  const differing = codes.filter((code, index) => mazes[index] !== scurry(["convert", "-", "--format", "json"], code));
  assert.deepEqual(differing, []);
});
