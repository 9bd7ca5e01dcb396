// Times the built package: `npm run bench`, or `npm run bench -- reduce` for one part.
import { cpus } from "node:os";

const PARTS = [
  "reduce",
  "clones",
  "release",
  "bundle",
  "scripts",
  "java",
  "grade",
  "simulation",
  "plugins",
  "bots",
  "workers",
  "intervals",
  "space-protectors",
  "server",
  "messages",
];

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${PARTS.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const part of asked.length > 0 ? asked : PARTS) {
  console.log(`\n## ${part}\n`);
  await (await import(`./${part}.js`)).default();
}
