import { expect, test } from "vitest";
import { commandFor, createRunner, defineFacade, param } from "../../src/script/index.js";

class Counter {
  count = 0;
  add = () => ++this.count;
  async later(value) {
    await new Promise((done) => setTimeout(done, 1));
    return value;
  }
  refuse(message) {
    throw new Error(message);
  }
}

async function run(text, files = {}, facade = Counter, bail = false) {
  const all = { main: text, ...files };
  const read = (path) => all[path] ?? Promise.reject(new Error("No such file"));
  const runner = createRunner({ facade, files: { read, resolve: (path) => path }, bail });
  const results = [];
  const totals = await runner.runFile("main", (result) => results.push(result));
  return { ...totals, results, failure: results.find((result) => result.failure)?.failure };
}

test.each([
  ["EXPECT 1 ADD", 1],
  ['expect null later x=\nexpect "null b" echo a= b', 2],
  ["expectDifferent 2 add\nexpectWithin .1 1 echo 1.1", 2],
  ["x=add\nexpectError no x=refuse no\nexpect 1 echo ${x}", 3],
  ['expect null x=later\nexpect "" echo ${x}', 2],
  ["repeat 3 add\nrepeat -1 add\nexpect 4 add", 3],
  ["x=echo a\nrepeat 3 x=echo ${x}b\nexpect ab echo ${x}", 3],
  ["x=expect 1 add\nexpect OK echo ${x}\nexpect OK expect a later a", 3],
  ["x=expectError no refuse no\nexpect OK echo ${x}\nexpect OK expectError no refuse no", 3],
  ["stackTrace add\nquit\nrefuse no", 1],
  ["stringDelimiter '\nexpect 'a b' echo a b", 2],
])("passes %j", async (text, passed) => expect(await run(text)).toMatchObject({ passed, failed: 0 }));

test.each([
  ["expect 2 add", { expected: "2", actual: "1" }],
  ["expectDifferent 2 refuse no", { actual: 'error "no"' }],
  ["expectWithin .1 1 echo 1.11", { actual: "1.11" }],
  ["expectWithin 1 0 echo", { message: "The result is not a number" }],
  ["expectError no add", { message: "The command should have failed" }],
  ["expectError no refuse No", { expected: "no", actual: "No" }],
  ["repeat 3 expect 1 add", { actual: "2" }],
  ["refsue", { message: 'Unknown command "refsue": the facade has none of that name. Did you mean "refuse"?' }],
  ["toString", { message: expect.stringContaining('Unknown command "toString"') }],
  ["constructor", { message: expect.stringContaining('Unknown command "constructor"') }],
  ["expect 1", { message: "Too few arguments. Usage: expect TEXT COMMAND..." }],
  ["executeScript true other", { message: expect.stringContaining("threadPool") }],
])("fails %j and goes on", async (text, failure) => {
  expect(await run(`${text}\necho`)).toMatchObject({ passed: 1, failed: 1, errors: 0, failure });
});

test.each([
  ["# nothing", "empty"],
  ["a=b=c", "Stray"],
  [`${"print ".repeat(5000)}add`, "nested too deeply"],
  ["repeat 100000 repeat 100000 add", "Too many repeats"],
  ["expectError x executeScript false main", "includes itself"],
  ["executeScript false absent", "absent: No such file"],
  [`x=echo ab\n${"x=echo ${x}${x}\n".repeat(40)}`, "too long"],
])("refuses script %#", async (text, message) => {
  expect(await run(text)).toMatchObject({ errors: 1, failure: { message: expect.stringContaining(message) } });
});

test("reports prints, times, traces and undefined variables", async () => {
  const { results } = await run("print add\ntimeTrace add\nstackTrace refuse no\necho ${x}");
  expect(results).toMatchObject([
    { output: ["1"] },
    { output: [expect.stringMatching(/ ms$/)] },
    { status: "failed", output: [expect.stringContaining("at Counter.refuse")] },
    { status: "passed", warnings: [expect.stringContaining("${x}")] },
  ]);
});

test("an included script shares the facade but no variables, and its failures count", async () => {
  const other = 'expect "" echo ${x}\nexpect 9 add\nquit';
  const { passed, results } = await run("x=add\nexecuteScript false other\nexpect 3 add", { other });
  expect(passed).toBe(4);
  expect(results.filter((result) => result.failure)).toMatchObject([{ file: "other", line: 2 }]);
});

test("concurrent scripts are not waited for until the end", async () => {
  const { results } = await run("threadPool 2\nrepeat 3 executeScript true other", { other: "expect a later b" });
  expect(results.map(({ status }) => status)).toEqual(["passed", "passed", "failed", "failed", "failed"]);
});

