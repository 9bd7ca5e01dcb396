import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { loadTable } from "../../src/table/index.js";
import { phrasesFor } from "../../src/terminal/phrases/index.js";
import { playroom, staged, transcript } from "./console.js";

const TWO = ["2", "Ana", "red", "Bia", "blue"];
const savedIn = (cwd, name) => loadTable(readFileSync(join(cwd, name), "utf8"), { pace: "stepped" });

/** Answers from the screen alone: says yes, takes the first of each menu, and builds when it can. */
function eagerPlayer({ commands, tokens, words }, opening) {
  const setup = ["3", "Ana", tokens.red, "Zé", tokens.blue, "bot:easy", tokens.pink];
  const wishes = ["payDebt", "giveUp", "roll", "endTurn", "sell", "mortgage"].map((name) => commands[name][0]);
  let asked = 0;
  return (screen) => {
    if (setup.length > 0) return setup.shift();
    const [prompt, list = ""] = screen.split("\n").reverse();
    asked++;
    if (prompt === opening)
      return [...(asked % 2 ? [commands.build[0]] : []), ...wishes].find((word) => list.includes(`[${word}]`));
    if (prompt.endsWith("? ")) return asked % 5 ? words.yes : words.no;
    if (/\[\d+-\d+\]/.test(prompt)) return "0";
    return String(1 + (asked % Math.max(screen.match(/^\d+ – /gm).length, 1)));
  };
}

test.each([
  ["pt-BR", "course"],
  ["en", "official"],
  ["it", "italian"],
])("a whole game in %s under %s, whose record passes as a script", { timeout: 60_000 }, async (lang, preset) => {
  const rules = { extends: preset, startingCash: 700, salary: 0 };
  const room = playroom({ "rules.json": JSON.stringify(rules) });
  const phrases = phrasesFor(lang);
  const args = ["--lang", lang, "--rules", "rules.json", "--seed", "1", "--record", "game.txt"];
  const { status, stdout } = await room.converse(args, eagerPlayer(phrases, phrases.turn.enter));
  expect(status).toBe(0);
  expect(stdout.split("\n").slice(-4).join("\n")).toMatch(/vence o jogo|wins|vince/);
  expect(stdout).not.toContain("undefined");
  expect(room.run("game.txt").status).toBe(0);
});

describe("answers", () => {
  test("are read as people type them", () => {
    const input =
      "\ufeff 2 \r\njacques\r\n AZUL\r\nJacques\r\nbot:Dificil\r\nazul\r\n[Rosa]\r\n SAIR \r\ntalvez\r\nNAO\r\nsair\r\nsim";
    const { stdout } = playroom().play(["--lang", "pt-BR"], input);
    for (const part of ["Já existe um jogador chamado jacques.", "Escolha entre [preto]", "Responda Sim ou Não."])
      expect(stdout).toContain(part);
    expect(stdout).toMatch(/\? sim\nJogo encerrado\.\n$/);
  });

  test("a wrong one is explained", () => {
    const { stdout } = playroom().play([], ["9", "2", "", "bot:clever", ...TWO.slice(1), "rol", "build"]);
    for (const part of [
      "from 2 to 8",
      "1 to 80 characters",
      "[bot:easy]",
      'Did you mean "roll"?',
      '"build" is not available',
    ]) {
      expect(stdout).toContain(part);
    }
  });

  test("names send no control codes to the terminal", () => {
    const typed = playroom().play([], ["2", "\x1b[2JAna", ...TWO.slice(1), "\x1b[2J"]).stdout;
    const players = [{ name: "\x1b[2JAna", token: "\x07" }, { name: "Bia\r" }];
    const loaded = transcript(staged({ players }), ["status", "board", "resign", "y"], "en");
    expect(typed).toContain("no control codes");
    expect(loaded).toContain("\\u001b[2JAna");
    expect(typed + loaded).not.toMatch(/(?!\n)\p{Cc}/u);
  });
});

test.each([
  [{ LC_ALL: "", LC_MESSAGES: "", LANG: "pt_BR.UTF-8" }, "Entre com"],
  [{ LC_ALL: "it_IT.UTF-8", LANG: "pt_BR.UTF-8" }, "Inserisci"],
  [{ LC_ALL: "de_DE.UTF-8" }, "Enter the"],
])("the language follows the locale %j", (locale, start) => {
  expect(playroom({}, locale).play([]).stdout).toMatch(new RegExp(`^${start}`));
});

test("each game has a fresh seed unless one is given", () => {
  const { cwd, play } = playroom();
  for (const args of [[], [], ["--seed", "7"]]) play(args, TWO);
  const [first, second, third] = ["", "-2", "-3"].map(
    (end) => savedIn(cwd, `monopoly-unfinished${end}.json`).getRecord().setup.seed,
  );
  expect(first).not.toBe(second);
  expect(third).toBe(7);
});

