import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodeScript, parseScript } from "../../src/script/index.js";
import { callOf, unfairLines } from "../../src/testing/fair/script.js";
import { VOCABULARY } from "../../src/testing/fair/vocabulary.js";

const STORIES = Array.from({ length: 12 }, (_, index) => index + 1);
const read = (path) => decodeScript(readFileSync(path));

test.each(STORIES)("us%i.txt is fair", (story) => {
  expect(unfairLines(read(`acceptance-scripts/us${story}.txt`), story)).toEqual([]);
});

describe.runIf(existsSync("../shared/course-scripts"))("the course's own material", () => {
  test("its scripts are fair, but for the cash that the last takes away", () => {
    const names = readdirSync("../shared/course-scripts");
    const objections = names.flatMap((name) =>
      unfairLines(read(`../shared/course-scripts/${name}`), Number(/\d+/.exec(name))).map(
        ({ reason }) => `${name}: ${reason}`,
      ),
    );
    expect(names).toHaveLength(8);
    expect(objections).toEqual(Array(5).fill("us12.txt: cash is taken away"));
  });

  test("its vocabulary is ours", () => {
    const rows = Object.entries(VOCABULARY).flatMap(([story, commands]) =>
      Object.entries(commands).flatMap(([command, errors]) => errors.map((error) => `${story},${command},${error}`)),
    );
    const theirs = read("../shared/data/course-vocabulary.csv").trim().split(/\r?\n/).slice(1);
    expect(rows.sort()).toEqual(theirs.sort());
  });
});

const TWO = "createGame 2 {A,B} {red,blue}";
const THREE = "createGame 3 {A,B,C} {red,blue,pink}";
const times = (count, lines) => Array(count).fill(lines).join("; ");
const give = (name, ...places) => places.map((place) => `giveDeedToPlayer ${name} ${place}`).join("; ");
const CHANCE = `${TWO}; activateChancePlaces false`;
const PURPLE = `${TWO}; activateBuild; activateSell; activateMortgage; ${give("A", 1, 3, 5)}`;
const JAILED = `${TWO}; activateJail; activateMortgage; activateChancePlaces false; ${give("A", 5)}; forceNextChanceCard 8; rollDice 3 4; rollDice 4 6`;
/** A is left with $0, seven houses and Reading Railroad. B owns Oriental Avenue. */
const broke = (start, ...switches) =>
  [
    start,
    "activateBuild",
    ...switches,
    give("A", 37, 39, 1, 3, 5),
    give("B", 6),
    times(3, "build 37; build 39"),
    "build 37; build 1; build 3",
  ].join("; ");
const RESCUE = ["activateSell", "activateMortgage", "activateAvoidingBankruptcy"];
const OVER = `${broke(TWO)}; rollDice 1 3`;

