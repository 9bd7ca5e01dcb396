import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Allowance } from "../../src/grade/allowance.js";
import { facadeIn } from "../../src/grade/find-facade.js";
import { reportStems } from "../../src/grade/outputs.js";
import { findSubmissions } from "../../src/grade/submissions.js";
import { unpack } from "../../src/grade/unpack.js";
import { workspace } from "../cli/workspace.js";
import { treeOf, under, zipOf, zipWithRawName } from "./support.js";

const FACADE = { facade: "**/*Facade*.java" };
const PROJECT = { "data.txt": "1", "src/game/Facade.java": "class Facade {}" };
const ZIP = await zipOf(PROJECT);
const MOODLE = "Ana Lúcia_123_assignsubmission_file";

describe("the submissions that a command line names", () => {
  test.each([
    ["a pattern that no shell expanded", { "s/b10.zip": ZIP, "s/b2.zip": ZIP, "s/c.txt": "" }, ["s/*.zip"], "b2 b10"],
    ["a folder of zips", { "s/a.zip": ZIP, "s/b.ZIP": ZIP, "s/._a.zip": "", "s/__MACOSX/a": "" }, ["s"], "a b"],
    ["a folder of projects", { ...under("s/a", PROJECT), ...under("s/b", PROJECT), "s/c/x": "" }, ["s"], "a b c"],
    ["one project with its backups", under("a", { ...PROJECT, "1.zip": ZIP, "2.zip": ZIP }), ["a"], "a"],
    ["Moodle's folders", { [`s/${MOODLE}/p.zip`]: ZIP, "s/b/p.zip": ZIP }, ["s"], `${MOODLE} b`],
    ["one name in two folders", { "x/a.zip": ZIP, "y/a.zip": ZIP }, ["*/*.zip"], "x/a.zip y/a.zip"],
    ["a zip beside its folder", { "a.zip": ZIP, ...under("a", PROJECT) }, ["a.zip", "a"], "a a.zip"],
    ["one that is named twice", { "a.zip": ZIP }, ["a.zip", "./a.zip"], "a"],
    ["a name like a pattern", { "a[1].zip": ZIP }, ["a[1].zip"], "a[1]"],
    [
      "Canvas's files",
      under("s", {
        "ana_101_7001_Facade-1.java": "",
        "ana_101_7002_Board.java": "",
        "bia_LATE_102_7003_p.zip": ZIP,
        "bia_LATE_102_7004_report.pdf": "",
      }),
      ["s"],
      "ana_101 bia_LATE_102_7003_p",
    ],
  ])("%s", async (_, files, names, expected) => {
    const { cwd } = workspace(files);
    const found = await findSubmissions(
      names.map((name) => join(cwd, name)),
      FACADE,
    );
    expect(found.map(({ name }) => name).join(" ")).toBe(expected);
  });

  test("each gets its own name for its reports, which stays in their folder", () => {
    const names = ["Ana", "ana", "../x", "summary", "x/a.zip", "é".repeat(200)];
    const stems = reportStems(names.map((name) => ({ name, parts: [] })));
    expect(stems).toEqual(["Ana", "ana-2", "_._x", "summary-2", "x_a.zip", "é".repeat(55)]);
  });
});

/** The project of the one submission among these files, and the folder that holds them. */
async function unpacked(files, { facade = FACADE, megabytes = 1, change = () => undefined } = {}) {
  const { cwd } = workspace({ ...under("in", files), "work/.keep": "" });
  change(join(cwd, "in"));
  const [submission] = await findSubmissions([join(cwd, "in/*")], facade);
  return { cwd, project: await unpack(submission, join(cwd, "work"), facade, new Allowance(megabytes)) };
}

describe("the project is found", async () => {
  const litter = { "__MACOSX/p/src/game/._Facade.java": "", "p/src/game/._Facade.java": "", ".DS_Store": "" };
  test.each([
    ["in a folder", under("a", PROJECT)],
    ["in a zip", { "a.zip": ZIP }],
    ["below top folders", { "a.zip": await zipOf({ ...under("x/y", PROJECT), "x/report.pdf": "" }) }],
    ["without what a Mac adds", { "a.zip": await zipOf({ ...under("p", PROJECT), ...litter }) }],
    ["in a workspace", { "a.zip": await zipOf({ ...under("w/p", PROJECT), "w/Servers/x.xml": "" }) }],
    ["in Moodle's folder", { [`${MOODLE}/p.zip`]: ZIP, [`${MOODLE}/notes.txt`]: "" }],
    ["in a zip in a zip", { "a.zip": await zipOf({ "final/p.zip": ZIP }) }],
  ])("%s", async (_, files) => expect(treeOf((await unpacked(files)).project)).toEqual(PROJECT));

  test.each([
    ["src/game/Facade.java", { "src/game/Facade.java": "" }],
    ["game/Facade.java", { "game/Facade.java": "" }],
    ["game/Facade.java", { "game/game/Facade.java": "" }],
    ["Facade.java", { "top/Facade.java": "" }],
  ])("where %s is, among %j", async (path, files) => {
    const { project } = await unpacked({ "a.zip": await zipOf(files) }, { facade: { facade: path } });
    expect(await facadeIn(project, { facade: path })).toBe(path);
  });

  test.each([
    ["src", { facade: "game.Facade", classpath: "bin" }, { "src/game/Facade.java": "" }],
    ["bin", { facade: "game.Facade", classpath: "bin" }, { "bin/game/Facade.class": "" }],
    ["Gradle's app", { ...FACADE, build: "./gradlew" }, { gradlew: "", "app/src/Facade.java": "" }],
  ])("above %s, for a build or a class path", async (_, facade, files) => {
    expect(treeOf((await unpacked(under("a", files), { facade })).project)).toEqual(files);
  });

  test.runIf(process.platform === "linux")("in a folder with a name that is not UTF-8", async () => {
    const change = (folder) => writeFileSync(Buffer.from(`${folder}/a/relatório.pdf`, "latin1"), "x");
    const { project } = await unpacked(under("a", PROJECT), { change });
    expect(treeOf(project)).toEqual({ ...PROJECT, "relat\ufffdrio.pdf": "x" });
  });

  test("in Canvas's loose files, by the names that the student gave them", async () => {
    const { project } = await unpacked({ "ana_101_7001_Facade-1.java": "f", "ana_101_7002_Board.java": "b" });
    expect(treeOf(project)).toEqual({ "Board.java": "b", "Facade.java": "f" });
  });

  test.each([
    ["backslashes", Buffer.from("src\\Ação.java")],
    ["CP437", Buffer.from("src/A\x87\x83o.java", "latin1"), "src/Açâo.java"],
    ["UTF-8 with separate accents", Buffer.from("src/Ação.java".normalize("NFD"))],
  ])("with names in %s", async (_, name, expected = "src/Ação.java") => {
    const { project } = await unpacked({ "a.zip": await zipWithRawName(name, "x") });
    expect(treeOf(project)).toEqual({ [expected]: "x" });
  });
});

