import { isRecord, withoutUndefined } from "../../kit/json.js";
import { withOptions } from "../../rules/define.js";
import { InputError } from "../../rules/input-error.js";
import type { ActionRule } from "../core/action-rule.js";
import { bankFor, checkEstate } from "../property/estate.js";
import { endGame, endingByLosses } from "../turn/ending.js";
import { checkNoDealIsOpen } from "./holdings.js";

/** Options only: the board and the decks stay, and what is built must fit the new rules. */
export const changeRules: ActionRule<"changeRules"> = {
  // Reading every value here lets the shape check meet a getter that throws.
  fields: {
    options: (value) =>
      isRecord(value) && !Array.isArray(value) && Object.values(value).every((option) => !isRecord(option)),
  },
  check(game, { options }) {
    try {
      return checkNoDealIsOpen(game) ?? checkEstate({ rules: withOptions(game.rules, options), deeds: game.deeds });
    } catch (error) {
      if (error instanceof InputError) return { code: "invalidRules", problems: error.problems };
      throw error;
    }
  },
  apply(draft, { options }) {
    const { state } = draft;
    state.rules = withOptions(state.rules, options);
    state.bank = bankFor(state, state.bank.pot);
    draft.emit({ type: "rulesChanged", options: withoutUndefined(options), bank: { ...state.bank } });
    const ending = state.phase.type === "over" ? undefined : endingByLosses(state);
    if (ending) endGame(draft, ending);
    else draft.suspend();
  },
};
