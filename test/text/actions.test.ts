import { expect, test } from "vitest";
import { PLAYER_RULES } from "../../src/engine/core/rulebook.js";
import { describeAction } from "../../src/index.js";
import { all, ana, bia, BOARDWALK, HOTEL, INDIGO, official, stage } from "../engine/cases.js";

const LANGUAGES = ["en", "pt-BR", "it"];
const indigo = { owns: { 0: INDIGO } };
const offer = { rules: official(), ...indigo, mortgaged: [BOARDWALK] };

// prettier-ignore
test.each([
  ["Buy Baltic Avenue ($60)", { dice: [[1, 2]], after: [ana("roll")] }, ana("buy")],
  ["Buy", {}, ana("buy")],
  ["Pay the tax on assets ($150)", { rules: official(), dice: [[1, 3]], after: [ana("roll")] }, ana("payTax", { choice: "percent" })],
  ["Pay the debt ($200)", { ...indigo, cash: { 0: 1 }, dice: [[1, 3]], after: [ana("roll")] }, ana("payDebt")],
  ["Pay the fine ($50)", {}, ana("payFine")],
  ["Use the Community Chest jail card", {}, ana("useJailCard", { deck: "chest" })],
  ["Build a house on Boardwalk ($200)", indigo, ana("build", { place: BOARDWALK })],
  ["Build a hotel on Boardwalk ($200)", { ...indigo, built: all(INDIGO, 4) }, ana("build", { place: BOARDWALK })],
  ["Build a house on Reading Railroad", {}, ana("build", { place: 5 })],
  ["Sell a hotel from Boardwalk", { ...indigo, built: all(INDIGO, HOTEL) }, ana("sell", { place: BOARDWALK })],
  ["Mortgage Boardwalk ($200)", indigo, ana("mortgage", { place: BOARDWALK })],
  ["Mortgage", {}, ana("mortgage", { place: 99 })],
  ["Mortgage", {}, ana("mortgage", { place: 1.5 })],
  ["Throw the dice", {}, ana("roll", { place: 1 })],
  ["Lift the mortgage on Boardwalk ($220)", offer, ana("unmortgage", { place: BOARDWALK })],
  ["Bid ($7)", {}, ana("bid", { amount: 7 })],
  ["Bid", {}, ana("bid", { amount: NaN })],
  ["Make an offer to Bia", {}, ana("proposeTrade", { to: 1 })],
  ["Accept the offer", { ...offer, after: [ana("proposeTrade", { to: 1, give: { deeds: [37] } })] }, bia("acceptTrade")],
  ["Accept the offer, and pay $20 in interest", { ...offer, after: [ana("proposeTrade", { to: 1, give: { deeds: INDIGO } })] }, bia("acceptTrade")],
])("%s", (label, staging, action) => {
  const { state } = stage(staging);
  const facts = (text) => text.match(/Bia|Baltic|Boardwalk|Reading|\d+/g);
  expect(describeAction(action, state)).toBe(label);
  for (const language of LANGUAGES) expect(facts(describeAction(action, state, language))).toEqual(facts(label));
});

test.each(LANGUAGES)("each type of move has a label of its own in %s, awaited or not", (language) => {
  const { state } = stage();
  const vote = { plugin: "prosperity", name: "vote", data: null };
  const labels = Object.keys(PLAYER_RULES).map((type) =>
    describeAction(ana(type, type === "plugin" ? vote : {}), state, language),
  );
  expect(new Set(labels).size).toBe(labels.length);
  expect(labels.filter((label) => /undefined|NaN| $/.test(label))).toEqual([]);
});

test("a referee's action is no player's move", () => {
  expect(() => describeAction({ type: "giveCash" }, stage().state)).toThrow(
    `"giveCash" is not the type of a player's move.`,
  );
});
