import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasJdk } from "../cli/hosted.js";
import { course, treeOf, under, zipOf } from "./support.js";

const SCRIPTS = {
  "tests/us1.txt": `open
    expect 0 getBalance
    deposit 30
    expect 30 getBalance
    expectError "Valor inválido" deposit 0`,
  "tests/us2.txt": `open
    deposit 50
    expect 50 getBalance
    withdraw 20
    expect 30 getBalance
    expectError "Saldo insuficiente" withdraw 31
    expect 30 getBalance`,
  "tests/us3.txt": "expect 30 getBalance",
};

const facade = ({ least = 1, withdraw = "" } = {}) => `package bank;
public class BankFacade {
  private int balance;
  public void open() { balance = 0; }
  public int getBalance() { return balance; }
  public void deposit(int amount) throws Exception {
    if (amount < ${least}) throw new Exception("Valor inválido");
    balance += amount;
  }
  public void withdraw(int amount) throws Exception {
    ${withdraw}
    if (amount > balance) throw new Exception("Saldo insuficiente");
    balance -= amount;
  }
}`;

const PATH = "src/bank/BankFacade.java";
const MAIN = "package bank; import easyaccept.EasyAccept; public class Main {}";

describe.skipIf(!hasJdk)("Java projects (skipped where there is no javac)", () => {
  test("a class of ten", { timeout: 180_000 }, async () => {
    const { cwd, marks, read, leftovers } = course({
      ...SCRIPTS,
      ...under("subs/right", { [PATH]: facade(), "src/bank/Main.java": MAIN, "bin/bank/BankFacade.class": "stale" }),
      [`subs/subtle/${PATH}`]: facade({ least: 0 }),
      [`subs/uncompiled/${PATH}`]: facade({ withdraw: "int missing = 1" }),
      [`subs/looping/${PATH}`]: facade({ withdraw: "while (amount > 0) balance++;" }),
      [`subs/exiting/${PATH}`]: facade({ withdraw: 'System.out.println("Goodbye"); System.exit(0);' }),
      [`subs/flooding/${PATH}`]: facade({ withdraw: 'while (amount > 0) System.out.println("again");' }),
      [`subs/latin/${PATH}`]: Buffer.from(facade(), "latin1"),
      ...under("subs/maven", { "pom.xml": "<project/>", "src/main/java/bank/BankFacade.java": facade() }),
      "subs/zipped.zip": await zipOf({ [`bank/${PATH}`]: facade(), "__MACOSX/bank/src/bank/._BankFacade.java": "" }),
      "subs/faceless/src/bank/Main.java": MAIN,
    });
    const before = treeOf(join(cwd, "subs"));
    const limits = ["--timeout", "3", "--max-output", "10000"];
    const rows = marks("subs/*", "--scripts", "tests", "--facade", "**/*Facade*.java", "--reports", "out", ...limits);

    const row = (submission, mark, passed, scripts, problem = /^$/) => {
      const [us1, us2, us3] = scripts.split(" ");
      const counts = { passed: String(passed), failed: String(8 - passed) };
      const byScript = { "us1.txt": us1, "us2.txt": us2, "us3.txt": us3 };
      return { submission, mark, ...counts, problem: expect.stringMatching(problem), ...byScript };
    };
    expect(rows).toEqual([
      row("exiting", "50", 4, "100 25 0", /^us2\.txt:4: The facade exited: .*BankFacade\.java:11/),
      row("faceless", "0", 0, "0 0 0", /^No file matches \*\*\/\*Facade\*\.java$/),
      row("flooding", "50", 4, "100 25 0", /^us2\.txt:4: The facade printed more than 10,000 characters$/),
      row("latin", "100", 8, "100 100 100"),
      row("looping", "50", 4, "100 25 0", /^us2\.txt:4: .*endless loop/),
      row("maven", "100", 8, "100 100 100"),
      row("right", "100", 8, "100 100 100"),
      row("subtle", "87.5", 7, "66.67 100 100"),
      row("uncompiled", "0", 0, "0 0 0", /does not compile: src\/bank\/BankFacade\.java:11: error: ';' expected$/),
      row("zipped", "100", 8, "100 100 100"),
    ]);
    expect(read("out/uncompiled.html")).toContain("int missing = 1");
    expect(read("out/exiting.html")).toContain("Goodbye");
    expect(treeOf(join(cwd, "subs"))).toEqual(before);
    expect(leftovers()).toEqual([]);
  });

  test("a class is run by its name after --build, within its memory", () => {
    const greedy =
      "java.util.List<int[]> all = new java.util.ArrayList<>(); while (amount > 0) all.add(new int[99999]);";
    const { marks } = course({ ...SCRIPTS, [`a/${PATH}`]: facade({ withdraw: greedy }) });
    const build = ["--build", `mkdir out && javac -encoding UTF-8 -d out ${PATH}`, "--classpath", "out"];
    expect(marks("a", "--scripts", "tests", "--facade", "bank.BankFacade", ...build, "--max-memory", "32")).toEqual([
      expect.objectContaining({ mark: "50", problem: expect.stringContaining("ran out of memory") }),
    ]);
  });
});
