import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./workspace.js";

test.each([
  ["leave", 3.0961],
  ["stay", 2.9183],
])("odds --jail %s lists landings, with Go as 40 and the jail last", (policy, go) => {
  const { landings } = JSON.parse(workspace().run("odds", "--rules", "official", "--jail", policy, "--json").stdout);
  expect(landings[0]).toMatchObject({ place: 40, percent: expect.closeTo(go, 4) });
  expect(landings[40].place).toBe("jail");
});

test.each([[["odds"]], [["simulate", "--games", "3", "--compare", "rules.json"]]])(
  "%j keeps the names in a rules file as text",
  (command) => {
    const rules = JSON.parse(readFileSync("examples/boards/harbour.json", "utf8"));
    rules.currency = "<u>";
    Object.assign(rules.board[1], { name: '"><script>x()</script>\u001b[2J', group: "red;background:url(x)" });
    const { cwd, run } = workspace({ "rules.json": JSON.stringify(rules) });
    const { stdout } = run(...command, "--rules", "rules.json", "--html", "out/page.html");
    expect(stdout).toContain('"><script>x()</script>\\u001b[2J');

    const page = readFileSync(join(cwd, "out/page.html"), "utf8");
    expect(page).toContain("&#34;&#62;&#60;script&#62;x()");
    for (const raw of ["<script", "<u>", "\u001b", "url(", "src=", "href="]) expect(page).not.toContain(raw);
  },
);
