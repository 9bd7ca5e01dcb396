import type { PlayerAction } from "../engine/actions.js";
import type { Bundle, PluginItem, Seat } from "../engine/state.js";
import { LIMITS } from "../rules/limits.js";
import type { GoodForm } from "../table/index.js";
import { inDollars, numbered, numberIn } from "./answers.js";
import { type Dialogue, Wrong } from "./dialogue.js";
import type { Session } from "./session.js";
import type { TextConnector } from "./text-connector.js";

const EXAMPLE_SUM = 200;

/** Asks for an offer and makes it: a counter-offer, if one is open. Nothing for nothing calls it off. */
export async function offerTrade(session: Session, dialogue: Dialogue, player: Seat): Promise<void> {
  const { ui } = session;
  const { trade } = ui.phrases;
  const { form } = ui.prompt(player);
  const counter = form?.type === "trade" ? form : undefined;
  const to = counter?.to ?? (await pickPlayer(ui, dialogue, ui.opponents(player), trade.partner));
  if (to === undefined) return;
  dialogue.say(trade.how(ui.sum(EXAMPLE_SUM)));
  const give = await askBundle(ui, dialogue, [player, to], trade.give);
  const take = await askBundle(ui, dialogue, [to, player], trade.take(ui.name(to)));
  const action: PlayerAction = counter
    ? ui.fill(counter, { give, take }).action
    : { type: "proposeTrade", player, to, give, take };
  const refusal = ui.checkAction(action);
  const offer = () => ui.event({ type: "tradeProposed", trade: { from: player, to, give, take } });
  if (refusal) dialogue.say(ui.refusal(refusal));
  else if (await dialogue.confirm(offer(), trade.send)) await session.act(action);
}

/** One of some players, with no question if there is only one. */
export async function pickPlayer(
  ui: TextConnector,
  dialogue: Dialogue,
  seats: readonly Seat[],
  ...title: readonly string[]
): Promise<Seat | undefined> {
  if (seats.length <= 1) return seats[0];
  const lines = [...title, ...numbered(seats.map((seat) => ui.name(seat))), ui.phrases.turn.who];
  return seats[(await dialogue.askNumber(lines, 0, seats.length)) - 1];
}

/** A sum is a number with a currency sign on either side. In "1 $200" the sign goes with the number after it. */
const PARTS = /\$ ?\d+(?:[.,]\d{3}\b)*|\d+(?:[.,]\d{3}\b)*(?:\$| \$(?! ?\d))|[^\s,;+]+/g;

type Parties = readonly [giver: Seat, receiver: Seat];

async function askBundle(ui: TextConnector, dialogue: Dialogue, parties: Parties, prompt: string): Promise<Bundle> {
  const { forms, ...bundle } = await askItems(ui, dialogue, parties[0], prompt);
  const goods = [];
  for (const form of forms) goods.push(await askGood(ui, dialogue, parties, form));
  return goods.length > 0 ? { ...bundle, goods } : bundle;
}

function askItems(
  ui: TextConnector,
  dialogue: Dialogue,
  owner: Seat,
  prompt: string,
): Promise<Bundle & { readonly forms: readonly GoodForm[] }> {
  const { menu, status, wrong } = ui.phrases;
  const { cash: most, deeds: unsorted, jailCards } = ui.tradable(owner);
  const deeds = unsorted.toSorted((a, b) => a - b);
  const forms = ui.goods(ui.language);
  const items = [
    ...deeds.map((place) => ui.deed(place)),
    ...jailCards.map(status.jailCard),
    ...forms.map(({ label }) => label),
  ];
  return dialogue.ask([menu.cash(ui.name(owner), ui.cash(owner)), ...numbered(items), prompt], (answer) => {
    const chosen = new Set<number>();
    let cash: number | undefined;
    for (const part of inDollars(answer, ui.view.rules.currency).match(PARTS) ?? []) {
      const number = numberIn(part.replace("$", ""));
      const isSum = part.includes("$");
      if (number === undefined || (isSum ? cash !== undefined : number > items.length)) {
        return new Wrong(wrong.terms(part, ui.sum(EXAMPLE_SUM)));
      }
      if (isSum) cash = number;
      else chosen.add(number - 1);
    }
    cash ??= 0;
    if (cash > most) return new Wrong(ui.refusal({ code: "notEnoughCash", seat: owner, needed: cash, cash: most }));
    return {
      cash,
      deeds: deeds.filter((_, index) => chosen.has(index)),
      jailCards: jailCards.filter((_, index) => chosen.has(deeds.length + index)),
      forms: forms.filter((_, index) => chosen.has(deeds.length + jailCards.length + index)),
    };
  });
}

/** Asks for each of a good's fields. Whether they will do is for the engine to say of the whole offer. */
async function askGood(ui: TextConnector, dialogue: Dialogue, parties: Parties, form: GoodForm): Promise<PluginItem> {
  const { plugin, name, label, fields } = form;
  const data: Record<string, number | number[]> = {};
  if (fields.length > 0) dialogue.say(`${label}:`);
  for (const field of fields) {
    data[field.name] = await (field.kind === "deeds"
      ? askDeeds(ui, dialogue, parties, field.label)
      : dialogue.ask([`${field.label}: `], (answer) =>
          dialogue.readNumber(inDollars(answer, ui.view.rules.currency).replace("$", "") || "0", 0, LIMITS.money),
        ));
  }
  return { plugin, name, data };
}

function askDeeds(ui: TextConnector, dialogue: Dialogue, parties: Parties, label: string): Promise<number[]> {
  const deeds = parties.flatMap((seat) => ui.player(seat).deeds.map((place) => ({ place, seat })));
  const list = numbered(deeds.map(({ place, seat }) => `${ui.deed(place)} (${ui.name(seat)})`));
  return dialogue.ask([...list, ui.phrases.trade.deeds(label)], (answer) => {
    const parts = answer.match(PARTS) ?? [];
    const stray = parts.find((part) => (numberIn(part) ?? Infinity) > deeds.length);
    if (stray !== undefined) return new Wrong(ui.phrases.wrong.notListed(stray));
    return deeds.filter((_, index) => parts.map(numberIn).includes(index + 1)).map(({ place }) => place);
  });
}
