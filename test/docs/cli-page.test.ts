import { Command } from "commander";
import { test } from "vitest";
import { SUBCOMMANDS } from "../../src/cli/subcommands.js";
import { expectCurrent, formatted } from "../support/generated.js";

const PAGE = "docs/cli.md";

const INTRODUCTION = `# The command line

<!-- generated: help -->

This page is generated from the help, which \`npx monopoly-accept help COMMAND\` prints.
The exit code is 0 for success, 1 if \`run\` or \`check\` finds a failure, and 2 for a mistake in the command or its input.`;

/** Markdown for a line of help, with the names of options as code. */
const prose = (text) => text.replace(/[*<_]/g, "\\$&").replace(/(?<![\w-])--[a-z][a-z-]*/g, "`$&`");

/** What `addHelpText` puts after the options. Indented lines are commands to try. */
function notesOf(command) {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const notes = help.slice(command.helpInformation().length);
  return notes
    .split(/((?:^ {2}.*\n)+)/m)
    .map((part, index) => (index % 2 ? `\`\`\`sh\n${part.replace(/^ {2}/gm, "")}\`\`\`` : prose(part)));
}

function sectionOf(command, title) {
  const help = command.createHelp();
  const items = [
    ...help.visibleArguments(command).map((one) => [help.argumentTerm(one), help.argumentDescription(one)]),
    ...help.visibleOptions(command).map((one) => [help.optionTerm(one), help.optionDescription(one)]),
  ].filter(([term]) => term !== "-h, --help");
  return [
    title,
    ...(items.length > 0 ? [`\`${help.commandUsage(command)}\``] : []),
    prose(command.description()),
    items.map(([term, description]) => `- \`${term}\`: ${prose(description)}`).join("\n"),
    ...notesOf(command),
    ...command.commands.flatMap((child) => sectionOf(child, `#${title} ${child.name()}`)),
  ];
}

test(`${PAGE} is the command line's own help`, async () => {
  const program = new Command("monopoly-accept");
  const contents = [];
  const sections = [];
  for (const [name, { summary, load }] of Object.entries(SUBCOMMANDS)) {
    const command = program.command(name);
    (await load()).define(command);
    contents.push(`- [\`${name}\`](#${name}): ${prose(summary)}`);
    sections.push(...sectionOf(command, `## ${name}`));
  }
  const page = [INTRODUCTION, contents.join("\n"), ...sections, "<!-- end -->"].join("\n\n");
  expectCurrent(PAGE, await formatted(PAGE, page));
});
