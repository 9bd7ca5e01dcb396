import { readFileSync } from "node:fs";

/** What 1.1.0 wrote. It stands for what users have stored, so it is never rewritten: a new format gets a new folder. */
export const FOLDER = "test/stored/fixtures/1.1.0";

export const read = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");
export const readJson = (name) => JSON.parse(read(`${name}.json`));

/** The answer to the speed die's bus. */
export const ride = (player, steps) => ({ type: "plugin", player, plugin: "speedDie", name: "bus", data: steps });

/** What Bia owes Ana, for a loan of 100. */
export const LOAN = { lender: 0, borrower: 1, repayment: 130, isDue: false };
