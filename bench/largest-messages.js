// Each kind of message that a client can send, grown to the server's default limit of size.
const LIMIT = 256 * 1024;

/** The text of `make(count)` for nearly the greatest count that fits. */
function largest(make) {
  const textOf = (count) =>
    JSON.stringify(make(count)).replace(/"<deep (\d+)>"/, (_, n) => "[".repeat(n) + "]".repeat(n));
  let count = 1000;
  for (let tries = 0; tries < 3; tries++) count = Math.floor((count * LIMIT) / Buffer.byteLength(textOf(count)));
  while (Buffer.byteLength(textOf(count)) > LIMIT) count = Math.floor(0.99 * count);
  return textOf(count);
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const keys = (count, value = 0) => Object.fromEntries(times(count, (index) => [`k${index.toString(36)}`, value]));
const letters = (count) => "x".repeat(count);
const deep = (count) => `<deep ${count}>`;
/** Unicode's normal form puts these in the opposite order. */
const accents = (count) => `a${"\u0301".repeat(count)}${"\u0316".repeat(count)}`;

const create = (fields) => ({ type: "create", version: 1, name: "Ana", seats: [null, null], ...fields });
const rules = (fields) => create({ rules: { extends: "official", ...fields } });
const act = (action) => ({ type: "act", id: 1000, action: { player: 0, ...action } });
const offer = (give) => act({ type: "proposeTrade", to: 1, give });

const GO = { kind: "go", name: "Go" };
const JAIL = { kind: "jail", name: "Jail" };
const street = (index) => ({
  kind: "street",
  name: `Street ${index}`.padEnd(80, "x"),
  group: `Group ${index >> 1}`,
  price: 100,
  rent: 10,
  houseRents: [20, 30, 40, 50],
  hotelRent: 60,
  houseCost: 50,
});
const CHANCE = { kind: "chance", name: "Chance" };
const BOARD = [GO, JAIL, CHANCE, { kind: "chest", name: "Chest" }, ...times(396, street)];
const CHANCES = [GO, ...times(399, (index) => ({ ...CHANCE, name: street(index).name }))];
const cardsTo = (to) => times(200, (index) => ({ text: letters(280), effect: "advance", to: to(index) }));
const decksTo = (to) => ({ chance: cardsTo(to), chest: cardsTo(to) });
const railroads = (count, rent) =>
  times(count, (index) => ({ kind: "railroad", name: `R${index}`, price: 1, rents: times(300, () => rent) }));

const GREETINGS = {
  "unknown keys": (count) => create(keys(count)),
  "a long key": (count) => create({ [letters(count)]: 0 }),
  "a long type": (count) => ({ type: letters(count) }),
  "a long name": (count) => create({ name: letters(count) }),
  "a name of accents": (count) => create({ name: accents(count) }),
  "a token of accents": (count) => create({ token: accents(count) }),
  "a long code": (count) => ({ type: "watch", version: 1, code: letters(count) }),
  "a long seat key": (count, code) => ({ type: "resume", version: 1, code, key: letters(count) }),
  "many seats": (count) => create({ seats: times(count, () => 0) }),
  "deep seats": (count) => create({ seats: deep(count) }),
  "rules: a long preset": (count) => create({ rules: letters(count) }),
  "rules: unknown keys": (count) => rules(keys(count)),
  "rules: a long key": (count) => rules({ [letters(count)]: 0 }),
  "rules: a long board": (count) => rules({ board: times(count, () => 0) }),
  "rules: a long deck": (count) => rules({ extraCards: { chance: times(count, () => ({})) } }),
  "rules: unknown decks": (count) => rules({ decks: keys(count) }),
  "rules: unknown keys in a place": (count) => rules({ board: [{ ...GO, ...keys(count) }, JAIL] }),
  "rules: unknown keys in each place": (count) => rules({ board: times(400, () => ({ ...GO, ...keys(count / 400) })) }),
  "rules: unknown keys in a card": (count) =>
    rules({ decks: { chest: [{ text: "x", effect: "jailCard", ...keys(count) }] } }),
  "rules: bad rents in each place": (count) => rules({ board: railroads(count / 300, -1) }),
  "rules: changes to unknown places": (count) => rules({ places: keys(count, {}) }),
  "rules: changes that are no objects": (count) => rules({ places: keys(count) }),
  "rules: changes to unknown places of a large board": (count) => rules({ board: BOARD, places: keys(count, {}) }),
  "rules: unknown keys in a change": (count) => rules({ places: { Boardwalk: keys(count) } }),
  "rules: a deep change": (count) => rules({ places: { Boardwalk: { price: deep(count) } } }),
};

const REQUESTS = {
  "unknown keys": (count) => ({ type: "start", id: 1000, ...keys(count) }),
  "a long bot": (count) => ({ type: "handOver", id: 1000, seat: 1, bot: letters(count) }),
  "action: unknown keys": (count) => act({ type: "roll", ...keys(count) }),
  "action: deep": (count) => act({ type: "bid", amount: deep(count) }),
  "offer: unknown keys": (count) => offer(keys(count)),
  "offer: many deeds": (count) => offer({ deeds: times(count, (index) => index) }),
  "offer: many jail cards": (count) => offer({ jailCards: times(count, () => "chest") }),
};

/**
 * `textFor(code)` is given the code of a room whose game has just begun. A request is to be sent from its first seat.
 * Only those that are `legal` are not refused.
 */
export const LARGEST_MESSAGES = [
  ...Object.entries(GREETINGS).map(([name, make]) => ({
    name: `Greeting, ${name}`,
    textFor: (code) => largest((count) => make(count, code)),
  })),
  {
    name: "Greeting, rules: cards to unknown places of a large board",
    textFor: () => JSON.stringify(rules({ board: BOARD, decks: decksTo((index) => `Road ${index}`.padEnd(80, "x")) })),
  },
  {
    name: "Greeting, rules: cards that lead round in circles",
    textFor: () => JSON.stringify(rules({ board: CHANCES, decks: decksTo((index) => street(398 - index).name) })),
  },
  {
    name: "Greeting, rules: one long change to every place",
    textFor() {
      const board = [GO, ...times(399, () => ({ kind: "blank", name: "Blank" }))];
      return JSON.stringify(rules({ board, places: { Blank: railroads(1, 1e8)[0] } }));
    },
  },
  {
    name: "Greeting, legal rules: most places and cards",
    legal: true,
    textFor: () => JSON.stringify(rules({ board: BOARD, decks: decksTo((index) => street(index).name) })),
  },
  {
    name: "Greeting, legal rules: most rents",
    legal: true,
    textFor: () =>
      JSON.stringify(
        rules({
          board: [GO, JAIL, ...railroads(300, 1)],
          decks: { chance: cardsTo(() => 0).slice(0, 1), chest: cardsTo(() => 0).slice(0, 1) },
        }),
      ),
  },
  ...Object.entries(REQUESTS).map(([name, make]) => ({
    name: `Request, ${name}`,
    isRequest: true,
    textFor: () => largest(make),
  })),
];
