// Menus for options that the console has no words of its own for, which are mostly plug-ins'.
import type { Seat } from "../engine/state.js";
import type { PromptOption } from "../table/index.js";
import { fold, means, numbered, numberIn } from "./answers.js";
import { type Dialogue, Wrong } from "./dialogue.js";
import type { Session } from "./session.js";
import type { TextConnector } from "./text-connector.js";

/** More places than this run on as one paragraph, so that the question stays on the screen. */
const MOST_LINES = 10;

export function optionLine({ label, reason }: Pick<PromptOption, "label"> & { reason?: string | null }): string {
  return reason ? `${label} – ${reason}` : label;
}

/** One of the items that `lines` list, by its number or its label. */
export function askOption<Item extends { readonly label: string }>(
  dialogue: Dialogue,
  items: readonly Item[],
  lines: readonly string[],
): Promise<Item | undefined> {
  return dialogue.ask([...lines, dialogue.phrases.ask.option], (answer) => {
    const number = dialogue.readNumber(answer, 1, items.length);
    if (typeof number === "number") return items[number - 1];
    return items.find(({ label }) => means(answer, label)) ?? number;
  });
}

/** One of some options that are each a place: by its number on the board, or by as much of its name as tells it apart. */
export function askPlace(
  ui: TextConnector,
  dialogue: Dialogue,
  options: readonly PromptOption[],
  before: readonly string[],
): Promise<PromptOption> {
  const { ask, wrong } = ui.phrases;
  const places = options
    .map((option) => ({ ...ui.place(option.place ?? 0), option }))
    .sort((a, b) => a.number - b.number);
  const lines = places.map(({ number, option }) => `${number} – ${optionLine(option)}`);
  const list = lines.length > MOST_LINES ? [lines.join("; ")] : lines;
  return dialogue.ask([...before, ...list, ask.place], (answer) => {
    const exact = places.find(({ number, name }) => number === numberIn(answer) || means(answer, name));
    const isName = answer !== "" && numberIn(answer) === undefined;
    const alike = isName ? places.filter(({ name }) => fold(name).includes(fold(answer))) : [];
    const [first, second] = exact ? [exact] : alike;
    if (second) return new Wrong(wrong.oneOf(alike.map(({ place }) => `[${ui.position(place)}]`).join("")));
    return first?.option ?? new Wrong(wrong.notListed(answer));
  });
}

export function pluginActions(ui: TextConnector, seat: Seat): PromptOption[] {
  return ui.prompt(seat, ui.language).options.filter(({ action }) => action.type === "plugin");
}

/** A line for each kind of action that plug-ins give, since the word for them all does not say what it would do. */
export function actionsInBrief({ phrases }: TextConnector, options: readonly PromptOption[]): string[] {
  const kinds = new Map<string, string[]>();
  for (const { action, label, refusal } of options) {
    if (action.type !== "plugin" || refusal) continue;
    const kind = `${action.plugin} ${action.name}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), label]);
  }
  const [word] = phrases.commands.plugin;
  return [...kinds.values()].map(
    ([first = "", ...rest]) => `[${word}] ${rest.length > 0 ? phrases.turn.orMore(first, rest.length) : first}`,
  );
}

/** Lists the actions that plug-ins give a seat now, and makes one: by its number, or by words that only its label has. */
export async function actionMenu(session: Session, dialogue: Dialogue, seat: Seat): Promise<void> {
  const options = pluginActions(session.ui, seat);
  const lines = [...numbered(options.map(optionLine)), dialogue.phrases.ask.action];
  const number = await dialogue.ask(lines, (answer) => {
    const isWords = answer !== "" && numberIn(answer) === undefined;
    const [first, second] = isWords ? options.filter(({ label }) => fold(label).includes(fold(answer))) : [];
    return first && !second ? options.indexOf(first) + 1 : dialogue.readNumber(answer, 0, options.length);
  });
  const chosen = options[number - 1];
  if (chosen) await session.act(chosen.action);
}
