import { extname } from "node:path";

/** Each format that a subcommand writes, and the extensions that stand for it. */
const EXTENSIONS = {
  "plain text": [],
  "JUnit XML": [".xml"],
  JSON: [".json"],
  CSV: [".csv"],
  HTML: [".html", ".htm"],
  "a script": [".easy"],
};

export type FileFormat = keyof typeof EXTENSIONS;

/** Every one of our formats is text, and a number or a date at the end of a name promises nothing. */
const NEUTRAL = /^(\.(txt|text|log|out|tmp|\d.*)?)?$/i;

export function hasExtensionOf(path: string, format: FileFormat): boolean {
  return EXTENSIONS[format].some((extension) => extension === extname(path).toLowerCase());
}

/** What to tell the user, if the file's extension promises another format than it gets. */
export function formatWarning(path: string, format: FileFormat): string | undefined {
  if (NEUTRAL.test(extname(path)) || hasExtensionOf(path, format)) return undefined;
  return `${path} is written as ${format}, not as ${extname(path)}`;
}
