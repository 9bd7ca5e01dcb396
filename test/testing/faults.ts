import { defineVariant } from "../../src/index.js";

const sound = defineVariant({ rules: "official" });

/** A game that plays an action which it should refuse with this code, as if the rules or the bank were otherwise. */
function lenient(type, isExcused, bend, mend) {
  const reduce = (state, action) => {
    const result = sound.reduce(state, action);
    if (result.ok || action.type !== type || !isExcused(result.error)) return result;
    const bent = sound.reduce(bend(state), action);
    return bent.ok ? { ...bent, state: mend(bent.state, state) } : result;
  };
  return { ...sound, reduce };
}

const underOptions = (type, code, options) =>
  lenient(
    type,
    (error) => error.code === code,
    (state) => ({ ...state, rules: { ...state.rules, ...options } }),
    (state, { rules }) => ({ ...state, rules }),
  );

const oneMore = (building) =>
  lenient(
    "build",
    (error) => error.code === "outOfStock" && error.building === building,
    (state) => ({ ...state, bank: { ...state.bank, [`${building}s`]: 99 } }),
    (state) => ({ ...state, bank: { ...state.bank, [`${building}s`]: 0 } }),
  );

/** A game that spoils the result of each move with an event that `matches`. */
function spoiling(matches, spoil) {
  const reduce = (state, action) => {
    const result = sound.reduce(state, action);
    const event = result.ok && "player" in action && result.events.find(matches);
    return event ? { ...result, ...spoil(result, event, state) } : result;
  };
  return { ...sound, reduce };
}

const withPlayer = (state, seat, change) => ({
  ...state,
  players: state.players.with(seat, { ...state.players[seat], ...change(state.players[seat]) }),
});

const accepted = (event) => event.type === "tradeClosed" && event.reason === "accepted";
const richer = (state, seat) => withPlayer(state, seat, ({ cash }) => ({ cash: cash + 10 }));
let calls = 0;

/** Each fault, with the invariant that must catch it. */
export const FAULTS = {
  "uneven building": ["buildingIsEven", underOptions("build", "unevenBuilding", { evenBuilding: false })],
  "uneven selling": ["buildingIsEven", underOptions("sell", "unevenBuilding", { evenBuilding: false })],
  "a mortgage beside houses": [
    "buildingsStandRight",
    underOptions("mortgage", "groupHasBuildings", { mortgageNeedsBareGroup: false }),
  ],
  "giving up a debt that can be raised": [
    "illegalActionsAreRefused",
    underOptions("giveUp", "canPayDebt", { mustRaiseCash: false }),
  ],
  "a 33rd house": ["stockAddsUp", oneMore("house")],
  "a 13th hotel": ["stockAddsUp", oneMore("hotel")],
  "building on credit": [
    "cashIsSound",
    lenient(
      "build",
      (error) => error.code === "notEnoughCash",
      (state) => ({ ...state, players: state.players.map((player) => ({ ...player, cash: player.cash + 1000 })) }),
      (state) => ({ ...state, players: state.players.map((player) => ({ ...player, cash: player.cash - 1000 })) }),
    ),
  ],
  "houses not returned for a hotel": [
    "stockAddsUp",
    spoiling(
      (event) => event.type === "buildingsChanged" && event.hotel,
      ({ state }, _, before) => ({ state: { ...state, bank: { ...state.bank, houses: before.bank.houses } } }),
    ),
  ],
  "money made in a trade": [
    "eventsTellTheStory",
    spoiling(accepted, ({ state }, { trade }) => ({ state: richer(state, trade.to) })),
  ],
  "money made in a trade, with an event": [
    "paymentsGoTheRightWay",
    spoiling(accepted, ({ state, events }, { trade }) => ({
      state: richer(state, trade.to),
      events: [...events, { type: "paid", from: "bank", to: trade.to, amount: 10, reason: "trade", place: null }],
    })),
  ],
  "a trade that forgets its cash": [
    "tradesKeepTheirTerms",
    spoiling(
      (event) => event.type === "paid" && event.reason === "trade",
      (_, __, before) => {
        const { trade } = before.phase;
        const free = { ...trade, give: { ...trade.give, cash: 0 }, take: { ...trade.take, cash: 0 } };
        const result = sound.reduce(
          { ...before, phase: { ...before.phase, trade: free } },
          { type: "acceptTrade", player: trade.to },
        );
        return result.ok ? result : {};
      },
    ),
  ],
  "a duplicated jail card": [
    "cardsAreInOnePlace",
    spoiling(
      (event) => event.type === "jailCardMoved" && event.reason === "drawn",
      ({ state }, { deck, card }) => ({
        state: { ...state, secrets: { ...state.secrets, [deck]: [...state.secrets[deck], card] } },
      }),
    ),
  ],
  "a bankrupt who keeps a deed": [
    "bankruptsHoldNothing",
    spoiling(
      (event) => event.type === "deedMoved" && event.reason === "bankruptcy",
      ({ state }, { place, from, to }) => {
        const kept = withPlayer(
          { ...state, deeds: state.deeds.with(place, { ...state.deeds[place], owner: from }) },
          from,
          () => ({ deeds: [place] }),
        );
        return {
          state:
            to === null
              ? kept
              : withPlayer(kept, to, ({ deeds }) => ({ deeds: deeds.filter((held) => held !== place) })),
        };
      },
    ),
  ],
  "a prisoner left on Go To Jail": [
    "tokensAreOnTheBoard",
    spoiling(
      (event) => event.type === "jailed" && event.reason === "place",
      ({ state }, { player }) => ({ state: withPlayer(state, player, () => ({ position: 30 })) }),
    ),
  ],
  "a stuck game": [
    "thereIsAWayForward",
    {
      ...sound,
      legalActions: (state, seat) => sound.legalActions(state, seat).filter(({ type }) => type !== "giveUp"),
      reduce: (state, action) =>
        action.type === "giveUp"
          ? { ok: false, error: { code: "forbidden", reason: null } }
          : sound.reduce(state, action),
    },
  ],
  "a listed action that is refused": [
    "listedActionsAreAccepted",
    {
      ...sound,
      reduce: (state, action) =>
        action.type === "unmortgage"
          ? { ok: false, error: { code: "forbidden", reason: null } }
          : sound.reduce(state, action),
    },
  ],
  "a crash in a shortage auction": [
    "reduceDoesNotThrow",
    spoiling(
      (event) => event.type === "auctionStarted" && typeof event.lot === "string",
      () => {
        throw new Error("oops");
      },
    ),
  ],
  "a mutated input": [
    "inputIsNeverChanged",
    spoiling(
      (event) => event.type === "deedMoved" && event.reason === "purchase",
      (_, { to }, before) => void (before.players[to].cash -= 1),
    ),
  ],
  "state kept outside the state": [
    "jsonPlaysOnAlike",
    spoiling(
      (event) => event.type === "rolled",
      ({ state }) => ({ state: { ...state, memo: calls++ } }),
    ),
  ],
};

export { sound };
