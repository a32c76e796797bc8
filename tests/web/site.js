// The built site, served from a sub-folder, and a browser that plays it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DESK = { viewport: { width: 800, height: 500 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const FOLDER = "/games/scurry/";
/** In milliseconds. A wait that is longer has hung. */
const DEADLINE = 120_000;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Runs the desktop's program, which SCURRY names. @param {string[]} words */
export function scurry(words, input = "") {
  const program = process.env.SCURRY ?? join(ROOT, "target/debug/scurry");
  return execFileSync(program, words, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** A square maze, with its shortest way as `U`, `D`, `L` and `R`. @param {string[]} settings */
export function makeMaze(...settings) {
  const code = scurry(["generate", "--format", "code", ...settings]).trim();
  const maze = JSON.parse(scurry(["convert", "-", "--format", "json", "--solution"], code));
  /** @type {number[]} */
  const route = maze.solution;
  const letters = { [-maze.width]: "U", [maze.width]: "D", [-1]: "L", [1]: "R" };
  return { code, route, moves: route.slice(1).map((cell, index) => letters[cell - route[index]]).join("") };
}

/** @template T @param {string} what @param {() => T | Promise<T>} look */
export async function until(what, look) {
  for (const deadline = Date.now() + DEADLINE; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${what}`);
}

/** The ways in which the server can act like one host or another. */
const PLAIN_HOST = {
  isDown: false,
  /** Says that a file is gzipped if its first bytes are, as itch.io does. */
  marksGzip: false,
  /** Sends `index.html` on to `./`, as Cloudflare Pages does. */
  redirectsIndex: false,
  /** Milliseconds before the page itself is sent. */
  pageDelay: 0,
  /** Changes a text file on its way out. @type {(text: string) => string} */
  edit: (text) => text,
  /** Maps a path that was asked for to one that is built. @type {(path: string) => string} */
  find: (path) => path,
};

/** Serves the site in every folder under `/games/`, and a page at `/frame` that holds it in a frame. */
export async function serve() {
  const site = {
    ...PLAIN_HOST,
    url: "",
    reset: () => void Object.assign(site, PLAIN_HOST),
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname, search } = new URL(request.url ?? "", site.url);
    if (pathname === "/frame") {
      const frame = `<iframe src="${FOLDER}#${search.slice(1)}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
      return response.writeHead(200, { "Content-Type": "text/html" }).end(`<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${frame}`);
    }
    const asked = /^\/games\/\w+\/(.*)/.exec(pathname)?.[1];
    if (asked === "index.html" && site.redirectsIndex) return response.writeHead(308, { Location: "./" }).end();
    const path = site.find(asked || "index.html");
    const file = asked !== undefined && (await readFile(join(ROOT, "target/web", path)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    if (path === "index.html") await sleep(site.pageDelay, undefined, { ref: false });
    const type = TYPES[extname(path)];
    if (site.marksGzip && file.readUInt16BE() === 0x1f8b) response.setHeader("Content-Encoding", "gzip");
    response.writeHead(200, { "Content-Type": type ?? "application/octet-stream" });
    response.end(type ? site.edit(file.toString()) : file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${FOLDER}`;
  return site;
}

export function launch() {
  const quiet = ["quic", "background-networking", "component-update", "sync"].map((what) => `--disable-${what}`);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-first-run", ...quiet],
  });
}

/** A server and a browser for one file of tests, which get them fresh each time, and a small maze to win. */
export async function setUp() {
  const [site, browser] = await Promise.all([serve(), launch()]);
  afterEach(() => (site.reset(), Promise.all(browser.contexts().map((context) => context.close()))));
  after(() => Promise.all([browser.close(), site.close()]));
  const maze = makeMaze("--seed", "browser", "--size", "5x4");
  return {
    site,
    maze,
    linked: `${site.url}index.html#${maze.code}`,
    won: new RegExp(`^finished code=${maze.code} steps=${maze.moves.length} `),
    /** @param {import("playwright-core").BrowserContextOptions} device */
    contextFor: (device) => browser.newContext({ reducedMotion: "reduce", serviceWorkers: "block", ...device }),
  };
}

/** The game in one tab. */
export class Tab {
  /** The game's lines since it was loaded. @type {string[]} */
  lines = [];
  /** @type {string[]} */
  errors = [];

  /** @param {import("playwright-core").BrowserContext} context @param {string} url */
  static async open(context, url) {
    const page = await context.newPage();
    page.setDefaultTimeout(DEADLINE);
    const tab = new Tab(page, await context.newCDPSession(page));
    await page.goto(url);
    return tab.started();
  }

  /** @param {import("playwright-core").Page} page @param {import("playwright-core").CDPSession} devtools */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
    page.on("console", (message) => (message.type() === "error" ? this.errors : this.lines).push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  /** The game's own frame, which is the innermost. */
  get frame() {
    return this.page.frames().at(-1) ?? this.page.mainFrame();
  }

  async started() {
    await this.line(/^started /);
    await this.frame.locator("#cover").waitFor({ state: "hidden" });
    await this.spyOn("frameDrawn");
    return this.settle();
  }

  async reload() {
    this.lines = [];
    await this.page.reload();
    return this.started();
  }

  /** @param {RegExp} pattern */
  line(pattern) {
    return until(`${pattern}`, () => {
      assert.deepEqual(this.errors, []);
      return this.lines.find((line) => pattern.test(line));
    });
  }

  /** Starts to count the game's calls of one of the host's functions. @param {keyof PageHost} name */
  spyOn(name) {
    return this.frame.evaluate((name) => {
      const call = Reflect.get(globalThis.host, name);
      const spy = (/** @type {unknown[]} */ ...values) => (spy.calls++, call(...values));
      spy.calls = 0;
      Reflect.set(globalThis.host, name, spy);
    }, name);
  }

  /** @param {keyof PageHost} name @returns {Promise<number>} */
  calls(name) {
    return this.frame.evaluate((name) => Reflect.get(globalThis.host, name).calls, name);
  }

  /** Waits until the screen has been refreshed a few times with no frame of the game's. */
  async settle() {
    await until("the game to rest", async () => {
      const before = await this.calls("frameDrawn");
      await this.frame.evaluate(async () => {
        for (let count = 0; count < 4; count++) await new Promise(requestAnimationFrame);
      });
      return (await this.calls("frameDrawn")) === before;
    });
    return this;
  }

  /** @param {string} moves */
  async press(moves) {
    /** @type {Record<string, string>} */
    const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
    for (const move of moves) {
      // Both at once, or a slow frame between them would make it a held key.
      await Promise.all([this.page.keyboard.down(keys[move]), this.page.keyboard.up(keys[move])]);
    }
  }

  /** Each stage has a place for each finger. @param {number[][][]} stages */
  async touch(...stages) {
    for (const [index, fingers] of stages.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await this.devtools.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** The element that stands for the first control whose name begins so. @param {string} name */
  control(name) {
    return this.frame.getByRole("button", { name: new RegExp(`^${name}(?![a-z])`) }).first();
  }

  /** Touches the screen where the game has drawn each of these controls. @param {string[]} names */
  async tap(...names) {
    for (const name of names) {
      const { x, y, width, height } = /** @type {DOMRect} */ (await this.control(name).boundingBox());
      await this.touch([[x + width / 2, y + height / 2]]);
      await this.settle();
    }
  }

  /** Presses a control as a screen reader does, wherever it has been scrolled to. @param {string} name */
  async use(name) {
    await this.control(name).dispatchEvent("click");
    await this.settle();
  }

  /** Playwright makes every tab believe that it has the focus. After this, only the one in front has. */
  async useRealFocus() {
    for (const enabled of [true, false]) await this.devtools.send("Emulation.setFocusEmulationEnabled", { enabled });
  }

  /** The steps of the run that was saved last. */
  async steps() {
    return (await this.save("run.json"))?.moves.millis.length;
  }

  /** @param {string} name */
  async save(name) {
    return JSON.parse((await this.frame.evaluate((name) => localStorage.getItem(`scurry/${name}`), name)) ?? "{}").data;
  }
}
