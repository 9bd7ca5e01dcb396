import { commandFor, defineFacade, param } from "monopoly-accept/script";
import { type Card, isGuild } from "./cards.js";
import { createGame, reduce } from "./game.js";
import { type Action, type Event, isReady, type Player, type StepName, STEPS, type Table, worth } from "./model.js";
import { coinsText, describe, drawEvents, drawTable, explain, TITLES, tokensText } from "./text.js";

interface Session {
  table?: Table;
  events: readonly Event[];
}

function tableOf({ table }: Session): Table {
  if (!table) throw new Error("There is no game yet");
  return table;
}

function playerAt(session: Session, seat: number): Player {
  const player = tableOf(session).players[seat - 1];
  if (!player) throw new Error(`There is no player ${seat}`);
  return player;
}

function act(session: Session, action: Action): void {
  const outcome = reduce(tableOf(session), action);
  if (!outcome.ok) throw new Error(explain(outcome.error));
  session.table = outcome.state;
  session.events = outcome.events;
}

const namesOf = (cards: readonly Card[]) => cards.map(({ name }) => name);

const command = commandFor<Session>();
const AGE = param.oneOf("age", ["1", "2", "3"], "Which deck.");
const SEAT = param.integer("player", "A seat, from 1.");
const NAMES = param.optional(param.list("names", "What is drawn. If it is left out, chance decides."));

const step = (type: StepName) => command({ doc: TITLES[type], run: (s) => act(s, { type }) });
const draw = (type: "keepGuilds" | "dealWonders") =>
  command({ doc: TITLES[type], params: [NAMES], run: (s, names) => act(s, { type, names }) });
const ofTable = (doc: string, read: (table: Table) => unknown) => command({ doc, run: (s) => read(tableOf(s)) });
const ofDeck = (doc: string, read: (deck: readonly Card[]) => unknown) =>
  command({ doc, params: [AGE], run: (s, age) => read(tableOf(s).decks[age]) });
const ofPlayer = (doc: string, read: (player: Player) => unknown) =>
  command({ doc, params: [SEAT], run: (s, seat) => read(playerAt(s, seat)) });

const commands = {
  createGame: command({
    doc: "Seats the players at an empty table.",
    params: [param.integer("players", "From 3 to 7."), param.optional(param.integer("seed", "0 if left out."))],
    run(session, players, seed = 0) {
      session.table = createGame({ players, seed });
      session.events = [];
    },
  }),
  formDecks: step("formDecks"),
  removeCards: step("removeCards"),
  keepGuilds: draw("keepGuilds"),
  shuffleInGuilds: step("shuffleInGuilds"),
  dealWonders: draw("dealWonders"),
  giveCoins: step("giveCoins"),
  formReserve: step("formReserve"),
  dealHands: step("dealHands"),
  prepare: command({
    doc: "Takes all the steps that are left.",
    run(session) {
      for (const type of STEPS.slice(tableOf(session).stepsDone)) act(session, { type });
    },
  }),

  isReady: ofTable("Whether play can begin.", isReady),
  getBoxSize: ofTable("How many cards are out of play.", ({ box }) => box.length),
  getKeptGuilds: ofTable("The guilds that wait to be shuffled in, by name.", ({ guilds }) => namesOf(guilds).sort()),
  getBank: ofTable("The bank's coins, or null.", ({ bank }) => bank && coinsText(bank)),
  getReserve: ofTable("The conflict tokens, or null.", ({ reserve }) => reserve && tokensText(reserve)),
  getDeck: ofDeck("A deck's cards, from the top.", namesOf),
  getDeckSize: ofDeck("How many cards a deck has.", (deck) => deck.length),
  countGuilds: ofDeck("How many guilds a deck has.", (deck) => deck.filter(isGuild).length),
  countCopies: command({
    doc: "How many copies of a card a deck has.",
    params: [AGE, param.text("name", "The card.")],
    run: (s, age, name) => tableOf(s).decks[age].filter((card) => card.name === name).length,
  }),
  getWonder: ofPlayer("A player's wonder, or null.", ({ wonder }) => wonder),
  getCoins: ofPlayer("What a player's coins are worth.", ({ coins }) => worth(coins)),
  getHandSize: ofPlayer("How many cards a player holds.", ({ hand }) => hand.length),
  getNews: command({ doc: "What the last step did, in words.", run: (s) => s.events.map(describe).join(" ") }),
};

export default () =>
  defineFacade<Session>({
    session: { events: [] },
    commands,
    explain: ({ table, events }) => (table ? [...drawEvents(events), ...drawTable(table)] : []),
  });
