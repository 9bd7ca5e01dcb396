// How the Java EasyAccept calls a facade, subject by subject, on a real JVM.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasJdk, hosted } from "./hosted.js";

const FACADE = String.raw`package shop;

import java.math.BigDecimal;
import java.nio.file.*;
import java.util.*;

class Base {
  public String inherited() { return "base"; }
}

public class Facade extends Base {
  enum Size { BIG }
  private int count;

  public static String version() { return "1"; }
  private String hidden() { return "no"; }
  public String add(int one) { return "one"; }
  public String add(int one, int other) { return "two"; }
  public String primitives(byte a, short b, int c, long d, float e, double f, char g, boolean h) {
    return "" + a + b + c + d + e + f + g + h;
  }
  public String boxes(Byte a, Short b, Integer c, Long d, Float e, Double f, Character g, Boolean h, BigDecimal i) {
    return "" + a + b + c + d + e + f + g + h + i;
  }
  public char letter(char letter) { return letter; }
  public boolean flag(boolean flag) { return flag; }
  public String same(String text) { return text; }
  public boolean isNull(String text) { return text == null; }
  public void object(Object value) {}
  public void size(Size value) {}
  public void array(String[] value) {}
  public void list(List<String> value) {}
  public List<Integer> numbers() { return Arrays.asList(1, 2); }
  public double half() { return 1.0; }
  public void nothing() {}
  public void wrapped() throws Exception { throw new Exception("outer", new Error("inner")); }
  public void mute() { throw new IllegalStateException(); }
  public int parse(String text) { return Till.parse(text); }
  public int next() { return ++count; }
  public void save() throws Exception { Files.write(Paths.get("data.txt"), "saved".getBytes()); }
  public String print(String text) { return "printed " + text; }
  public String price() { return String.format("%.2f", 1.5); }
  public String chatter() {
    System.out.print("{\"id\":\"x\",\"result\":\"no\"}\nação {");
    System.err.print("!");
    System.out.close();
    return "yes";
  }
  public String ask() { return new Scanner(System.in).nextLine(); }
  public void spin() { while (true) count++; }
  public void nap() throws Exception { Thread.sleep(100000); }
  public void leave() { System.exit(3); }
}

class Till {
  static int parse(String text) { return Integer.parseInt(text); }
}
`;

const ARGS = ["--facade", "src/shop/Facade.java"];
const shop = (scripts) => hosted({ "src/shop/Facade.java": FACADE, ...scripts });
const failuresOf = (script, ...args) => shop({ "a.txt": script }).failures("a.txt", ...ARGS, ...args);
const bad = (text, type) => `expectError "Problems during Type Conversion - ${text} to ${type}"`;

const SUBJECTS = {
  "inherited and static methods are commands": "expect base inherited\nexpect 1 version",
  "overloads are chosen by their number of arguments": "expect one add 1\nexpect two add 1 2",
  "primitives, their boxes and BigDecimal convert": `expect 12345.06.5xtrue primitives 1 2 3 4 5 6.5 x true
    expect 12345.06.5xtrue1.50 boxes 1 2 3 4 5 6.5 x true 1.50`,
  "a char takes one character": `expect é letter é\n${bad("ab", "class java.lang.Character")} letter ab`,
  "Object, enums, arrays and lists are refused": `${bad("x", "class java.lang.Object")} object x
    ${bad("BIG", "class shop.Facade$Size")} size BIG
    ${bad("x", "class [Ljava.lang.String;")} array x
    ${bad("x", "interface java.util.List")} list x`,
  "only true, in any case, is true": "expect true flag TRUE\nexpect false flag 1\nexpect false flag yes",
  "a bad value fails in the jar's words": `${bad("x", "class java.lang.Integer")} add x`,
  "a= is null for a String, and an error for a number": `expect true isNull a=\n${bad("null", "class java.lang.Integer")} add a=`,
  "results are written by toString": 'expect "[1, 2]" numbers\nexpect 1.0 half',
  "void and null read null, and are empty in a variable": 'expect null nothing\nv=same a=\nexpect "<>" same <${v}>',
  "text arrives whole": 'expect "null \\"ç\\" \\\\ \t😀" same "null \\"ç\\" \\\\ \t😀"',
  "an error is the message of the outermost exception": `expectError outer wrapped
    expectError "(no message: exception = java.lang.IllegalStateException)" mute`,
  "expect and expectError give OK": "expect OK expect 1 version\nexpect OK expectError outer wrapped",
  "a facade's own print is called": 'expect "printed x" print x',
  "the facade reads no input": 'expectError "No line found" ask\nexpect 1 version',
};

