import { readdirSync, readFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { createFacade } from "../src/facade/index.js";
import { parseScript } from "../src/script/index.js";
import { commandsBy } from "../src/testing/fair/vocabulary.js";
import { COURSE_ERRORS, NO_GAME } from "./support/course-errors.js";

const { commands } = createFacade();
const code = (text) => `\`${text}\``;

const read = (file) => readFileSync(`acceptance-scripts/${file}`, "utf8");

/** The commands that a script calls, and the errors that it expects of them. */
const callsIn = (file) =>
  Array.from(parseScript(read(file)), ({ items }) => {
    const [first, second, third] = items.map(({ value }) => value);
    return { name: first.startsWith("expect") ? third : first, error: first === "expectError" ? second : undefined };
  });

const stories = Array.from({ length: 12 }, (_, index) => {
  const file = `us${index + 1}.txt`;
  return { file, title: /^# Story \d+: (.*)/.exec(read(file))[1], needs: new Set(commandsBy(index + 1)) };
});

const firstStoryOf = (name) => stories.find(({ needs }) => needs.has(name));

function storyRow(story) {
  const brought = commands.filter(({ name }) => firstStoryOf(name) === story);
  return `| ${code(story.file)} | ${story.title} | ${brought.map(({ name }) => code(name)).join(", ")} |`;
}

function section({ name, doc, params }) {
  const usage = [name, ...params.map((param) => (param.optional ? `[${param.name}]` : param.name))].join(" ");
  const list = params.map((param) => `- ${code(param.name)} (${param.type.replaceAll("|", ", ")}): ${param.doc}`);
  const errors = COURSE_ERRORS[name] && `Errors: ${COURSE_ERRORS[name].map(code).join(", ")}.`;
  return [`### ${code(usage)}`, doc, list.join("\n"), errors].join("\n\n");
}

const sections = (ofStories) =>
  commands
    .filter(({ name }) => Boolean(firstStoryOf(name)) === ofStories)
    .map(section)
    .join("\n\n");

const otherScripts = readdirSync("acceptance-scripts").filter((name) => /^(?!us\d).*\.txt$/.test(name));

const PAGE = `# Commands

What a Monopoly [script](scripts.md) can call. Arguments count by position, and those in brackets may be left out. A list
is written \`{a,b}\`. A command that fails changes nothing.

## The stories

The package's scripts take a class through the game in twelve stories, and say in their comments what each asks. To check
a student's work up to story 2:

\`\`\`sh
npx monopoly-accept us1.txt us2.txt --facade monopoly.js
\`\`\`

A [facade](facades.md) needs the commands of its story and of those before it, for these scripts and for
[generated ones](testing.md#generate). Both ask [only what the course settles](testing.md#fair-scripts), which is less than
this page describes.

| Script | Story | New commands |
|---|---|---|
${stories.map(storyRow).join("\n")}

The package's other scripts use the [further commands](#further-commands) too: ${otherScripts.map(code).join(", ")}.

## How a scripted game goes

- **Rules start off.** A new game has only Go, streets, railroads, taxes and bankruptcy, and the \`activate…\` commands add
  the rest of the [course rules](rules.md) to that game. After \`chooseRules\`, or under \`--rules\`, it starts with a whole rule set.
- **\`buy\` comes after the turn has passed.** Once the dice are thrown, queries speak of the next player. The thrower can
  still buy until some other move succeeds. Under rules with auctions or an explicit end of turn, a script says \`buy\` or
  \`decline\`, and \`endTurn\`.
- **The special turn** belongs to a player who cannot pay but has something to sell or mortgage, once
  \`activateAvoidingBankruptcy\` is on. Only \`avoid\` or \`giveUp\` ends it.
- **\`getCommands\`** lists those that apply of \`roll\`, \`status\`, \`quit\`, \`pay\`, \`usecard\`, \`build\`, \`sell\`, \`mortgage\`,
  \`unmortgage\`, \`giveup\` and \`avoid\`, in that order. Other rule sets add \`buy\`, \`decline\`, \`paytax\`, \`bid\`, \`pass\`,
  \`keepmortgage\`, \`trade\`, \`accept\`, \`refuse\`, \`counter\` and \`endturn\`.

## The stories' commands

Scripts expect each error to the letter. Where several apply, our facade gives the first that is listed. Before those, every command
but \`createGame\` and \`quitGame\` can fail with ${code(NO_GAME)}.

${sections(true)}

## Further commands

These play the other rule sets, stage situations and check variants.

${sections(false)}`;

test("docs/commands.md matches the facade (npm run docs:commands rewrites it)", async () => {
  const options = { ...(await resolveConfig("docs/commands.md")), parser: "markdown" };
  await expect(await format(PAGE, options)).toMatchFileSnapshot("../docs/commands.md");
});

test("the page lists just the errors that the stories and their corners expect of each command", () => {
  const expected = [...stories.map(({ file }) => file), "course-corners.txt"]
    .flatMap(callsIn)
    .filter(({ error }) => error && error !== NO_GAME);
  const listed = Object.entries(COURSE_ERRORS).flatMap(([name, errors]) => errors.map((error) => `${name}: ${error}`));
  expect(new Set(listed)).toEqual(new Set(expected.map(({ name, error }) => `${name}: ${error}`)));
});