test("equalFiles ignores margins and line endings, but not a further line", async () => {
  const files = { a: "x\r\n y\r\n", b: "x \ny", c: "x\ny\nz" };
  const { passed, failure } = await run("equalFiles a b\nequalFiles a c", files);
  expect([passed, failure.message]).toEqual([1, "a and c differ at line 3"]);
});

test("bail stops at the first failure", async () => {
  expect(await run("add\nrefuse no\nadd", {}, Counter, true)).toMatchObject({ passed: 1, failed: 1 });
});

test("a defined facade converts arguments, shows its usage and explains failures", async () => {
  const params = [param.integer("n", ""), param.list("items", ""), param.optional(param.boolean("flag", ""))];
  const show = commandFor()({ doc: "", params, run: (_, n, items, flag) => [n + 1, ...items, flag] });
  const facade = defineFacade({ session: "why", commands: { show }, explain: (session) => [session] });
  const script =
    'expect {2,a,b,true} show +1 "{a, b}" TRUE\nexpect {1,null} show 0 {}\nshow 1.5 {}\nshow 1\nshow 1 {} 0 0';
  const { passed, results } = await run(script, {}, facade);
  expect(passed).toBe(2);
  expect(results.slice(2).map(({ failure }) => failure)).toEqual(
    ['n must be an integer, not "1.5"', "Missing argument items", "Too many arguments"].map((cause) => ({
      message: `Unexpected error: ${cause}. Usage: show n=<integer> items=<list> [flag=<boolean>]`,
      origin: expect.stringContaining("define-facade.ts"),
      context: ["why"],
    })),
  );
});

test.each([
  ["nested arrays", [1, [null, true]], "{1,{null,true}}"],
  ["a set", new Set(["a", "b"]), "{a,b}"],
  ["a map", new Map(Object.entries({ a: 1, b: [2] })), "{a=1,b={2}}"],
  ["an iterator", new Map([["a", 1]]).keys(), "{a}"],
  ["a plain object", { a: 1 }, '{"a":1}'],
  ["a collection with a text of its own", Object.assign(new Set([1]), { toString: () => "own" }), "own"],
  ["a big integer", 10n, "10"],
])("%s reads as text", async (_, value, text) => {
  expect((await run("print get", {}, { get: () => value })).results[0].output).toEqual([text]);
});

test.each([
  ["an object", new Counter()],
  ["a class", Counter],
  ["a factory", () => new Counter()],
  ["an async factory", async () => new Counter()],
  [
    "a function",
    function () {
      return new Counter();
    },
  ],
])("%s is made into one facade for all of a runner's scripts", async (_, facade) => {
  const runner = createRunner({ facade });
  await runner.runText({ name: "a", text: "add" });
  expect(await runner.runText({ name: "b", text: "expect 2 add" })).toEqual({ passed: 1, failed: 0, errors: 0 });
});

test("methods named like a Facade's are commands all the same", async () => {
  const phone = { call: (number) => number, explain: () => "why", commands: () => 3 };
  expect(await run("expect 9 call 9\nexpect 3 commands", {}, phone)).toMatchObject({ passed: 2, failed: 0 });
});

test.each([
  [{}, "needs a method"],
  [
    class {
      static add() {}
    },
    "not static",
  ],
  [{ Counter }, "only the class Counter"],
])("a run is rejected if its facade has no commands: %#", async (facade, message) => {
  await expect(run("echo", {}, facade)).rejects.toThrow(message);
});

test("a script may be given as bare text", async () => {
  const files = [];
  await createRunner({ facade: Counter }).runText("add", ({ file }) => files.push(file));
  expect(files).toEqual(["script"]);
});

test.each(["refuse no", "expect 1 refuse no", "expectError other refuse no", "repeat 2 refuse no"])(
  "%j tells where the facade threw",
  async (text) => expect((await run(text)).failure.origin).toMatch(/^Counter.refuse .*runner.test.ts:\d+/),
);

test("stackTrace round an expectation shows the facade's trace, or nothing if there was no error", async () => {
  const { results } = await run("stackTrace expect 1 refuse no\nstackTrace expect 9 add");
  expect(results.map(({ output }) => output)).toEqual([[expect.stringContaining("at Counter.refuse")], undefined]);
});

test.each([
  ["before the first command", "# in C:\\course\\\nadd\necho", [2]],
  ["at the end", "echo\n# in C:\\course\\\nadd", [3]],
  ["twice", "echo\n# a\\\nadd\necho\n# b\\\nadd\necho", [3, 6]],
  ["not where a continued command is commented out", "# expect 1 \\\nadd\n#expect 1\\\n  add\necho", []],
  ["not where a comment or nothing follows", "# a\\\n# b\n# c\\\n\necho", []],
])("warns of a line that a comment swallows: %s", async (_, text, lines) => {
  const warnings = (await run(text)).results.flatMap((result) => result.warnings ?? []);
  expect(warnings).toEqual(lines.map((line) => expect.stringContaining(`Line ${line} is not run`)));
});
