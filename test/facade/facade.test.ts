import { describe, expect, test } from "vitest";
import { createFacade } from "../../src/facade/index.js";
import { defineVariant } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";

const CREATE = "createGame 3 {Ana,Bia,Caio} {black,white,red}";

/** A facade that has run these lines, and takes more. */
function facadeAfter(lines, options = {}) {
  const facade = createFacade(options);
  const run = (line) => {
    const [command, ...args] = line.split(" ");
    return facade.call(command, args);
  };
  lines.forEach(run);
  return { run, explain: () => facade.explain() };
}

describe("arguments", () => {
  test.each([
    ["bid Ana", "Missing argument amount. Usage: bid playerName=<text> amount=<integer>"],
    ["bid Ana 1 2", "Too many arguments. Usage: bid playerName=<text> amount=<integer>"],
    ["bid Ana 1.5", 'amount must be an integer, not "1.5". Usage: bid playerName=<text> amount=<integer>'],
    ["payTax half", 'choice must be one of flat, percent, not "half". Usage: payTax choice=<flat|percent>'],
    ["setDeeds Ana 39", 'deeds must be a list such as {a,b}, not "39". Usage: setDeeds owner=<text> deeds=<list>'],
    ["buildFor Ana", "Usage: buildFor playerName=<text> placeID=<integer> [building=<house|hotel>]"],
    ["getRule salry", 'There is no option "salry"; did you mean "salary"?'],
  ])("%s says what is wrong", (line, message) => {
    expect(() => facadeAfter([CREATE]).run(line)).toThrow(message);
  });

  test("every command shows its parameters when it is given too many", () => {
    const facade = createFacade();
    for (const { name, params } of facade.commands) {
      const usage = new RegExp(`Usage: ${[name, ...params.map((param) => param.name)].join(".*")}`);
      expect(() => facade.call(name, Array(params.length + 1).fill("1"))).toThrow(usage);
    }
  });
});

describe("a command that fails changes nothing", () => {
  const { commands } = createFacade();
  const STARTS_ANOTHER_GAME = ["createGame", "quitGame", "chooseRules"];
  const moves = commands.filter(({ name }) => !/^get/.test(name) && !STARTS_ANOTHER_GAME.includes(name));
  const rollDice = commands.find(({ name }) => name === "rollDice");

  function randomLine(chance) {
    const { name, params } = chance.fraction() < 0.2 ? rollDice : chance.pick(moves);
    const valuesOf = ({ name, type }) =>
      ({
        integer: name.includes("Die") ? [1, 2, 3, 4, 5, 7] : [1, 3, 5, 39, 41, -1400],
        text: ["Ana", "Bia", "Caio", "salary"],
        list: ["{}", "{$50}", "{1:1,3}", "{5:mortgaged}", "{39}"],
        boolean: ["true", "false"],
      })[type] ?? type.split("|");
    return [name, ...params.map((param) => chance.pick(valuesOf(param)))].join(" ");
  }

  function outcome({ run, explain }, line) {
    try {
      return { result: run(line), lines: explain() };
    } catch (error) {
      return { error: error.message };
    }
  }

  /** A facade that also tells the last state that it gave the engine. */
  function watched(rules) {
    const game = defineVariant({ rules });
    const seen = { state: undefined };
    const legalActions = (state, player) => game.legalActions((seen.state = state), player);
    const facade = facadeAfter([CREATE], { rules: { ...game, legalActions } });
    return { ...facade, state: () => (facade.run("getCommands"), JSON.stringify(seen.state)) };
  }

  test.each(["course", "official", "italian"])("under %s, a game spared the failures goes the same way", (rules) => {
    const counts = { failed: 0, succeeded: 0 };
    for (let seed = 0; seed < 8; seed++) {
      const chance = new Chance(seed);
      const [troubled, spared] = [watched(rules), watched(rules)];
      for (let step = 0; step < 150; step++) {
        const line = randomLine(chance);
        const got = outcome(troubled, line);
        counts[got.error ? "failed" : "succeeded"]++;
        if (!got.error) expect(outcome(spared, line), line).toEqual(got);
        expect(troubled.state(), line).toBe(spared.state());
      }
    }
    expect(Math.min(counts.failed, counts.succeeded)).toBeGreaterThan(100);
  });

  test("a refused createGame keeps the game in progress, and the rules chosen for the next", () => {
    const { run } = facadeAfter([CREATE, "rollDice 1 3", "chooseRules official"]);
    expect(() => run("createGame 2 {Ana,Ana} {black,white}")).toThrow("There mustn't be repeated player names");
    expect(() => run("setRule salary -1")).toThrow("salary");
    expect(run("getPlayerMoney Ana")).toBe(1300);
    run(CREATE);
    expect([run("getRule auctions"), run("getRule salary")]).toEqual([true, 200]);
  });
});

