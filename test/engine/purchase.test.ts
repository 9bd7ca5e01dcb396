import {
  ana,
  bia,
  deedMoved,
  deedOffered,
  notYourTurn,
  paid,
  testEvents,
  testRefusals,
  threw,
  turnStarted,
  wrongPhase,
} from "./cases.js";

const offered = (staging) => ({ dice: [[1, 2]], after: [ana("roll")], ...staging });
const automatic = (cash) => ({ rules: { automaticBuying: true }, cash: [cash], dice: [[1, 2]] });
const landing = [...threw(0, [1, 2]), deedOffered(0, 3, 60)];
const bought = [paid(0, "bank", 60, "purchase", 3), deedMoved(3, null, 0, "purchase"), turnStarted(1)];

testEvents([
  ["a deed is bought at its price", offered({ cash: [60] }), ana("buy"), bought],
  [
    "a deed may be declined",
    offered(),
    ana("decline"),
    [{ type: "deedDeclined", player: 0, place: 3 }, turnStarted(1)],
  ],
  ["automatic buying does not ask", automatic(60), ana("roll"), [...landing, ...bought]],
  [
    "automatic buying stops when the cash is short",
    automatic(59),
    ana("roll"),
    landing,
    { type: "purchase", player: 0, place: 3 },
  ],
]);

testRefusals([
  ["buying what another was offered", offered(), bia("buy"), notYourTurn(0)],
  ["declining what another was offered", offered(), bia("decline"), notYourTurn(0)],
  ["declining with no offer", {}, ana("decline"), wrongPhase("roll")],
]);
