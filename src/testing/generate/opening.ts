import { TOKENS } from "../../engine/setup.js";
import { BANK } from "../../facade/arguments.js";
import { call } from "../../facade/writing/lines.js";
import type { Chance } from "../../kit/chance.js";
import { NAMES } from "../monopoly/players.js";
import type { Author } from "./author.js";
import { expectMistakes } from "./mistakes.js";
import { placeIDs, placeQuestions, playerQuestions } from "./questions.js";

export function someNames(chance: Chance, count: number): string[] {
  return chance.shuffle(NAMES).slice(0, count);
}

export const createCall = (numPlayers: number, playerNames: readonly string[], tokenColors: readonly string[]) =>
  call("createGame", { numPlayers, playerNames, tokenColors });

/** Some bad ways to start a game, and then a good one, with every rule that the stories bring. Returns whether it started. */
export function openGame(author: Author, count: number): boolean {
  const { chance } = author;
  const [spareName = "", ...names] = someNames(chance, count + 1);
  const colours: string[] = chance.shuffle(TOKENS).slice(0, count);
  const spareColour = TOKENS.find((token) => !colours.includes(token));
  expectMistakes(author, 3, [
    createCall(1, names.slice(0, 1), colours.slice(0, 1)),
    createCall(count, [...names, spareName], colours),
    createCall(count, names.slice(1), colours),
    ...(spareColour ? [createCall(count, names, [...colours, spareColour])] : []),
    createCall(count, names, colours.slice(1)),
    createCall(count, names.with(0, names[1] ?? ""), colours),
    createCall(count, names, colours.with(0, colours[1] ?? "")),
    createCall(count, names.with(chance.below(count), BANK), colours),
    createCall(count, names, colours.with(chance.below(count), chance.pick(["brown", "silver", "violet"]))),
  ]);

  author.say("The game begins.");
  if (!author.give(createCall(count, names, colours))) return false;
  for (const command of author.commands.filter((name) => name.startsWith("activate"))) {
    author.give(call(command, /Chance|Chest/.test(command) ? { cardShuffle: false } : {}));
  }
  author.expectChanges();
  for (const query of ["getNumberOfPlayers", "getCurrentPlayer", "getCommands"]) author.expect(call(query));
  for (const query of playerQuestions(chance.pick(names))) author.expect(query);

  author.say("Some places of the board.");
  for (const placeID of chance.shuffle(placeIDs(author.state)).slice(0, 4)) {
    for (const query of placeQuestions(placeID)) author.expect(query);
  }
  return true;
}

export function closeGame(author: Author): void {
  expectMistakes(author, 6);
  author.say("Where the players stand at the end.");
  for (const { name, out } of author.state.players) {
    for (const query of playerQuestions(name).slice(1, out ? 2 : undefined)) author.expect(query);
  }
  author.give(call("quitGame"));
  expectMistakes(author, 1, [call("quitGame")]);
}
