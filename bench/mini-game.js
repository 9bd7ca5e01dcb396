// The baselines: one small game (40 squares, four players; roll, move, salary, buy, rent) under several kinds of
// reducer. Nobody goes bankrupt, so each game is 200 rolls long. All share their dice, and must end in the same state.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

const ROLLS = 200;
const NOT_FOR_SALE = [0, 2, 4, 7, 10, 17, 20, 22, 30, 33, 36, 38];
const PRICE = Array.from({ length: 40 }, (_, square) => (NOT_FOR_SALE.includes(square) ? 0 : 60 + 8 * square));
const RENT = PRICE.map((price) => Math.floor(price / 10));
const ROLL = { type: "roll" };
const BUY = { type: "buy" };

const xorshift = (x) => ((x ^= x << 13), (x ^= x >>> 17), x ^ (x << 5));
const thrown = (rng) => 2 + ((rng & 0xffff) % 6) + ((rng >>> 16) % 6);

const newGame = (seed) => ({
  rng: Math.imul(seed, 0x9e3779b1) | 1,
  rolls: 0,
  current: 0,
  offer: false,
  players: [0, 1, 2, 3].map((id) => ({ id, position: 0, cash: 1500 })),
  squares: PRICE.map(() => ({ owner: -1, houses: 0, mortgaged: false })),
});

function mutate(game, command) {
  const player = game.players[game.current];
  if (command.type === "buy") {
    player.cash -= PRICE[player.position];
    game.squares[player.position].owner = player.id;
    game.offer = false;
  } else {
    const total = player.position + thrown((game.rng = xorshift(game.rng)));
    const to = (player.position = total % 40);
    const { owner } = game.squares[to];
    game.rolls++;
    if (total >= 40) player.cash += 200;
    if (owner >= 0 && owner !== player.id) {
      player.cash -= RENT[to];
      game.players[owner].cash += RENT[to];
    }
    game.offer = owner < 0 && PRICE[to] > 0 && player.cash >= PRICE[to];
  }
  if (!game.offer) game.current = (game.current + 1) % 4;
}

function copyOnWrite({ rng, rolls, current, players: before, squares }, command) {
  const { position, cash } = before[current];
  const players = before.slice();
  const events = [];
  let offer = false;
  if (command.type === "buy") {
    players[current] = { id: current, position, cash: cash - PRICE[position] };
    squares = squares.slice();
    squares[position] = { owner: current, houses: 0, mortgaged: false };
    events.push({ type: "bought", player: current, square: position, price: PRICE[position] });
  } else {
    rng = xorshift(rng);
    rolls++;
    const total = position + thrown(rng);
    const to = total % 40;
    const { owner } = squares[to];
    let left = cash;
    events.push({ type: "rolled", player: current, total }, { type: "moved", player: current, from: position, to });
    if (total >= 40) {
      left += 200;
      events.push({ type: "salary", player: current, amount: 200 });
    }
    if (owner >= 0 && owner !== current) {
      left -= RENT[to];
      players[owner] = { id: owner, position: players[owner].position, cash: players[owner].cash + RENT[to] };
      events.push({ type: "rent", player: current, owner, amount: RENT[to] });
    }
    players[current] = { id: current, position: to, cash: left };
    offer = owner < 0 && PRICE[to] > 0 && left >= PRICE[to];
  }
  return { state: { rng, rolls, current: offer ? current : (current + 1) % 4, offer, players, squares }, events };
}

/** Results are kept here, so that V8 cannot optimise the events away. */
export const kept = { result: undefined };

const plain = (step) => ({ start: newGame, step, view: (game) => game });

/** Its reducer alone, as its server runs it, with undo off. */
function boardgameIo() {
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");
  const moveFor =
    (command) =>
    ({ G, events }) => {
      mutate(G, command);
      if (!G.offer) events.endTurn();
    };
  const moves = { roll: moveFor(ROLL), buy: moveFor(BUY) };
  const game = ProcessGameConfig({ setup: (_, seed) => newGame(seed), moves, disableUndo: true });
  const reducer = CreateGameReducer({ game });
  return {
    start: (seed) => InitializeGame({ game, numPlayers: 4, setupData: seed }),
    step: (state, { type }) =>
      reducer(state, { type: "MAKE_MOVE", payload: { type, args: [], playerID: state.ctx.currentPlayer } }),
    view: (state) => state.G,
  };
}

export const BASELINES = {
  "in place": () => plain((game, command) => (mutate(game, command), game)),
  "copy-on-write": () => plain((game, command) => (kept.result = copyOnWrite(game, command)).state),
  immer: () => plain(require("immer").produce(mutate)),
  "boardgame.io": boardgameIo,
};

export function playMiniGame({ start, step, view }, seed) {
  let state = start(seed);
  let moves = 0;
  for (let game = view(state); game.rolls < ROLLS || game.offer; game = view(state), moves++) {
    state = step(state, game.offer ? BUY : ROLL);
  }
  return { game: view(state), moves };
}
