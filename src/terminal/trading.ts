import type { PlayerAction } from "../engine/actions.js";
import type { Bundle, Seat } from "../engine/state.js";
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
  const give = await askBundle(ui, dialogue, player, trade.give);
  const take = await askBundle(ui, dialogue, to, trade.take(ui.name(to)));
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

function askBundle(ui: TextConnector, dialogue: Dialogue, owner: Seat, prompt: string): Promise<Bundle> {
  const { menu, status, wrong } = ui.phrases;
  const { cash: most, deeds: unsorted, jailCards } = ui.tradable(owner);
  const deeds = unsorted.toSorted((a, b) => a - b);
  const items = [...deeds.map((place) => ui.deed(place)), ...jailCards.map(status.jailCard)];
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
    };
  });
}