test("attempt reads its command as a script does: in any letter case, and with each argument in its place", () => {
  const facade = createFacade();
  facade.call("createGame", ["2", "{Ana,Bia}", "{red,blue}"]);
  expect(facade.call("attempt", ["rolldice", "1", "2"])).toBe(true);
  expect(facade.call("attempt", ["giveCashToPlayer", null, "5"])).toBe(false);
  expect(() => facade.call("attempt", ["giveCashToPlayer", "Ana"])).toThrow("Missing argument cash");
});

describe("createFacade", () => {
  test("starts every game with its rules, whole", () => {
    const { run } = facadeAfter([CREATE, "setRule salary 1", CREATE], { rules: { extends: "official", salary: 400 } });
    expect(["salary", "auctions", "jail"].map((option) => run(`getRule ${option}`))).toEqual([400, true, true]);
  });

  test("lets a script choose other rules for one game", () => {
    const { run } = facadeAfter(["chooseRules italian", CREATE], { rules: "official" });
    expect(run("getPlaceName 39")).toBe("Parco della Vittoria");
    run(CREATE);
    expect(run("getPlaceName 39")).toBe("Boardwalk");
  });

  test("refuses bad rules at once", () => {
    expect(() => createFacade({ rules: { salry: 1 } })).toThrow('did you mean "salary"?');
  });

  test("deals by its seed, unless the script chooses one", () => {
    const dealt = (seed, ...lines) =>
      facadeAfter([...lines, CREATE], { rules: "short", seed }).run("getPlayerDeeds Ana");
    expect(dealt(1)).toEqual(dealt(1));
    expect(dealt(1)).not.toEqual(dealt(2));
    expect(dealt(undefined)).toEqual(dealt(0));
    expect(dealt(1, "chooseSeed 2")).toEqual(dealt(2));
  });

  test("gives each facade a game of its own", () => {
    facadeAfter([CREATE]);
    expect(() => facadeAfter([]).run("getCurrentPlayer")).toThrow("There's no game in progress");
  });

  test("plays through a wrapped game", () => {
    const game = defineVariant();
    const played = [];
    const reduce = (state, action) => (played.push(action.type), game.reduce(state, action));
    facadeAfter([CREATE, "giveCashToPlayer Ana 1", "rollDice 4 6"], { rules: { ...game, reduce } });
    expect(played).toEqual(["stackDeck", "stackDeck", "giveCash", "queueDice", "roll"]);
  });

  test("keeps a variant's hooks, and fails in its words", () => {
    const rules = defineVariant({
      amount: ({ amount, reason }) => (reason === "tax" ? amount / 2 : amount),
      allow: ({ type }) => type !== "buy" || "Nothing is for sale today",
    });
    const { run } = facadeAfter([CREATE, "rollDice 1 3", "rollDice 2 3"], { rules });
    expect(run("getPlayerMoney Ana")).toBe(1400);
    expect(() => run("buy")).toThrow("Nothing is for sale today");
  });
});

describe("the lines under a failure", () => {
  test("tell the last move, whatever was asked, staged or refused since", () => {
    const { run, explain } = facadeAfter([CREATE, "giveDeedToPlayer Bia 5", "rollDice 2 3"]);
    run("getPlayerMoney Ana");
    run("giveCashToPlayer Ana 10");
    expect(() => run("pay")).toThrow("player is not on jail");
    expect(explain()).toEqual([
      "Ana throws 2 and 3.",
      "Ana moves to Reading Railroad.",
      "Ana pays Bia $25 in rent for Reading Railroad.",
      "It is Bia's turn.",
    ]);
  });

  test.each([[[]], [[CREATE]], [[CREATE, "rollDice 2 3", CREATE]], [[CREATE, "rollDice 2 3", "quitGame"]]])(
    "are none where this game has had no move: %j",
    (lines) => expect(facadeAfter(lines).explain()).toEqual([]),
  );
});

test("a game that differs from the last only in its seed, colours or rules starts as its own", () => {
  const facade = createFacade();
  const start = (seed, colours, cash) => {
    facade.call("chooseRules", ["short"]);
    facade.call("setRule", ["startingCash", cash]);
    facade.call("chooseSeed", [seed]);
    facade.call("createGame", ["2", "{Ana,Bia}", colours]);
    return ["getPlayerDeeds", "getPlayerToken", "getPlayerMoney"].map((query) => facade.call(query, ["Ana"]));
  };
  const [deeds] = start("1", "{red,blue}", "100");
  expect(start("1", "{red,blue}", "200")).toEqual([deeds, "red", 200]);
  expect(start("2", "{red,blue}", "200")[0]).not.toEqual(deeds);

  for (const colour of ["red", "pink"]) {
    facade.call("createGame", ["2", "{Ana,Bia}", `{${colour},blue}`]);
    expect([facade.call("getPlayerToken", ["Ana"]), facade.call("getPlayerMoney", ["Ana"])]).toEqual([colour, 1500]);
    facade.call("rollDice", ["1", "3"]);
  }
});
