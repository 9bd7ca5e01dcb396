import { expect, test } from "vitest";
import { commandFor, createRunner, defineFacade, param } from "../../src/script/index.js";

const pick = commandFor()({
  doc: "",
  params: [param.list("items", ""), param.integer("index", "")],
  run: (_, items, index) => items[index],
});

async function failureOf(line) {
  const results = [];
  const facade = defineFacade({ session: null, commands: { pick } });
  await createRunner({ facade }).runText(line, (result) => results.push(result));
  return results[0].failure;
}

test.each([
  ["expect “a” pick {a} 0", "curly quotes"],
  ["expect a’s pick {a's} 0", "curly apostrophe"],
  ["expect\u00a0a pick {a} 0", "no-break space"],
  ["expect a \\ \npick {a} 0", "no space follows"],
  ["pick {a, b} 0", "A list that holds a space"],
  ["expect Baltic Avenue pick {a} 0", "needs double quotes"],
  ["expectError 'No way' pick {a} 0", "needs double quotes"],
  ["expect pick items={a} index=0", "expected value is missing"],
  ["pick {a} 0 # the first", "A comment needs a line of its own"],
  ['expect "${x}" pick {a} 0', "outside quotes"],
  ["executeScript false sub\\setup.txt", "Separate folders with /"],
  ["pick index=0 items={a}", "The order is items, index"],
])("%j gets its likely cause", async (line, hint) => expect((await failureOf(line)).hint).toContain(hint));

test.each([
  "expect b pick items={a} index=0",
  "expect pick pick {a} 0",
  'expect "a #" pick {a} 0',
  "expect a pcik {a} 0",
])("%j fails with no hint", async (line) => expect(await failureOf(line)).not.toHaveProperty("hint"));
