import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { ZipFile } from "yazl";
import { BIN, workspace } from "../cli/workspace.js";

/** A zip of these files. One is its content, or `{ content, ...yazl's options }`. */
export function zipOf(files) {
  const zip = new ZipFile();
  for (const [name, file] of Object.entries(files)) {
    const { content, ...options } = file.content === undefined ? { content: file } : file;
    zip.addBuffer(Buffer.from(content), name, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** A zip with a name that yazl would refuse to write, given as bytes, and not marked as UTF-8. */
export async function zipWithRawName(name, content = "") {
  const standIn = "#".repeat(name.length);
  const zip = await zipOf({ [standIn]: content });
  const [local, central] = [zip.indexOf(standIn), zip.lastIndexOf(standIn)];
  for (const at of [local, central]) name.copy(zip, at);
  for (const flags of [local - 24, central - 38]) zip.writeUInt16LE(zip.readUInt16LE(flags) & ~0x800, flags);
  return zip;
}

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

/** Every file below a folder, with its content. */
export function treeOf(folder) {
  const names = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}

/** A teacher's folder, and a way to grade in it with a temporary folder of its own. */
export function course(files) {
  const { cwd } = workspace(files);
  const { cwd: temporary } = workspace();
  const env = { ...process.env, TMPDIR: temporary, NODE_DISABLE_COMPILE_CACHE: "1" };
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const grade = (...args) =>
    spawnSync(process.execPath, [BIN, "grade", ...args], { cwd, env, encoding: "utf8", timeout: 170_000 });
  function marks(...args) {
    const { status, stderr } = grade(...args, "--out", "marks.csv");
    if (status !== 0) throw new Error(stderr);
    return parse(read("marks.csv"), { bom: true, columns: true });
  }
  return { cwd, env, read, grade, marks, leftovers: () => readdirSync(temporary) };
}
