import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isCheck } from "../../src/grade/checks.js";
import { planScripts } from "../../src/grade/plan.js";
import { markOf, weigh } from "../../src/grade/weights.js";
import { workspace } from "../cli/workspace.js";

test.each([
  ["expect 1 get", true],
  ["  EXPECTERROR 'no' get", true],
  ["expectDifferent 1 get", true],
  ["expectWithin 0.1 1 get", true],
  ["equalFiles a b", true],
  ["id=expect 1 get", true],
  ["repeat times=3 timeTrace\tprint stackTrace expect 1 get", true],
  ["get expect", false],
  ["expected=get", false],
  ["expect=get", false],
  ["echo expect 1 get", false],
  ["repeat 3 get", false],
  ["executeScript false expect", false],
  ["print", false],
])("isCheck(%j) is %s", (source, expected) => expect(isCheck(source)).toBe(expected));

function plan(files, ...names) {
  const { cwd } = workspace(files);
  return planScripts(names.map((name) => join(cwd, name)));
}

describe("the checks of scripts are counted without a submission", () => {
  test.each([
    ["set-up is not counted", "open\nexpect 1 get\nid=make\nexpectError no get ${id}", 2],
    ["a repeat is one check", "repeat 5 expect 1 get", 1],
    ["nothing after quit", "expect 1 get\nquit\nexpect 2 get", 1],
    ["an included script, each time", "repeat 2 executeScript false parts/b.txt\nequalFiles x y", 5],
    ["one that runs alongside", "threadPool 2\nexecuteScript true parts/b.txt", 2],
    ["another quote", "stringDelimiter '\nexpect 'a \" b' get", 1],
    ["a check of variables", "a=get\nb=echo ${a}\nexpect 5 echo ${b}", 1],
  ])("%s", async (_, text, total) => {
    const [script] = await plan({ "a.txt": text, "parts/b.txt": "open\nexpect 1 get\nexpect 2 get" }, "a.txt");
    expect(script).toMatchObject({ name: "a.txt", total });
  });

  test.each([
    ["an open quote", 'expect 1 get\nexpect "2 get', /a\.txt:2/],
    ["a missing include", "executeScript false gone.txt", /a\.txt:1: .*gone\.txt: No such file/],
    ["an empty script", "# nothing", /a\.txt: The script is empty/],
    ["a check without a command", "expect 1", /a\.txt:1: Too few arguments/],
    ["no check at all", "open\nget", /no checks/],
  ])("%s is refused", (_, text, message) => expect(plan({ "a.txt": text }, "a.txt")).rejects.toThrow(message));

  test("scripts of one name are told apart by their folders", async () => {
    const files = { "one/a.txt": "expect 1 get", "two/a.txt": "expect 1 get" };
    const scripts = await plan(files, "one/a.txt", "two/a.txt", "one/a.txt");
    expect(scripts.map(({ name }) => name)).toEqual(["one/a.txt", "two/a.txt"]);
  });
});

describe("weights", () => {
  const scripts = [
    { name: "setup.txt", total: 0 },
    { name: "us1.txt", total: 1 },
    { name: "us2.txt", total: 3 },
  ];

  test.each([
    [undefined, [0, 25, 75]],
    ["us1=3,us2=1", [0, 75, 25]],
    [" us2.txt = 40% ; US1 = 60% ;", [0, 60, 40]],
    ["us1=0.5,us2=1.5,setup=0", [0, 25, 75]],
    ["us1=0,us2=1", [0, 0, 100]],
  ])("%j gives the shares %j", (text, shares) => {
    expect(weigh(scripts, text).map(({ share }) => share)).toEqual(shares);
  });

  test.each([
    ["us1=1", /no weight for us2\.txt/],
    ["us1=1,us3=1", /us3 is not one of the scripts/],
    ["us1=1,us1.txt=2,us2=1", /us1\.txt has two weights/],
    ["us1=-1,us2=1", /"us1=-1" must be/],
    ["us1=1,5,us2=1", /"5" must be/],
    ["us1=,us2=1", /"us1=" must be/],
    ["weights.csv", /as in us1=30,us2=70/],
    ["us1=0,us2=0", /all 0/],
    ["setup=1,us1=1,us2=1", /setup\.txt has no checks/],
  ])("%j is refused", (text, message) => expect(() => weigh(scripts, text)).toThrow(message));

  test("a mark has two decimals, and only a faultless one is 100", () => {
    expect(markOf(weigh(scripts, "us1=1,us2=1"), [0, 1, 1])).toBe(66.67);
    expect(markOf([{ total: 100_000, share: 100 }], [99_999])).toBe(99.99);
    expect(markOf(weigh(scripts, "us1=1,us2=2"), [0, 1, 3])).toBe(100);
  });
});
