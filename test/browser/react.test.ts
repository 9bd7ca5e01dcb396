import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import send from "send";
import { afterAll, beforeAll, expect, test } from "vitest";
import { button, press, useBrowser } from "./support.js";

const EXAMPLE = "examples/react";
const FILES = readdirSync(EXAMPLE, { recursive: true }).filter((path) => !/^(node_modules|dist)\b|\.tgz$/.test(path));

const visit = useBrowser();
const folder = mkdtempSync(join(tmpdir(), "monopoly-accept-react-"));
const server = createServer((request, response) =>
  send(request, request.url.split("?")[0], { root: join(folder, "dist") }).pipe(response),
);

async function npm(args, options) {
  try {
    return (await promisify(execFile)("npm", args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`);
  }
}

beforeAll(async () => {
  for (const path of FILES) cpSync(join(EXAMPLE, path), join(folder, path), { recursive: true });
  // The tests' own build leaves out the declarations, which the example's type check needs.
  const env = { ...process.env, SKIP_TYPES: "", SKIP_BUILD: existsSync("dist/table.d.ts") ? "1" : "" };
  const [{ filename }] = JSON.parse(await npm(["pack", "--json", "--pack-destination", folder], { env }));
  renameSync(join(folder, filename), join(folder, "monopoly-accept.tgz"));
  await npm(["install", "--prefer-offline", "--no-audit", "--no-fund"], { cwd: folder });
  await npm(["run", "build"], { cwd: folder });
  await once(server.listen(0, "127.0.0.1"), "listening");
}, 300_000);

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true, force: true });
});

/** Opens a game whose pauses, for bots and for the guard, are all but gone. */
async function open(rules, seed) {
  const page = await visit({ url: `http://127.0.0.1:${server.address().port}/?rules=${rules}&seed=${seed}` });
  await page.evaluate(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (work) => setTimeout(work);
  });
  return page;
}

/**
 * Plays Ana's seat until the question matches: she builds if she can, and else gives the first answer that is open. She
 * lets the bots move first, so a seed always gives the same game. It runs in the page, since a game is many presses.
 */
const playUntil = (page, question) =>
  page.evaluate(async (question) => {
    const all = (selector) => [...globalThis.document.querySelectorAll(selector)];
    for (let looks = 0; looks < 20_000; looks++) {
      await new Promise((resolve) => setTimeout(resolve));
      const title = all("h2")[0].textContent;
      if (all(".player[aria-current=true]").some(({ textContent }) => !textContent.includes("Ana"))) continue;
      if (question.test(title)) return title;
      const open = all("button[aria-disabled=false]");
      const labelled = (label) => open.find(({ textContent }) => label.test(textContent));
      (labelled(/^Build/) ?? labelled(/^Pass/) ?? open[0])?.click();
    }
    throw new Error(`Nothing matched ${question}. The game stands at: ${all("h2")[0].textContent}`);
  }, question);

const cashOf = async (page) => Number(/\$(\d+)/.exec(await page.locator(".player").first().textContent())[1]);

test("the example is under 200 lines, and names an edition only in its menu", () => {
  const lines = FILES.filter((path) => /\.([jt]sx?|css|html)$/.test(path)).flatMap((path) =>
    readFileSync(join(EXAMPLE, path), "utf8").trimEnd().split("\n"),
  );
  expect(lines.length).toBeLessThan(200);
  expect(lines.filter((line) => /mega|skyscraper|depot/i.test(line))).toEqual([expect.stringContaining("RULES")]);
});

test.each([
  ["official", 40],
  ["mega", 52],
])("%s: a deed is won at auction with a typed bid, and mortgaged", async (rules, places) => {
  const page = await open(rules, 1);
  await button(page, /^Roll/).waitFor();
  expect(await page.locator(".place").count()).toBe(places);
  await playUntil(page, /^Ana, buy/);
  const cash = await cashOf(page);
  await press(page, "Do not buy");
  await page.getByLabel("Your bid").fill("900");
  await press(page, "Bid $900");
  await expect.poll(() => cashOf(page)).toBe(cash - 900);

  await page.getByText("Build, sell and mortgage").click();
  await press(page, /^Mortgage/);
  await page.getByTitle("Mortgaged").waitFor();
  expect(await cashOf(page)).toBeGreaterThan(cash - 900);
  await playUntil(page, /^Ana, buy/);
});

test("a game of Mega is played to its end, with a bot's offer and with building", async () => {
  const page = await open("mega", 5);
  await playUntil(page, /makes Ana an offer/);
  expect(await page.locator("section").textContent()).toMatch(/offers Ana Marvin Gardens .+ for /);
  expect(await page.locator(".log").textContent()).toMatch(/speed die/i);
  await press(page, "Accept");
  await page.locator(".place", { hasText: /Marvin Gardens.*Ana/ }).waitFor();
  // The game runs so fast that a house may come and go between two looks from outside.
  const places = await page.evaluateHandle(() => {
    const { document, MutationObserver } = globalThis;
    const seen = new Set();
    const look = () => document.querySelectorAll(".place").forEach(({ textContent }) => seen.add(textContent));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  const title = await playUntil(page, /wins/);
  expect(await places.evaluate((seen) => [...seen])).toContainEqual(expect.stringMatching(/Ana ▲/));
  expect(title).toMatch(/^(Ana|Bia|Caio) wins/);
});
