import { expect, test } from "vitest";
import { applyEvent, sceneOf } from "../../src/index.js";
import { firstDifference } from "../../src/kit/json.js";
import {
  bidPlaced,
  buildingsChanged,
  deedMoved,
  HOTEL,
  jailCardMoved,
  jailed,
  mortgageChanged,
  moved,
  paid,
  playerOut,
  PURPLE,
  released,
  rolled,
  stage,
  stayedInJail,
  turnStarted,
} from "./cases.js";

const before = { players: 3, owns: [PURPLE], built: { 1: 1 }, jailed: { 2: 1 }, jailCards: [["chance", "chest"]] };
const free = { inJail: false, jailTurns: 0 };

/** The scene with some fields of its parts changed. */
function changed(scene, { players = {}, deeds = {}, bank, turn }) {
  return {
    players: scene.players.map((player, seat) => ({ ...player, ...players[seat] })),
    deeds: scene.deeds.map((deed, place) => ({ ...deed, ...deeds[place] })),
    bank: { ...scene.bank, ...bank },
    turn: { ...scene.turn, ...turn },
  };
}

test.each([
  [turnStarted(1, 4), { turn: { player: 1, round: 4 } }],
  [rolled(0, [2, 5]), { turn: { dice: [2, 5] } }],
  [moved(1, 0, 7, 7, "throw"), { players: { 1: { position: 7 } } }],
  [paid(0, 1, 30, "rent"), { players: [{ cash: 1470 }, { cash: 1530 }] }],
  [paid("bank", 0, 30, "card"), { players: [{ cash: 1530 }] }],
  [paid(0, "pot", 30, "tax"), { players: [{ cash: 1470 }], bank: { pot: 30 } }],
  [
    jailCardMoved("chest", 6, 0, 1, "trade"),
    { players: [{ jailCards: [{ deck: "chance", card: 11 }] }, { jailCards: [{ deck: "chest", card: 6 }] }] },
  ],
  [jailed(0, "card"), { players: [{ inJail: true }] }],
  [stayedInJail(2, 2), { players: { 2: { jailTurns: 2 } } }],
  [released(2, "fine"), { players: { 2: free } }],
  [deedMoved(3, 0, 1, "trade"), { players: [{ deeds: [1] }, { deeds: [3] }], deeds: { 3: { owner: 1 } } }],
  [deedMoved(5, null, 0, "purchase"), { players: [{ deeds: [1, 3, 5] }], deeds: { 5: { owner: 0 } } }],
  [buildingsChanged(1, HOTEL, "built"), { deeds: { 1: { houses: 0, hotel: true } }, bank: { houses: 32, hotels: 11 } }],
  [mortgageChanged(3, true, "owner"), { deeds: { 3: { mortgaged: true } } }],
  [playerOut(2, null, "resigned"), { players: { 2: { out: true, ...free } } }],
  [
    { type: "rulesChanged", options: {}, bank: { houses: null, hotels: 3, pot: 0 } },
    { bank: { houses: null, hotels: 3 } },
  ],
  [bidPlaced(0, 5), {}],
])("applyEvent shows $type (%#)", (event, changes) => {
  const { state } = stage(before);
  expect(firstDifference(applyEvent(state, event), changed(sceneOf(state), changes))).toBeUndefined();
});

test("a scene holds only what a board shows", () => {
  const { state } = stage();
  expect(sceneOf(state)).toEqual({
    players: state.players,
    deeds: state.deeds,
    bank: state.bank,
    turn: { player: 0, round: 1, dice: null },
  });
});
