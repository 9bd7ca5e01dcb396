import axe from "axe-core";
import { expect } from "vitest";
import { settled } from "./scenes.js";
import { PHONE } from "./support.js";

const DESKTOP = { width: 1280, height: 800 };
const SCREENS = { phone: PHONE.viewport, desktop: DESKTOP };
/** Only colours differ in the dark. */
const SCHEMES = { dark: { runOnly: ["color-contrast", "link-in-text-block"] }, light: {} };

/** Runs in the page. */
async function seriousFaults(options) {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const { violations } = await window.axe.run({ ...options, preload: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target).join("; ")}`);
}

/** Checks what the page shows, at both sizes and in both schemes. It is left as a light desktop. */
export async function check(page, name) {
  await settled(page);
  // The page's policy forbids a script element with text of its own.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    await page.setViewportSize(viewport);
    for (const [colorScheme, options] of Object.entries(SCHEMES)) {
      await page.emulateMedia({ colorScheme });
      expect.soft(await page.evaluate(seriousFaults, options), `${name}, ${screen}, ${colorScheme}`).toEqual([]);
    }
  }
}
