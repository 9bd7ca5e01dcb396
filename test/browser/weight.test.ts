import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { UserInterfaceConnector } from "../../src/table/index.js";
import { kept, panel } from "./scenes.js";
import { button, press, useBrowser } from "./support.js";

const visit = useBrowser();
const MOST_BYTES = 120_000;

/** Gives the usual answer if the first player is asked. Tells whether both players have had their turn. */
async function playOn(page, language) {
  const { view } = (await kept(page)).getSnapshot();
  if (view.turn.round > 1) return true;
  const answers = new UserInterfaceConnector(view).prompt(0, language).options.filter(({ business }) => !business);
  const answer = answers.find(({ primary }) => primary) ?? answers[0];
  if (answer) await button(panel(page), answer.label).click();
  return false;
}

async function gzippedSize(url) {
  const response = await fetch(url);
  return gzipSync(await response.arrayBuffer()).length;
}

test.each([
  ["en", "Start the game"],
  ["pt-BR", "Começar o jogo"],
  ["it", "Inizia la partita"],
])("in %s, a turn of the official game against the computer loads at most 120 kB, gzipped", async (locale, start) => {
  const first = await visit({ locale });
  const context = first.context();
  const address = first.url();
  await first.close();
  const urls = new Set();
  // With a route in place nothing comes from the cache, so every request is seen.
  await context.route("**", (route) => (urls.add(route.request().url()), route.continue()));
  const page = await context.newPage();
  await page.goto(address);
  // The page takes a new game's seed from here.
  await page.evaluate(() => void (crypto.getRandomValues = (numbers) => numbers.fill(7)));
  await press(page, start);
  await page.getByRole("toolbar").waitFor();
  await expect.poll(() => playOn(page, locale)).toBe(true);
  // A browser without a window does not ask for the icon.
  for (const href of await page.locator("link[rel~=icon]").evaluateAll((links) => links.map(({ href }) => href)))
    if (href.startsWith("http")) urls.add(href);

  const sizes = await Promise.all([...urls].map(async (url) => [new URL(url).pathname, await gzippedSize(url)]));
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  expect(sizes.length).toBeGreaterThan(1);
  expect(total, sizes.map((entry) => entry.join(" ")).join(", ")).toBeLessThanOrEqual(MOST_BYTES);
});
