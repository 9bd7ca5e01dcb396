import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  createGame,
  currentPlayer,
  describeEvent,
  legalActions,
  presets,
  reduce,
  replay,
  replaySteps,
  worthOf,
} from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { expectCurrent, regenerating } from "../support/generated.js";
import { seats } from "../support/table.js";

// A playthrough holds its set-up and actions, after "> ", and is told again from them. So it pins the engine and the
// seed, and no way of playing. Regenerating keeps the actions too; only a preset with no file gets a new game.

function recordIn(text) {
  const [setup, ...actions] = text.match(/(?<=^> ).*/gm).map((line) => JSON.parse(line));
  return { setup, actions };
}

const cashOf = ({ players }) => players.map(({ name, cash }) => `${name} ${cash}`).join(", ");

function tell(record) {
  const lines = [`> ${JSON.stringify(record.setup)}`, ""];
  for (const { before, action, events, after } of replaySteps(record)) {
    lines.push(`> ${JSON.stringify(action)}`, ...events.map((event) => `    ${describeEvent(event, after)}`));
    if (after.turn.round > before.turn.round) lines.push("", `# Round ${after.turn.round}. Cash: ${cashOf(after)}`);
  }
  const end = replay(record);
  const standing = ({ name, cash, position, deeds }, seat) =>
    `# ${name}: cash ${cash}, worth ${worthOf(end, seat)}, at ${position}, deeds [${deeds.join(", ")}]`;
  return [...lines, "", ...end.players.map(standing), ""].join("\n");
}

/** Offers cash for the last street of one of the player's groups, so that groups form and the game ends. */
function offersOf({ rules, deeds, turn, phase }, player) {
  if (phase.type !== "endTurn" || turn.offers.length > 0) return [];
  return rules.board.flatMap(({ group, price }, place) => {
    const others = deeds.filter((_, index) => index !== place && rules.board[index].group === group);
    if (!group || others.some(({ owner }) => owner !== player)) return [];
    return {
      type: "proposeTrade",
      player,
      to: deeds[place].owner,
      give: { cash: 2 * price },
      take: { deeds: [place] },
    };
  });
}

function play(setup, longest) {
  const chance = new Chance(setup.seed);
  const actions = [];
  let state = createGame(setup);
  while (state.phase.type !== "over") {
    if (actions.length === longest) return undefined;
    const player = currentPlayer(state);
    const legal = legalActions(state, player);
    const last = (type, odds) => legal.findLast((action) => action.type === type && chance.fraction() < odds);
    const wanted = [
      ...offersOf(state, player),
      last("build", 0.9) ??
        last("decline", 0.15) ??
        last("bid", 0.35) ??
        last("acceptTrade", 0.7) ??
        last("payFine", 0.3),
      last("useJailCard", 1) ?? last("unmortgage", state.players[player].cash > 400 ? 1 : 0),
      legal[0],
    ];
    actions.push(wanted.find((action) => reduce(state, action).ok));
    state = reduce(state, actions.at(-1)).state;
  }
  return { setup, actions };
}

/** The first seed's game that is short enough to read. The limit grows, as some presets make few short games. */
function newRecord(rules) {
  for (let seed = 1; ; seed++) {
    const record = play({ rules, seed, players: seats(3) }, 400 + seed);
    if (record) return record;
  }
}

test.each(Object.keys(presets))("the playthrough of %s is still the same game", (preset) => {
  const path = `test/save/playthroughs/${preset}.txt`;
  expect(existsSync(path) || regenerating, `${preset} has no playthrough: run "npm run regenerate"`).toBe(true);
  const record = existsSync(path) ? recordIn(readFileSync(path, "utf8")) : newRecord(preset);
  expect(record.setup.rules).toBe(preset);
  expect(replay(record).phase.type).toBe("over");
  expectCurrent(path, tell(record));
});
