import { openFacade } from "../../src/facade/open.js";
import { newSession } from "../../src/facade/session.js";

const pay = (ask, { players }, seat, amount) => ask("giveCashToPlayer", players[seat].name, amount);
const afterThrow = (change) => ({
  rollDice({ ours, ...rest }) {
    const before = rest.state();
    ours();
    for (const event of rest.events()) change(event, { ...rest, before });
  },
});
const isRent = (event, kind, { rules }) =>
  event.type === "paid" && event.reason === "rent" && rules.board[event.place].kind === kind;

/**
 * Faults that students make. Each wraps one of our commands, and is given `ours` to run it, `ask` for any other,
 * `events` of the last move, and `memory` that lasts as long as the program.
 */
export const FAULTS = {
  thirdRailroadCharges100: afterThrow((event, { ask, before }) => {
    if (isRent(event, "railroad", before) && event.amount === 75) pay(ask, before, event.to, 25);
  }),
  noSalaryOnGoItself: afterThrow((event, { ask, before }) => {
    if (event.type === "moved" && event.to === 0) pay(ask, before, event.player, -200);
  }),
  illinoisCardPaysSalary: afterThrow((event, { ask, before }) => {
    if (event.type === "moved" && event.from === 36 && event.to === 24) pay(ask, before, event.player, 200);
  }),
  prisonerGetsNoRent: afterThrow((event, { ask, before }) => {
    if (event.type === "paid" && event.reason === "rent" && before.players[event.to].inJail)
      pay(ask, before, event.to, -event.amount);
  }),
  interestRoundsDown: {
    unmortgage({ ours, ask, state, args: [place] }) {
      ours();
      if ([12, 28, 37].includes(Number(place))) pay(ask, state(), state().turn.player, 1);
    },
  },
  bothUtilitiesCharge4: afterThrow((event, { ask, before }) => {
    if (isRent(event, "utility", before) && before.deeds[12].owner === before.deeds[28].owner)
      pay(ask, before, event.from, event.amount * 0.6);
  }),
  luxuryTax100: afterThrow((event, { ask, before }) => {
    if (event.type === "paid" && event.reason === "tax" && event.amount === 75) pay(ask, before, event.from, 25);
  }),
  ventnorRent: afterThrow((event, { ask, before }) => {
    if (isRent(event, "street", before) && event.place === 27) pay(ask, before, event.to, 2);
  }),
  thirdMissIsFree: afterThrow((event, { ask, before }) => {
    if (event.type === "paid" && event.reason === "jailFine") pay(ask, before, event.from, 50);
  }),
  creditorGetsTooMuch: afterThrow((event, { ask, before }) => {
    if (event.type === "playerOut" && event.creditor !== null) pay(ask, before, event.creditor, 1);
  }),
  deedsAreSorted: { getPlayerDeeds: ({ ours }) => ours().toSorted() },
  misspeltPlace: { getPlaceName: ({ ours }) => ours().replace("Marvin", "Marven") },
  wrongWording: {
    pay({ ours }) {
      try {
        ours();
      } catch {
        throw new Error("Player is not in jail");
      }
    },
  },
  takesASeven: { rollDice: ({ ours, args }) => (args.includes("7") ? undefined : ours()) },
  hotelSellsAtFullPrice: {
    sell({ ours, ask, state, args: [place] }) {
      const before = state();
      ours();
      if (before.deeds[place].hotel) pay(ask, before, before.deeds[place].owner, 25);
    },
  },
  keepsOwners: {
    quitGame({ ours, memory, state }) {
      for (const place of state()?.players.flatMap(({ deeds }) => deeds) ?? []) memory.add(String(place));
      ours();
    },
    getPlaceOwner: ({ ours, memory, args: [place] }) => (ours() === "bank" && memory.has(place) ? "ghost" : ours()),
  },
};

/** Our facade with these faults, and without these methods. */
export function student(faults, lacks = []) {
  const session = newSession();
  const facade = openFacade(session);
  const ask = (command, ...args) => facade.call(command, args.map(String));
  const tools = { ask, memory: new Set(), state: () => session.game?.state, events: () => session.game.events };
  return {
    commands: facade.commands.filter(({ name }) => !lacks.includes(name)),
    call: (command, args) =>
      faults.reduce(
        (ours, fault) => (fault[command] ? () => fault[command]({ ...tools, ours, args }) : ours),
        () => facade.call(command, args),
      )(),
    explain: () => [],
  };
}

/** A program in this process, which starts afresh when it is asked to. */
export function sourceOf(create) {
  const source = {
    name: "student",
    facade: create(),
    prepare(fresh) {
      if (fresh) source.facade = create();
    },
    close() {},
  };
  return source;
}
