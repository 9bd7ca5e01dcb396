import { expect, test } from "vitest";
import { commandFor, createRunner, defineFacade, param } from "../../src/script/index.js";

const pick = commandFor()({
  doc: "",
  params: [param.list("items", ""), param.integer("index", "")],
  run: (_, items, index) => items[index],
});

const retry = commandFor()({
  doc: "",
  params: ["command", "index", "items"].map((name) => param.text(name, "")),
  run: () => 0,
});

async function failureOf(line) {
  const results = [];
  const facade = defineFacade({ session: null, commands: { pick, retry } });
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
  "expect a retry pick items={a} index=0",
])("%j fails with no hint", async (line) => expect(await failureOf(line)).not.toHaveProperty("hint"));

async function hintWhenComparing(expected, actual) {
  const facade = { give: () => actual, refuse: () => Promise.reject(new Error(actual)) };
  const files = { read: (path) => (path === "a" ? expected : actual), resolve: (path) => path };
  const hints = [];
  const script = `expect "${expected}" give\nexpectError "${expected}" refuse\nequalFiles a b`;
  await createRunner({ facade, files }).runText(script, ({ failure }) => hints.push(failure.hint));
  expect(hints).toEqual([hints[0], hints[0], hints[0]]);
  return hints[0];
}

test.each([
  ["Preço", "PreÃ§o", 'the actual text has "Ã§" for "ç", as when UTF-8 is read as Latin-1'],
  ["Prec\u0327o", "PreÃ§o", 'the actual text has "Ã§" for "ç"'],
  ["João não joga", "João nÃ£o joga", 'the actual text has "Ã£" for "ã"'],
  ["NÃO", "NÃƒO", 'the actual text has "Ãƒ" for "Ã"'],
  ["5 €", "5 â‚¬", 'the actual text has "â‚¬" for "€"'],
  ["Época", "Ã\u0089poca", 'the actual text has "Ã\u0089" for "É"'],
  ["Água é", "Ã\ufffdgua Ã©", 'the actual text has "Ã\ufffd" for "Á"'],
  ["a 🎲", "a ðŸŽ²", 'the actual text has "ðŸŽ²" for "🎲"'],
  ["Preço", "PreÃƒÂ§o", 'the actual text has "ÃƒÂ§" for "ç"'],
  ["Ã“timo", "Ótimo", 'the expected text has "Ã“" for "Ó"'],
  ["ação", "a\ufffd\ufffdo", 'the actual text has "\ufffd" for "ç", as when Latin-1 is read as UTF-8'],
  ["Preço", "Pre\ufffd\ufffdo", 'the actual text has "\ufffd\ufffd" for "ç", as when UTF-8 is read as ASCII'],
  ["Você?", "Voc??", 'the actual text has "?" for "ê", as when text is written as ASCII'],
  ["Preço", "Pre??o", 'the actual text has "??" for "ç"'],
])("%j against %j is put down to the encoding", async (expected, actual, hint) => {
  expect(await hintWhenComparing(expected, actual)).toContain(`They differ only in encoding: ${hint}`);
});

test.each([
  ["Preço", "Preco"],
  ["é", "è"],
  ["Preço 1", "PreÃ§o 2"],
  ["Preço", "PreÃ§os"],
  ["Preço", "PreÃ£o"],
  ["a", "?"],
])("%j against %j is not", async (expected, actual) => {
  expect(await hintWhenComparing(expected, actual)).toBeUndefined();
});
