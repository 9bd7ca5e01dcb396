import { legalityInvariants } from "../../engine/invariants/legality.js";
import { contractInvariants, firstViolation } from "../../kit/violation.js";
import { type Facade, param } from "../../script/index.js";
import { WRONG_VARIANT } from "../messages.js";
import { command, gameCommand, isRefusal } from "../session.js";

const argument = (name: string) => param.optional(param.text(name, "An argument of that command."));

/** @param facadeOf The facade that these commands become part of. */
export const checkingCommands = (facadeOf: () => Facade) => ({
  checkInvariants: gameCommand({
    doc: "Fails if the game, or the last command that changed it, breaks an invariant: the engine's, or a variant's own.",
    params: [param.optional(param.text("including", "The name of an invariant that the game must have."))],
    run({ engine, actual, steps }, including) {
      const invariants = [...engine.invariants, ...legalityInvariants(engine), ...contractInvariants(engine)];
      if (including !== undefined && !invariants.some(({ name }) => name === including)) {
        throw new Error(`This game has no invariant ${including}${WRONG_VARIANT}`);
      }
      const found = steps.map((step) => firstViolation(invariants, step.after, step)).find(Boolean);
      const violation = found ?? firstViolation(invariants, actual);
      if (violation) throw new Error(`The invariant ${violation.invariant} is broken: ${violation.message}`);
    },
  }),

  attempt: command({
    doc: "Runs another command, and carries on if the game refuses it. Returns whether it was accepted.",
    params: [
      param.text("command", "A command of this facade."),
      argument("first"),
      argument("second"),
      argument("third"),
      argument("fourth"),
    ],
    run(_, name, ...args) {
      const facade = facadeOf();
      const known = facade.commands.find((each) => each.name.toLowerCase() === name.toLowerCase());
      const given = args.slice(0, args.findLastIndex((text) => text !== undefined) + 1).map((text) => text ?? null);
      try {
        facade.call(known?.name ?? name, given);
        return true;
      } catch (error) {
        if (isRefusal(error)) return false;
        throw error;
      }
    },
  }),
});
