import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const FENCE = /^( *)(`{3,})(\w*)(.*)\n([^]*?)^\1\2$/gm;
const NAMING_COMMENT = /^(?:\/\/|#) ([\w./-]+\.[a-z]+)\n/;
const EXTENSIONS = { ts: "ts", typescript: "ts", tsx: "tsx", js: "js", javascript: "js", jsx: "jsx" };

function blocksOf(page, text, folder) {
  return [...text.matchAll(FENCE)].flatMap(({ 1: indent, 3: language, 4: info, 5: body, index }) => {
    const code = body.replace(new RegExp(`^${indent}`, "gm"), "");
    const line = text.slice(0, index).split("\n").length;
    const name = /\bfile=(\S+)/.exec(info)?.[1] ?? NAMING_COMMENT.exec(code)?.[1];
    const extension = EXTENSIONS[language] === "js" && /\brequire\(/.test(code) ? "cjs" : EXTENSIONS[language];
    if ((!name && !extension) || language === "diff") return [];
    const file = join(folder, name ?? `line-${line}.${extension}`);
    // Blank lines in front make each line of a program the same line of its page.
    const content = extension ? "\n".repeat(line) + code : code;
    return { page, line, folder, file, content, isProgram: Boolean(extension), runs: !/\bno-run\b/.test(info) };
  });
}

/** A temporary project, with this package and its development dependencies installed. */
export function createProject() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "monopoly-accept-docs-")));
  mkdirSync(join(root, "pages/node_modules"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  symlinkSync(resolve("."), join(root, "pages/node_modules/monopoly-accept"), "junction");
  writeFileSync(join(root, "pages/package.json"), '{ "type": "module" }');
  return root;
}

/** Writes the blocks of a page into a folder of their own, and returns those that are programs. */
export function writeSamples(project, page, text) {
  const blocks = blocksOf(page, text, join(project, "pages", page));
  for (const block of blocks) {
    const first = blocks.find(({ file }) => file === block.file);
    if (first !== block) throw new Error(`${page}:${block.line}: the block at line ${first.line} has the same name`);
    mkdirSync(dirname(block.file), { recursive: true });
    writeFileSync(block.file, block.content);
  }
  return blocks.filter(({ isProgram }) => isProgram);
}
