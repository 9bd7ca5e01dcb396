import { useRef } from "preact/hooks";
import type { GameRecord, MonopolyGame } from "../../index.js";
import { loadVariants } from "../on-demand/shipped.js";
import { Button } from "./button.js";

interface Props {
  readonly label: string;
  readonly onText: (text: string, name: string) => Promise<void>;
  readonly onError: (error: unknown) => void;
}

/** Windows PowerShell and Notepad can write UTF-16, which they mark at the start. */
function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}

export function FileButton({ label, onText, onError }: Props) {
  const ref = useRef<HTMLInputElement>(null);
  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = "";
    if (file) await onText(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
  }
  return (
    <>
      <Button onClick={() => ref.current?.click()}>{label}</Button>
      <input ref={ref} type="file" hidden onChange={(event) => void read(event.currentTarget).catch(onError)} />
    </>
  );
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadScript(name: string, record: GameRecord, game: MonopolyGame): Promise<void> {
  // A script names the edition that its rules are closest to.
  const [{ toScript }] = await Promise.all([import("../on-demand/scripts.js"), loadVariants()]);
  download(name, toScript(record, game));
}
