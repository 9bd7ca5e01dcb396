// A room's rules on the wire, where the server and the client may be of different releases.
import { optionColumn } from "../rules/options.js";
import { type Path, Problems } from "../rules/problems.js";
import type { Rules } from "../rules/rules.js";
import { storedRulesShape } from "../rules/schema.js";
import { restoreRules } from "../save/stored-rules.js";

/** Clients of 1.0.0 refuse an option that they do not know, so a later one is sent only where it changes the game. */
export function rulesToSend(rules: Rules): Partial<Rules> {
  const sent = optionColumn(({ isAdded, value }, name) => (isAdded && rules[name] === value ? undefined : rules[name]));
  const { board, decks, colours, plugins } = rules;
  return { ...(sent as Partial<Rules>), board, decks, colours, plugins };
}

/**
 * The rules that a server sent, less any option or field that this release does not know. The server judges every move,
 * so the game can be played without them.
 *
 * @throws {@link InputError} if they hold a value that this release cannot show, such as a new kind of place.
 */
export function rulesReceived(sent: unknown): Rules {
  const known: unknown = structuredClone(sent);
  const dropping = new Problems("rules");
  dropping.addUnknownField = (path: Path, field: string) => {
    Reflect.deleteProperty(
      path.reduce((part, step) => Reflect.get(part, step) as object, known as object),
      field,
    );
  };
  storedRulesShape().check(known, [], dropping);
  return restoreRules(known);
}