describe("leaving", () => {
  test.each([[[]], [["quit"]], [["save"]], [["roll"]], [["roll", "resign"]]])(
    "the end of input after %j saves the game",
    (answers) => {
      const { cwd, play } = playroom();
      const { status, stdout } = play(["--seed", "4", "--bot", "2=hard"], [...TWO, ...answers]);
      expect([status, stdout]).toEqual([0, expect.stringContaining("play --load monopoly-unfinished.json")]);
      expect(savedIn(cwd, "monopoly-unfinished.json").getSnapshot().bots).toEqual([null, "hard"]);
    },
  );

  test("before the game has begun, there is nothing to save", () => {
    const { cwd, play } = playroom();
    expect(play([], ["2", "save", "Ana"]).status).toBe(0);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.skipIf(process.platform === "win32")("Ctrl-C saves it too", async () => {
    const answers = [...TWO];
    const { status, stdout } = await playroom().converse(
      [],
      (_, child) => answers.shift() ?? void child.kill("SIGINT"),
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining("saved in monopoly-unfinished.json")]);
  });

  test("bots alone stop", () => {
    const { play } = playroom({ "rich.json": '{ "startingCash": 1000000 }' });
    const { stdout } = play(["--rules", "rich.json"], ["2", "bot:easy", "red", "bot:easy", "blue"]);
    expect(stdout).toMatch(/200 rounds alone[^]*--load monopoly-unfinished.json --rules rich.json\n$/);
  });

  test("a variant that throws is named, and the game is kept", () => {
    const { cwd, play } = playroom({
      "faulty.mjs": `import { defineVariant } from "${pathToFileURL("dist/index.js")}";
        export default defineVariant({ remember() { throw new Error("oops"); } });`,
    });
    const { status, stderr } = play(["--rules", "faulty.mjs"], [...TWO, "roll"]);
    expect([status, stderr]).toEqual([2, "error: faulty.mjs could not be played: oops\n"]);
    expect(readdirSync(cwd)).toContain("monopoly-unfinished.json");
  });
});

describe("files", () => {
  test("a game is saved and opened in the middle of a question", () => {
    const { cwd, play } = playroom({ "start.json": staged({ dice: [[1, 2]] }) });
    play(["--load", "start.json"], ["roll", 'save "Saves/My game.json"', "quit", "y"]);
    expect(readdirSync(join(cwd, "Saves"))).toEqual(["My game.json"]);
    expect(play([], ["open", "Saves/My game.json", "y"]).stdout).toMatch(
      /Baltic Avenue is for sale[^]*pays the bank \$60/,
    );
  });

  test("a save asks before it replaces another file, but not its own", () => {
    const { cwd, play } = playroom({ "notes.txt": "mine", "old.json": "{}" });
    const { stdout } = play([], [...TWO, "save notes.txt", "no", "save old.json", "yes", "save", ""]);
    expect(stdout.match(/already exists/g)).toHaveLength(2);
    expect(stdout).toContain("The unfinished game is saved in old.json");
    expect(readFileSync(join(cwd, "notes.txt"), "utf8")).toBe("mine");
  });

  test("a seat that --bot gave away is kept, though nobody has moved", () => {
    const { cwd, play } = playroom({ "game.json": staged({}) });
    play(["--load", "game.json", "--bot", "2=hard"]);
    expect(savedIn(cwd, "monopoly-unfinished.json").getSnapshot().bots).toEqual([null, "hard"]);
  });

  test.skipIf(process.platform === "win32")("the command that goes on can be pasted into a shell", () => {
    const { stdout } = playroom({ "$5 game.json": staged({}) }).play(["--load", "$5 game.json"]);
    expect(stdout).toContain("--load '$5 game.json'");
  });

  test("a failed load or save leaves the game running", () => {
    const { play } = playroom({ "cut.json": staged({}).slice(0, 900), "manual.json": staged({ dice: "manual" }) });
    const { stdout } = play(
      [],
      [...TWO, "open cut.json", "open none", "open manual.json", "save cut.json/x", "status"],
    );
    expect(stdout).toMatch(
      /cut short[^]*No such file[^]*needs a referee[^]*Cannot write cut.json\/x[^]*The status of Ana/,
    );
  });

  test("a record stays right through undos and a save", () => {
    const { cwd, play, run } = playroom();
    const turns = Array(3).fill(["roll", "y"]).flat();
    const args = ["--record", "game.txt"];
    const { stdout } = play([...args, "--seed", "2", "--bot", "2"], [...TWO, ...turns, "undo", "undo new", ...turns]);
    expect(stdout).toMatch(/will be the same[^]*will be new/);
    play([...args, "--load", "monopoly-unfinished.json"], turns);
    const rolls = savedIn(cwd, "monopoly-unfinished.json")
      .getRecord()
      .actions.filter(({ type }) => type === "roll");
    expect(readFileSync(join(cwd, "game.txt"), "utf8").match(/^rollDice/gm)).toHaveLength(rolls.length);
    expect(run("game.txt").status).toBe(0);
  });

  test("a record does not replace a save made under its name", () => {
    const { cwd, play } = playroom();
    expect(play(["--record", "game"], [...TWO, "save game"]).status).toBe(2);
    expect(savedIn(cwd, "game").getState().players).toHaveLength(2);
  });

  test.each([
    [["--lang", "fr"], "en, pt-BR or it"],
    [["--bot", "9=hard"], "as in 2=hard"],
    [["--load", "none.json"], "Cannot open none.json: No such file"],
    [["--load", "plain.json", "--bot", "3"], "this game has 2"],
    [["--record", "plain.json"], "not an earlier recording"],
    [["--load", "plain.json", "--record", "game.txt"], "does not hold the earlier moves"],
  ])("%j is refused", (args, message) => {
    const { status, stderr } = playroom({ "plain.json": staged({}) }).play(args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
