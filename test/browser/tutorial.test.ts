import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { follow } from "../docs/tutorial.js";
import { serving } from "../server/support.js";
import { button, useBrowser } from "./support.js";

const visit = useBrowser();

test.each(["official", "mega"])("the front-end author's tutorial gives a page that plays %s", async (rules) => {
  const { cwd, compared } = follow("docs/tutorial-front-end.md");
  expect(compared).toBe(1);
  const main = join(cwd, "main.js");
  writeFileSync(main, readFileSync(main, "utf8").replace('"official"', `"${rules}"`));
  await build({ root: cwd, configFile: false, logLevel: "error" });
  const { url } = await serving({ page: join(cwd, "dist") });

  const page = await visit({ url });
  await button(page, "Roll the dice").waitFor();
  expect(readFileSync("docs/tutorial-front-end.md", "utf8")).toContain(
    `"${await page.getByRole("heading").textContent()}"`,
  );
  for (let presses = 0; presses < 40; presses++) await page.locator("button:enabled").first().click();
  const text = await page.locator("pre").textContent();
  expect(text).toMatch(/^Ana: \d+, at .+\nBia: \d+, at /);
  expect(text).not.toMatch(/Bia: [12]500,/);
});
