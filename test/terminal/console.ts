import { spawn, spawnSync } from "node:child_process";
import { expect } from "vitest";
import { createGame, reduce, saveGame } from "../../src/index.js";
import { BIN, workspace } from "../cli/workspace.js";

export const PLAYERS = [
  { name: "jacques", token: "blue" },
  { name: "osorio", token: "red" },
];

/** The save of a game that a referee has staged. */
export const staged = (setup, ...actions) => stagedIn({ createGame, reduce }, setup, ...actions);

export function stagedIn(game, setup, ...actions) {
  let state = game.createGame({ players: PLAYERS, ...setup });
  for (const action of actions) {
    const result = game.reduce(state, action);
    expect(result.error).toBeUndefined();
    state = result.state;
  }
  return saveGame(state);
}

export const cash = (seat, total) => ({ type: "giveCash", seat, amount: total - 1500 });

/** Each deed is a place, or a place with its condition. */
export const owns = (owner, ...deeds) => ({
  type: "setDeeds",
  deeds: deeds.map((deed) => ({ owner, ...(typeof deed === "number" ? { place: deed } : deed) })),
});

/** A folder in which to run `play` through the built executable. */
export function playroom(files = {}, locale = { LC_ALL: "C" }, folder = workspace) {
  const { cwd, run } = folder(files);
  const options = { cwd, env: { ...process.env, ...locale } };
  return {
    cwd,
    run,
    /** With all the answers piped in before the first prompt. */
    play(args, answers = []) {
      const input = Array.isArray(answers) ? answers.map((answer) => `${answer}\n`).join("") : answers;
      return spawnSync(process.execPath, [BIN, "play", ...args], {
        ...options,
        input,
        encoding: "utf8",
        maxBuffer: 1e8,
      });
    },
    /** `answer` is given all that was printed since the last prompt, whenever the output stops at one. */
    converse(args, answer) {
      const child = spawn(process.execPath, [BIN, "play", ...args], options);
      let [stdout, unanswered] = ["", ""];
      child.stdout.setEncoding("utf8").on("data", (text) => {
        stdout += text;
        unanswered += text;
        if (!/[:?] $/.test(unanswered)) return;
        const line = answer(unanswered, child);
        unanswered = "";
        if (line !== undefined) child.stdin.write(`${line}\n`);
      });
      return new Promise((resolve) => child.on("close", (status) => resolve({ status, stdout })));
    },
  };
}

/** What a staged game prints. */
export function transcript(save, answers, lang = "pt-BR") {
  const { stdout, stderr, status } = playroom({ "game.json": save }).play(
    ["--lang", lang, "--load", "game.json"],
    answers,
  );
  expect([stderr, status]).toEqual(["", 0]);
  return stdout;
}
