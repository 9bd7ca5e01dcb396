import { ScriptError } from "./errors.js";
import { enforce } from "./limits.js";

const SAMPLE = 4096;

/** Without a BOM, UTF-16 shows in its zeros: commands are ASCII, so they fall on one side of each pair of bytes. */
function utf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  let lead = 0;
  bytes.subarray(0, SAMPLE).forEach((byte, index) => {
    if (byte === 0) lead += index % 2 === 0 ? 1 : -1;
  });
  if (Math.abs(lead) <= Math.min(bytes.length, SAMPLE) / 16) return undefined;
  return lead > 0 ? "utf-16be" : "utf-16le";
}

function decode(bytes: Uint8Array): string {
  const wide = utf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const bom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses the euro sign and curly quotes.
    return new TextDecoder("windows-1252").decode(bytes.subarray(bom ? 3 : 0), { stream: true });
  }
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  const odd = sample.match(/(?![\t-\r])[\p{Cc}\ufffd]/gu)?.length ?? 0;
  return text.includes("\0") || sample.startsWith("%PDF-") || odd > 4 + sample.length / 10;
}

/** A file's text, from UTF-8, UTF-16 or Windows-1252, with or without a BOM. Throws `ScriptError` for a binary file. */
export function decodeScript(bytes: Uint8Array): string {
  enforce("fileBytes", bytes.length);
  const text = decode(bytes);
  if (isBinary(text)) throw new ScriptError("This is a binary file, not text. Save it as plain text");
  // DOS editors and `copy` end a file with Ctrl-Z.
  return text.endsWith("\x1a") ? text.slice(0, -1) : text;
}
