import {
  ana,
  bia,
  jailed,
  moved,
  released,
  ruledOut,
  stayedInJail,
  testEvents,
  testRefusals,
  turnStarted,
} from "../cases.js";

const put = (seat, place) => ({ type: "placeToken", seat, place });
const jail = (seat, turns) => ({ type: "putInJail", seat, turns });
const lockedUp = (seat, from = 0) => [moved(seat, from, 10, null, "referee"), jailed(seat, "referee")];
const afterDoubles = { dice: [[5, 5]], after: [ana("roll")] };
const noJail = { board: [{ kind: "go", name: "Go" }, ...["A", "B", "C"].map((name) => ({ kind: "blank", name }))] };

testEvents([
  ["a token jumps", {}, put(0, 39), [moved(0, 0, 39, null, "referee")], { type: "roll", player: 0 }],
  [
    "a prisoner is freed first",
    { jailed: { 1: 1 } },
    put(1, 5),
    [released(1, "referee"), moved(1, 10, 5, null, "referee")],
  ],
  [
    "a prisoner freed before the throw starts the turn anew",
    { jailed: [0] },
    put(0, 5),
    [released(0, "referee"), moved(0, 10, 5, null, "referee"), turnStarted(0)],
  ],
  [
    "another player is jailed with no change to the turn",
    afterDoubles,
    jail(1),
    lockedUp(1),
    { type: "roll", player: 0 },
  ],
  ["turns may be served already", {}, jail(1, 2), [...lockedUp(1), stayedInJail(1, 2)]],
  ["a player jailed after the throw does not start anew", afterDoubles, jail(0), [...lockedUp(0, 10), turnStarted(1)]],
  [
    "the turn is handed over within its round",
    { rules: "official", dice: [[4, 6]], after: [ana("roll")] },
    { type: "setTurn", seat: 1 },
    [turnStarted(1)],
    { type: "roll", player: 1 },
  ],
]);

testRefusals([
  ["a token off the board", {}, put(0, 40), { code: "noSuchPlace", place: 40 }],
  ["a token of an empty seat", {}, put(2, 1), { code: "noSuchPlayer", seat: 2 }],
  ["a token after the end", { after: [bia("resign")] }, put(0, 1), { code: "gameIsOver" }],
  ["a prisoner with jail off", { rules: { jail: false } }, jail(0), ruledOut("jail")],
  ["a term that is already up", {}, jail(0, 3), ruledOut("maxJailTurns")],
  ["a prisoner on a board with no jail", { rules: noJail }, jail(0), { code: "boardHasNoJail" }],
]);