describe("a submission's problem is stated", async () => {
  const big = await zipOf({ big: Buffer.alloc(2e6) });
  const lying = Buffer.from(big);
  lying.writeUInt32LE(10, lying.lastIndexOf("big") - 22);
  const locked = await zipOf({ secret: "x" });
  locked[locked.lastIndexOf("secret") - 38] |= 1;
  const garbled = await zipOf({ text: "some text ".repeat(1000) });
  garbled.fill(0xff, 34, 60);
  let nested = ZIP;
  for (let depth = 0; depth < 5; depth++) nested = await zipOf({ "p.zip": nested });

  test.each([
    ["a zip that is cut short", { "a.zip": ZIP.subarray(0, 90) }, /^a\.zip cannot be unzipped/],
    ["an empty file", { "a.zip": "" }, /^a\.zip cannot be unzipped/],
    ["damaged content", { "a.zip": garbled }, /^a\.zip cannot be unzipped/],
    ["a password", { "a.zip": locked }, /needs a password/],
    ["a rar", { "a.rar": "Rar!" }, /^a\.rar is a \.rar archive/],
    ["a rar in a folder", { "a/p.rar": "Rar!" }, /^p\.rar is a \.rar archive/],
    ["two zips", { [`${MOODLE}/1.zip`]: ZIP, [`${MOODLE}/2.zip`]: ZIP }, /2 archives, not one: 1\.zip, 2\.zip/],
    ["zips without end", { "a.zip": nested }, /zips within zips/],
    ["a path that climbs", { "a.zip": await zipWithRawName(Buffer.from("a/../../x")) }, /outside its own folder/],
    ["one with backslashes", { "a.zip": await zipWithRawName(Buffer.from("..\\x")) }, /outside its own folder/],
    ["an absolute path", { "a.zip": await zipWithRawName(Buffer.from("/nowhere/x")) }, /outside its own folder/],
    ["a large zip", { "a.zip": big }, /more than 1 MB/],
    ["one that hides its size", { "a.zip": lying }, /too many bytes/],
    ["a large folder", { "a/big": Buffer.alloc(2e6) }, /more than 1 MB/],
  ])("%s", (_, files, message) => expect(unpacked(files)).rejects.toThrow(message));

  test("too many files", () => {
    const allowance = new Allowance(1);
    for (let count = 0; count < 20_000; count++) allowance.spend(0);
    expect(() => allowance.spend(0)).toThrow("more than 20,000 files");
  });

  test.each([
    [{ "bin/Facade.class": "" }, "**/*Facade*", "No file matches **/*Facade*"],
    [{ "app/Facade.java": "" }, "src/Facade.java", "No file matches src/Facade.java. There is app/Facade.java"],
    [{ "Facade.java": "", "a/IFacade.java": "" }, "**/*Facade*.java", /^2 files match .*: Facade.java, a\/IFacade/],
  ])("%j for %s", (files, facade, message) =>
    expect(facadeIn(workspace(files).cwd, { facade })).rejects.toThrow(message),
  );
});

describe("nothing that is written in a copy reaches an original", () => {
  test("a zip's links are left out", async () => {
    const zip = await zipOf({ ...PROJECT, out: { content: "../../in", mode: 0o120777 }, "out/x": "x" });
    const { cwd, project } = await unpacked({ "a.zip": zip });
    expect(treeOf(project)).toEqual({ ...PROJECT, "out/x": "x" });
    expect(existsSync(join(cwd, "in/x"))).toBe(false);
  });

  test("a folder's links lead into the copy, or are left out", async () => {
    const change = (folder) => {
      chmodSync(join(folder, "a/data.txt"), 0o444);
      symlinkSync(join(folder, "a/data.txt"), join(folder, "a/src/inside"));
      symlinkSync(folder, join(folder, "a/outside"));
      symlinkSync(join(folder, "gone"), join(folder, "a/broken"));
    };
    const { cwd, project } = await unpacked(under("a", PROJECT), { change });
    writeFileSync(join(project, "src/inside"), "2");
    expect(treeOf(project)).toEqual({ ...PROJECT, "data.txt": "2", "src/inside": "2" });
    expect(readFileSync(join(cwd, "in/a/data.txt"), "utf8")).toBe("1");
  });
});
