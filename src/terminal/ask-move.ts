import type { PlayerAction } from "../engine/actions.js";
import type { Seat } from "../engine/state.js";
import type { Prompt, PromptOption } from "../table/index.js";
import { detailsOf } from "../text/label.js";
import { bracketed, inDollars, means, numbered, numberIn, meansOrInitial } from "./answers.js";
import { askCommand, type SeatCommands, commandsOf, wordsOf } from "./commands.js";
import { type Dialogue, Wrong } from "./dialogue.js";
import { actionsInBrief, askOption, askPlace, optionLine } from "./option-menus.js";
import { COMMAND_NAMES } from "./phrases/en.js";
import type { Session } from "./session.js";
import type { TextConnector } from "./text-connector.js";

/** A prompt on its way to the screen. */
interface Asking extends SeatCommands {
  readonly ui: TextConnector;
  readonly seat: Seat;
  readonly prompt: Prompt;
  /** The prompt's options, less its business, for which there are commands. */
  readonly answers: readonly PromptOption[];
  /** The line that tells the seat's cash. */
  readonly cash: string;
  /** The line that lists its commands, if it has any. */
  readonly others: readonly string[];
}

/** Asks a person for the move that the game waits for; or, if it waits for others, for any command. */
export async function askMove(session: Session, seat: Seat): Promise<PlayerAction> {
  const { ui } = session;
  const { ask, turn } = ui.phrases;
  const commands = commandsOf(session, seat);
  const { dialogue, listed } = commands;
  const prompt = ui.prompt(seat, ui.language);
  session.tellNotes(prompt.notes);
  const answers = prompt.options.filter(({ business }) => !business);
  const types = [...new Set(answers.map(({ action }) => action.type))];
  const isQuestion = prompt.form !== null || ui.view.phase.type === "plugin";
  const areCommands = !isQuestion && types.every((type) => COMMAND_NAMES.some((name) => name === type));
  const draw = OWN_WORDING[types.join(" ")] ?? (areCommands ? askByCommand : askByNumber);
  const cash = ask.yourCash(ui.address(seat), ui.cash(seat));
  const others = listed.length > 0 ? [turn.others + wordsOf(dialogue, listed)] : [];
  return (await draw({ ...commands, ui, seat, prompt, answers, cash, others }))?.action ?? askMove(session, seat);
}

type Drawing = (asking: Asking) => Promise<PromptOption | undefined>;

/** The questions that the console words as the course does, known by the types of their answers. */
const OWN_WORDING: Readonly<Record<string, Drawing>> = {
  "buy decline"({ ui, dialogue, prompt, answers, cash, others }) {
    const place = prompt.place ?? 0;
    const deed = dialogue.terminal.interactive ? [ui.deed(place)] : [];
    return yesOrNo(dialogue, answers, ...deed, cash, ...others, ui.phrases.ask.buy(ui.place(place).name));
  },
  "unmortgage keepMortgage"({ ui, dialogue, prompt, answers, cash, others }) {
    const question = ui.phrases.ask.lift(ui.place(prompt.place ?? 0).name, sumOf(ui, answers[0]));
    return yesOrNo(dialogue, answers, cash, ...others, question);
  },
  "acceptTrade refuseTrade"({ ui, dialogue, seat, prompt: { form }, answers, others }) {
    const { trade } = ui.phrases;
    const deeds = form?.type === "trade" ? [...form.take.deeds, ...form.give.deeds].map((place) => ui.deed(place)) : [];
    const { fees } = detailsOf({ type: "acceptTrade", player: seat }, ui.view);
    const cost = fees ? [trade.fees(ui.sum(fees))] : [];
    return yesOrNo(dialogue, answers, ...deeds, ...cost, ...others, trade.accept(ui.address(seat)));
  },
  payTax({ ui, dialogue, prompt, answers }) {
    const { ask } = ui.phrases;
    const [flat, percent] = answers;
    const share = ask.percentTax(ui.view.rules.incomeTaxPercent);
    const isBlind = percent && detailsOf(percent.action, ui.view).sum === undefined;
    const labels = [ask.flatTax(sumOf(ui, flat)), isBlind ? share : `${share}: ${sumOf(ui, percent)}`];
    return pick(dialogue, answers, ask.tax(ui.place(prompt.place ?? 0).name), ...numbered(labels));
  },
  build({ ui, dialogue, seat, answers }) {
    const open = answers.filter(({ refusal }) => !refusal);
    const streets = open.map(({ place }) => ui.phrases.menu.standing(ui.place(place ?? 0)));
    return pick(dialogue, open, ui.phrases.ask.placement(ui.address(seat)), ...numbered(streets));
  },
  async pass({ ui, dialogue, prompt: { form, options }, answers: [pass], cash, others }) {
    const { ask, words, wrong } = ui.phrases;
    const { least, most } = form?.type === "sum" ? form : { least: 0, most: 0 };
    const business = options.some((option) => option.business) ? others : [];
    const amount = await dialogue.ask([cash, ...business, form ? ask.bid(least, most) : ask.cannotBid], (answer) => {
      const sum = inDollars(answer, ui.view.rules.currency).replace("$", "");
      const passes = numberIn(sum) === 0 || meansOrInitial(answer, words.pass) || means(answer, words.no);
      if (passes) return 0;
      return form ? dialogue.readNumber(sum, least, most) : new Wrong(wrong.oneOf(bracketed([words.pass])));
    });
    return form && amount > 0 ? ui.fill(form, amount) : pass;
  },
};

function askByCommand(asking: Asking): Promise<never> {
  const { ui, seat, answers } = asking;
  const debts = answers.filter(({ action }) => action.type === "payDebt");
  const owed = debts.map((pay) => ui.phrases.turn.owes(ui.name(seat), sumOf(ui, pay), ui.cash(seat)));
  return askCommand(asking, ...owed, ...actionsInBrief(ui, answers));
}

/** Any other prompt, in its own words. A sum comes last in the list, and is asked for once it is chosen. */
async function askByNumber({ ui, dialogue, prompt, answers, cash, others }: Asking): Promise<PromptOption | undefined> {
  const { title, detail } = prompt;
  const forms = prompt.form?.type === "sum" ? [prompt.form] : [];
  const opening = [cash, title, ...(detail ? [detail] : [])];
  if (ui.view.phase.type === "plugin" && answers.every(({ place }) => place !== null)) {
    return askPlace(ui, dialogue, answers, [...opening, ...others]);
  }
  const items = [...answers, ...forms];
  const chosen = await askOption(dialogue, items, [...opening, ...numbered(items.map(optionLine)), ...others]);
  if (!chosen || !("least" in chosen)) return chosen;
  const { label, least, most } = chosen;
  return ui.fill(chosen, await dialogue.askNumber([`${label} [${least}-${most}]: `], least, most));
}

async function yesOrNo(dialogue: Dialogue, [yes, no]: readonly PromptOption[], ...lines: readonly string[]) {
  return (await dialogue.confirm(...lines)) ? yes : no;
}

async function pick<Item>(dialogue: Dialogue, items: readonly Item[], ...lines: readonly string[]) {
  return items[(await dialogue.askNumber([...lines, dialogue.phrases.ask.option], 1, items.length)) - 1];
}

function sumOf(ui: TextConnector, option: PromptOption | undefined): string {
  return ui.sum((option && detailsOf(option.action, ui.view).sum) ?? 0);
}
