// Grades 10 and 100 zipped Java projects, with reports, and compares the time and the grader's own peak of memory.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { BIN, measure, RUNS } from "./scripts.js";

const SIZES = [10, 100];

// The executable tells on standard error what it wrote, and `measure` reads only a number there.
const REPORT_PEAK = `console.error = () => {};
process.on("exit", () => require("fs").writeSync(2, String(process.resourceUsage().maxRSS)));`;

const SCRIPT = `open
expect 30 deposit amount=30
expectError "The amount must be positive" deposit amount=0
expect 30 getBalance
`.repeat(250);

/** No two are the same, and every other one accepts a deposit of 0. */
const facadeOf = (number) => `package bank;
public class Facade {
  private static final int NUMBER = ${number};
  private int balance;
  public void open() { balance = 0; }
  public int getBalance() { return balance; }
  public int deposit(int amount) throws Exception {
    System.out.println("Depositing " + amount);
    if (amount < NUMBER % 2) throw new Exception("The amount must be positive");
    return balance += amount;
  }
}`;

function zipped(source) {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(source), "project/src/bank/Facade.java");
  zip.end();
  return buffer(zip.outputStream);
}

export default async function grade() {
  const folder = mkdtempSync(join(tmpdir(), "monopoly-accept-bench-"));
  const at = (name) => join(folder, name);
  const grading = (size) => [
    ...[process.execPath, "--require", at("peak.cjs"), BIN, "grade", at(`class-${size}`)],
    ...["--scripts", at("us1.txt"), "--facade", "**/Facade.java", "--out", at(`${size}.csv`), "--reports", at("pages")],
  ];
  try {
    writeFileSync(at("peak.cjs"), REPORT_PEAK);
    writeFileSync(at("us1.txt"), SCRIPT);
    for (const size of SIZES) {
      mkdirSync(at(`class-${size}`));
      for (let number = 0; number < size; number++) {
        writeFileSync(at(`class-${size}/${number}.zip`), await zipped(facadeOf(number)));
      }
    }
    // This compiles the Java host, which happens once on a machine.
    measure([grading(SIZES[0])], 1);
    const results = measure(SIZES.map(grading), Math.min(RUNS, 3));
    console.log("| Submissions, of 1,000 commands each | s | Times the first | Peak MB |\n|--:|--:|--:|--:|");
    for (const [index, size] of SIZES.entries()) {
      const marked = readFileSync(at(`${size}.csv`), "utf8").match(/^\d+,(100,750,0|66\.67,500,250),,/gm);
      if (marked?.length !== size) throw new Error(`Not all of the ${size} submissions got the mark that they should`);
      const { milliseconds, megabytes } = results[index];
      const ratio = (milliseconds / results[0].milliseconds).toFixed(1);
      console.log(`| ${size} | ${(milliseconds / 1000).toFixed(1)} | ${ratio} | ${Math.round(megabytes)} |`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
