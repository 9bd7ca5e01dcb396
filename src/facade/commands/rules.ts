import { didYouMean } from "../../kit/suggest.js";
import { withOptions } from "../../rules/define.js";
import { presets } from "../../rules/presets/index.js";
import { param } from "../../script/index.js";
import { RULES_NAMES } from "../../variants/editions/index.js";
import { command, fail, gameCommand, gameIn } from "../session.js";
import { changeRules } from "./switches.js";

const option = param.text("option", "An option's name, as in a rules file.");

/** `400`, `true` and `[...]` read as JSON, and a bare word as text. */
export function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const ruleCommands = {
  chooseRules: command({
    doc: "Makes the next `createGame`, and that one alone, start with a whole rule set.",
    params: [param.oneOf("preset", RULES_NAMES, "A preset or an edition.")],
    run(session, preset) {
      session.next = { ...session.next, rules: { extends: preset } };
    },
  }),

  chooseStart: command({
    doc: "Says who starts the next `createGame`, and that one alone. Without this command, the first player does, whatever the rules.",
    params: [
      param.optional(param.text("playerName", "Left out, the rules decide: under `throwForStart`, by the seed.")),
    ],
    run(session, name) {
      session.next = { ...session.next, start: { name } };
    },
  }),

  chooseSeed: command({
    doc: "Sets the seed of the next `createGame` alone. It settles dealt deeds and shuffles.",
    params: [param.integer("seed", "Any integer.")],
    run(session, seed) {
      session.next = { ...session.next, seed };
    },
  }),

  setRule: command({
    doc: "Between `chooseRules` and `createGame`, sets an option, the `board`, the `decks`, the `colours` or the `plugins` of the coming game. Otherwise changes an option of the game in progress.",
    params: [option, param.text("value", "A number, true or false, a word, or JSON.")],
    run(session, name, text) {
      const change = { [name]: valueOf(text) };
      const { rules } = session.next;
      if (name === "board" || name === "decks" || name === "colours" || name === "plugins") {
        // They must fit each other, so they are checked together, by `createGame`.
        if (!rules) fail(`The ${name} can be set only between chooseRules and createGame`);
      } else if (rules) {
        withOptions(presets.course, change);
      } else {
        changeRules(gameIn(session), change);
      }
      if (rules) session.next = { ...session.next, rules: { ...rules, ...change } };
    },
  }),

  getRule: gameCommand({
    doc: "The value of an option.",
    params: [option],
    run({ state }, name) {
      const options = new Map(
        Object.entries<unknown>({ ...state.rules }).filter(([, value]) => typeof value !== "object"),
      );
      return options.get(name) ?? fail(`There is no option "${name}"${didYouMean(name, [...options.keys()])}`);
    },
  }),
};