describe.skipIf(!hasJdk)("a Java facade", { timeout: 120_000 }, () => {
  test("gives the Java EasyAccept's verdict on each subject", () => {
    const scripts = Object.fromEntries(
      Object.entries(SUBJECTS).map(([subject, script]) => [`t/${subject}.txt`, script]),
    );
    const tests = shop(scripts).tests("t", ...ARGS);
    expect(tests.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(new Set(tests.map(({ file }) => file)).size).toBe(Object.keys(SUBJECTS).length);
  });

  test("has case-sensitive names, with a hint, and no private method is a command", () => {
    expect(failuresOf("Version\nhidden\nadd 1 2 3")).toMatchObject([
      {
        message: 'Unknown command "Version": the facade has none of that name',
        hint: expect.stringContaining('"version", which differs only in letter case'),
      },
      { message: expect.stringMatching(/^Unknown command "hidden"/) },
      { message: 'Unknown command "add" with 3 arguments: the facade has add(int) and add(int, int)' },
    ]);
  });

  test("is one instance for all files, works in the caller's folder, and keeps our way with variables and quit", () => {
    const { cwd, failures } = shop({
      "a.txt": "v=next\nsave\nquit\nmute",
      "b.txt": "expect 2 next\nexpect 1 same ${v}",
    });
    expect(failures("a.txt", "b.txt", ...ARGS)).toEqual([]);
    expect(readFileSync(join(cwd, "data.txt"), "utf8")).toBe("saved");
  });

  test("writes numbers in the locale that it is given, and a failure says so", () => {
    expect(failuresOf("expect 1,50 price", "--locale", "pt-BR")).toEqual([]);
    expect(failuresOf("expect 1,50 price", "--locale", "en-US")).toMatchObject([
      { actual: "1.50", hint: expect.stringContaining("--locale pt-BR") },
    ]);
  });

  test("shows an exception's class, and the top frame that is the student's own", () => {
    const line = FACADE.split("\n").findIndex((text) => text.includes("Integer.parseInt")) + 1;
    const { stdout } = shop({ "a.txt": "parse x" }).run(["a.txt", ...ARGS]);
    expect(stdout).toContain(`java.lang.NumberFormatException at shop.Till.parse(Facade.java:${line})`);
  });

  test("keeps its prints with their command, in each report, and none is taken for a reply", () => {
    const { tests, run } = shop({ "a.txt": "version\nexpect no chatter\nexpect yes chatter" });
    const prints = ['{"id":"x","result":"no"}', "ação {!"];
    expect(tests("a.txt", ...ARGS).map((each) => [each.status, each.prints])).toEqual([
      ["passed", undefined],
      ["failed", prints],
      ["passed", prints],
    ]);
    expect(run(["a.txt", ...ARGS]).stdout).toContain("printed:  ação {!");
    expect(run(["a.txt", ...ARGS, "--reporter", "junit"]).stdout).toMatch(/<system-out>[^<]*ação/);
  });

  test("is called an endless loop, stuck or ended, with the place, and starts afresh for the next file", () => {
    const { failures } = shop({ "1.txt": "spin\nversion", "2.txt": "nap", "3.txt": "leave", "4.txt": "expect 1 next" });
    expect(
      failures("1.txt", "2.txt", "3.txt", "4.txt", ...ARGS, "--timeout", "2").map(({ message }) => message),
    ).toEqual([
      expect.stringMatching(
        /^The facade seems to be in an endless loop: it was still running after 2 s .*, at shop\.Facade\.spin\(Facade\.java:\d+\)$/,
      ),
      "Not run: the facade has stopped",
      expect.stringMatching(/^The facade seems to be stuck: .* at shop\.Facade\.nap/),
      expect.stringMatching(/^The facade exited: it called System\.exit, at shop\.Facade\.leave/),
    ]);
  });

  test("has each missing method reported once, with its count", () => {
    const { stdout } = shop({ "a.txt": "pay 1\nexpect 2 pay 2\nexpectError no pay 3\nadd", "b.txt": "pay 4" }).run([
      "a.txt",
      "b.txt",
      ...ARGS,
    ]);
    expect(stdout.match(/Unknown command "pay"/g)).toHaveLength(1);
    expect(stdout).toContain(
      'The facade lacks these commands:\n  "pay": 4 failed\n  "add" with 0 arguments: 1 failed\n',
    );
  });
});