// Each row is a story, the lines of a script, and the objection to its last line, which alone is unfair.
// prettier-ignore
test.each([
  [3, `${TWO}; rollDice 1 2; buy`, "buy is no command of stories 1 to 3"],
  [12, `${TWO}; setPlayerPosition A 3`, "setPlayerPosition is no command"],
  [12, `${TWO}; repeat 2 rollDice 1 2`, "repeat is no command"],
  [12, `${TWO}; money=getPlayerMoney A`, "variable"],
  [12, TWO + "; getPlayerMoney ${name}", "variable"],
  [12, "expectError x getCurrentPlayer", `"There's no game in progress"`],
  [12, `${OVER}; expectError x getPlayerMoney A`, `"Player no longer in the game"`],
  [1, `${TWO}; getPlaceName`, "arguments"],
  [1, `${TWO}; getPlaceName 1.5`, "arguments"],
  [2, `${TWO}; setAutomaticBuying 1`, "arguments"],
  [1, `createGame 2 "{A, B}" {red,blue}`, "arguments"],
  [1, "createGame 2 {A,a} {red,blue}", "letter case"],
  [1, "expectError x createGame 2 {A,B} {RED,blue}", "arguments"],
  [1, `${TWO}; expectError x getPlayerMoney a`, "letter case"],
  [1, `${TWO}; ${TWO}`, "has not been quit"],
  [1, "expectError x createGame 2 {A,A} {red}", "two errors"],
  [12, `${TWO}; giveCashToPlayer A -1`, "cash is taken away"],
  [6, `${TWO}; rollDice 1 2; activateJail`, "once play has begun"],
  [5, `${CHANCE}; activateChancePlaces true`, "twice"],
  [6, `${TWO}; playerIsOnJail A`, "switched off"],
  [8, `${TWO}; expectError x build 1`, "switched off"],
  [5, `${TWO}; forceNextChanceCard 1`, "switched off"],
  [12, `${TWO}; ${give("A", 12)}`, "switched off"],
  [5, `${TWO}; activateChancePlaces true; rollDice 3 4`, "order of the chance deck"],
  [5, `${CHANCE}; forceNextChanceCard 6; rollDice 3 4; rollDice 3 4`, "order of the chance deck"],
  [5, `${CHANCE}; forceNextChanceCard 6; getCurrentChanceCardNumber`, "order of the chance deck"],
  [12, `${CHANCE}; activateUtilityPlaces; ${give("B", 12)}; forceNextChanceCard 4; rollDice 3 4`, "new throw"],
  [6, `${TWO}; activateDoublesRule; rollDice 5 5; rollDice 5 5; rollDice 5 5`, "doubles"],
  [7, `${TWO}; activateUtilityPlaces; setAutomaticBuying true; rollDice 6 6`, "bought automatically"],
  [12, `${TWO}; ${give("B", 1, 3)}; rollDice 1 2`, "full group"],
  [12, `${TWO}; ${give("B", 1, 3)}; getPropertyRent 1`, "full group"],
  [12, `${PURPLE}; mortgage 1; getPropertyRent 1`, "mortgaged"],
  [12, `${PURPLE}; ${give("A", 15)}; mortgage 15; rollDice 4 6; rollDice 2 3`, "mortgaged"],
  [4, `${TWO}; expectError x buy`, "straight after"],
  [8, `${TWO}; rollDice 1 2; giveCashToPlayer A 5; buy`, "straight after"],
  [4, `${TWO}; setAutomaticBuying true; rollDice 1 2; expectError x buy`, "automatic"],
  [12, `${OVER}; getCommands`, "game is over"],
  [12, `${OVER}; expectError x pay`, "game is over"],
  [12, `${PURPLE}; getCommands`, "roll,status,quit,build,mortgage"],
  [12, `${JAILED}; mortgage 5`, "prisoner"],
  [12, `${TWO}; activateBuild; expectError x build 41`, "two errors"],
  [12, `${PURPLE}; build 1; mortgage 3; ${give("A", 37, 39)}; expectError x build 1`, "two errors"],
  [12, `${PURPLE}; build 1; expectError x sell 3`, "two errors"],
  [12, `${broke(THREE, ...RESCUE)}; rollDice 1 3; expectError x rollDice 0 1`, "two errors"],
  [12, `${broke(THREE, ...RESCUE)}; rollDice 1 3; giveCashToPlayer A 500`, "special turn"],
  [12, `${broke(THREE, ...RESCUE)}; rollDice 2 4; getPlayerMoney B`, "creditor"],
  [12, `${broke(THREE, ...RESCUE, "activateJail", "activateDoublesRule")}; rollDice 2 2`, "doubles"],
  [12, `${broke(THREE, "activateAvoidingBankruptcy")}; rollDice 1 3`, "cannot raise"],
  [12, `${broke(THREE, "activateChancePlaces false")}; forceNextChanceCard 14; rollDice 3 4`, "several"],
  [12, `${broke(THREE, ...RESCUE)}; rollDice 1 3; mortgage 5; giveUp; isMortgaged 5`, "bankrupt"],
  [12, `${broke(THREE, ...RESCUE)}; rollDice 1 3; mortgage 5; giveUp; rollDice 2 3; buy`, "bankrupt"],
])("story %i: %s", (story, lines, reason) => {
  const text = lines.replaceAll("; ", "\n");
  expect(unfairLines(text, story)).toEqual([
    { line: text.split("\n").length, source: text.split("\n").at(-1), reason: expect.stringContaining(reason) },
  ]);
});

test("the twelve scripts use every command and every error that the course teaches", () => {
  const used = STORIES.flatMap((story) =>
    Array.from(parseScript(read(`acceptance-scripts/us${story}.txt`)), (statement) => {
      const [first, second] = statement.items.map(({ value }) => value);
      return `${callOf(statement).command}: ${first === "expectError" ? second : ""}`;
    }),
  );
  const taught = Object.values(VOCABULARY).flatMap((commands) =>
    Object.entries(commands).flatMap(([command, errors]) => errors.map((error) => `${command}: ${error}`)),
  );
  expect(new Set(used)).toEqual(new Set(taught));
});
