import { expect, test } from "vitest";
import { replay } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { createTable } from "../../src/table/index.js";
import { Dialogue } from "../../src/terminal/dialogue.js";
import { phrasesFor } from "../../src/terminal/phrases/index.js";
import { playAt } from "../../src/terminal/play-at.js";
import { Left } from "../../src/terminal/terminal.js";
import { PLAYERS } from "./console.js";

const ANSWERS = 600;

test.each([
  ["course", "pt-BR"],
  ["official", "it"],
  ["short", "pt-BR"],
  ["italian", "en"],
  ["official", "en", { plugins: { speedDie: { fromStart: true }, loans: {}, rentImmunity: {}, prosperity: {} } }],
])("typing at random under %s in %s breaks nothing (%$)", { timeout: 60_000 }, async (preset, lang, more) => {
  const phrases = phrasesFor(lang);
  const { commands, words } = phrases;
  const chance = new Chance(1);
  const rules = { extends: preset, deedsDealt: "all", houses: 9, bankruptcyLimit: 0, ...more };
  const table = createTable(
    { players: [...PLAYERS, { name: "bot" }], rules },
    { bots: [null, null, "easy"], pace: "stepped" },
  );
  const anything = [...Object.values(commands).map(([word]) => word), "", "1 $9", "-1", "99"].filter(
    (word) => word !== commands.resign[0],
  );
  const screen = [];
  let asked = 0;
  const terminal = {
    interactive: true,
    columns: 80,
    write: (text) => screen.push(text),
    rest: async () => {},
    waitForKey: async () => {},
    async readLine(prompt) {
      if (++asked > ANSWERS) throw new Left();
      if (chance.below(5) === 0) return chance.pick(anything);
      const listed = [...screen.at(-1).matchAll(/\[(\w+)\]/g)].map(([, word]) => word);
      if (prompt === phrases.turn.enter) return chance.pick(listed);
      return chance.pick(prompt.includes("/") ? [words.yes, words.no] : ["0", "1", "2"]);
    },
  };
  const dialogue = new Dialogue(terminal, phrases, { undo: () => void table.undo({ dice: "new" }) });
  const ending = await playAt(table, dialogue, { isHere: (seat) => seat < 2, step: table.step }).catch(
    (error) => error,
  );
  expect(ending ?? new Left()).toBeInstanceOf(Left);
  expect(table.getState().turn.round).toBeGreaterThan(5);
  expect(screen.join("")).not.toMatch(/undefined|NaN|\[object|.{81}/);
  expect(replay(table.getRecord(), table.game)).toEqual(table.getState());
});
