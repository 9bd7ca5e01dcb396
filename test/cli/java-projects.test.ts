import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasJdk, hosted } from "./hosted.js";

const facade = (body, head = "package game;") =>
  `${head}\npublic class Facade {\n  public Object get() throws Exception { ${body} }\n}\n`;
const script = (text) => ({ "a.txt": `expect "${text}" get` });
const filesIn = (cwd) => readdirSync(cwd, { recursive: true }).sort();

test("without a JDK, the error says what to install", () => {
  const { status, stderr } = hosted({ "Facade.java": facade("return 1;", ""), ...script(1) }).run(
    ["a.txt", "--facade", "Facade.java"],
    { PATH: "", JAVA_HOME: "" },
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(/needs a JDK, 8 or later.*default-jdk-headless/)]);
});

test.each([
  ["game.Facade", "a Java class needs --classpath"],
  ["bin/game/Facade.class", "--facade game.Facade --classpath bin"],
  ["src/Facade.java", "no such file"],
])("--facade %s is refused with what to type", (name, message) => {
  const { status, stderr } = hosted(script(1)).run(["a.txt", "--facade", name]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

describe.skipIf(!hasJdk)("a Java project", { timeout: 120_000 }, () => {
  test("runs in spite of what its facade does not use, from sources in any encoding, and is left as it was", () => {
    const { cwd, failures } = hosted({
      "João Silva/src/game/Facade.java":
        "\ufeff/* package old; */\n" +
        facade('return new Greeting() + "," + Class.forName("other.Plain").getSimpleName() + new Extra();'),
      "João Silva/src/game/Greeting.java": Buffer.from(
        'package game; class Greeting { public String toString() { return "ação"; } } class Extra { public String toString() { return "!"; } }',
        "latin1",
      ),
      "João Silva/src/other/Plain.java": "package other; public class Plain {}",
      "João Silva/src/game/Broken.java": "package game; class Broken { oops",
      "João Silva/src/game/Main.java": "package game; import easyaccept.EasyAcceptFacade; class Main {}",
      "João Silva/src/backup/Greeting.java": "package game; class Greeting {}",
      "João Silva/bin/game/Facade.class": "stale",
      ...script("ação,Plain!"),
    });
    const before = filesIn(cwd);
    expect(failures("a.txt", "--facade", "João Silva/src/game/Facade.java")).toEqual([]);
    expect(filesIn(cwd)).toEqual(before);
  });

  test("may be Maven's, with resources, or lie in one folder whatever its packages, and may import EasyAccept", () => {
    const { failures } = hosted({
      "maven/src/main/java/game/Facade.java": facade(
        'return new java.util.Scanner(getClass().getResourceAsStream("/word.txt")).next();',
      ),
      "maven/src/main/resources/word.txt": "found",
      "flat/Facade.java": facade("return util.Words.FOUND;", "package game; import easyaccept.EasyAccept;"),
      "flat/Words.java": 'package util; public class Words { public static String FOUND = "found"; }',
      ...script("found"),
    });
    for (const path of ["maven/src/main/java/game/Facade.java", "flat/Facade.java"])
      expect(failures("a.txt", "--facade", path)).toEqual([]);
  });

  test("uses the jars in its lib folder, and runs as built with --classpath", () => {
    const { cwd, failures, run } = hosted({
      "src/game/Facade.java": facade("return util.Words.fail();"),
      "Words.java": 'package util; public class Words { public static String fail() { throw new Error("no"); } }',
      "a.txt": "get",
    });
    const tool = (name, ...args) => execFileSync(name, args, { cwd });
    for (const folder of ["bin", "lib", "words"]) mkdirSync(join(cwd, folder));
    tool("javac", "-d", "words", "Words.java");
    tool("jar", "cf", "lib/words.jar", "-C", "words", ".");
    const thrown = [
      { message: "Unexpected error: no", exception: "java.lang.Error", origin: "game.Facade.get(Facade.java:3)" },
    ];
    expect(failures("a.txt", "--facade", "src/game/Facade.java")).toMatchObject(thrown);

    tool("javac", "-d", "bin", "-cp", "words", "src/game/Facade.java");
    rmSync(join(cwd, "src"), { recursive: true });
    expect(failures("a.txt", "--facade", "game.Facade", "--classpath", `bin${delimiter}lib/*`)).toMatchObject(thrown);
    expect(run(["a.txt", "--facade", "game.Fasade", "--classpath", "bin"]).stderr).toContain(
      "The class game.Fasade is not on the class path",
    );
  });

  test("is compiled again only when a source changes", () => {
    const { cwd, run } = hosted({ "game/Facade.java": facade("return Word.TEXT;"), ...script("new") });
    const cache = join(cwd, ".cache");
    function statusWith(word) {
      writeFileSync(join(cwd, "game/Word.java"), `package game; class Word { static final String TEXT = "${word}"; }`);
      const { status } = run(["a.txt", "--facade", "game/Facade.java"], { XDG_CACHE_HOME: cache });
      return [status, readdirSync(join(cache, "monopoly-accept/java")).length];
    }
    expect(["old", "old", "new"].map(statusWith)).toEqual([
      [1, 2],
      [1, 2],
      [0, 3],
    ]);
  });

  test("that does not compile gets the compiler's own words, about the file as the student has it", () => {
    const { status, stderr } = hosted({
      "src/game/Facade.java": facade("return new Bank();"),
      "src/game/Bank.java": 'package game;\nclass Bank { int cash = "ação"; }',
      "src/game/Unused.java": "not Java",
      ...script(1),
    }).run(["a.txt", "--facade", "src/game/Facade.java"]);
    expect(status).toBe(2);
    expect(stderr).toMatch(
      /It does not compile:\nsrc\/game\/Bank\.java:2: error: incompatible types.*\nclass Bank \{ int cash = "ação"; \}\n +\^\n1 error\n$/,
    );
  });

  test.each([
    ["public Facade(int size) {}", "needs a constructor without parameters"],
    [
      "public Facade() { Object none = null; none.toString(); }",
      /java\.lang\.NullPointerException: .*, at Facade\.<init>\(Facade\.java:1\)/,
    ],
  ])("whose facade cannot be made says why: %s", (members, message) => {
    const { status, stderr } = hosted({ "Facade.java": `public class Facade { ${members} }`, ...script(1) }).run([
      "a.txt",
      "--facade",
      "Facade.java",
    ]);
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });
});
