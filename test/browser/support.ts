import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { saveGame } from "../../src/index.js";
import { gameFor } from "../../src/variants/index.js";

export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

function findChromium() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM || onPath.find((path) => existsSync(path));
  if (!found) throw new Error("No Chromium is on the PATH. Install it, or set CHROMIUM to its executable.");
  return found;
}

/** Runs the real `serve`. */
export async function serve(...options) {
  const child = spawn(process.execPath, ["bin/monopoly-accept.js", "serve", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = () => (child.kill(), exited);
  for await (const line of createInterface(child.stdout)) {
    const [url] = /http:\/\/\S+:\d+/.exec(line) ?? [];
    if (url) return { url: `${url}/`, stop };
  }
  throw new Error("The server ended without printing its address.");
}

/**
 * A server and a browser for one test file. Gives a way to open a page in a context of its own. A test fails if any
 * page throws, breaks its Content-Security-Policy or asks another host for anything.
 */
export function useBrowser() {
  let browser, server;
  const faults = [];
  beforeAll(async () => {
    server = await serve("--port", "0");
    browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  return async function visit({ url = server.url, isMistyped = false, ...options } = {}) {
    const settings = { viewport: { width: 1280, height: 800 }, locale: "en-GB", reducedMotion: "reduce", ...options };
    const context = await browser.newContext(settings);
    context.setDefaultTimeout(90_000);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => {
      // The page comes with the status 404, which the browser reports.
      if (isMistyped && message.location().url === url) return;
      if (message.type() === "error" && !message.text().startsWith("WebSocket connection")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`Asked for ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const press = (page, name) => button(page, name).click();
export const dialog = (page, name) => page.getByRole("dialog", { name });
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const card = (page, name) =>
  page.getByRole("listitem").filter({ has: page.getByRole("heading", { name, exact: true }) });
export const expectCash = (page, name, sum) =>
  expect.poll(() => card(page, name).locator(".cash").textContent()).toBe(sum);

/** The reason that a disabled button gives to a screen reader. */
export const reasonOf = (control) =>
  control.evaluate(
    (element) => element.ownerDocument.getElementById(element.getAttribute("aria-describedby"))?.textContent,
  );

export async function upload(page, label, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, label)]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(contents) });
}

export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return readFileSync(await download.path(), "utf8");
}

/** Opens, as a saved game, an official game of Ana and Bia after these actions. */
export async function stage(page, { game: given, ...setup }, ...actions) {
  const { createGame, reduce } = gameFor(given ?? setup.rules ?? "official");
  let state = createGame({ players: [{ name: "Ana" }, { name: "Bia" }], ...setup });
  for (const action of actions) {
    const result = reduce(state, action);
    expect(result.error).toBeUndefined();
    state = result.state;
  }
  await upload(page, "Open a saved game", "game.json", saveGame(state));
  await page.getByRole("toolbar").waitFor();
}
