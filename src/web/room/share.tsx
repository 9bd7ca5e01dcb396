import { useRef, useState } from "preact/hooks";
import type { Room } from "../../table/index.js";
import { Button } from "../parts/button.js";
import { useRoomWords } from "./words/index.js";

const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The link for friends. */
export function Share({ link }: { readonly link: string }) {
  const words = useRoomWords();
  return (
    <>
      <LinkField link={link} label={words.roomLink} action={words.copyLink} />
      {THIS_MACHINE.test(new URL(link).hostname) && <p class="notice">{words.localLink}</p>}
    </>
  );
}

/** The link that opens your own seat. The key is in the fragment, which a browser sends to no server. */
export function PrivateLink({ room: { link, key } }: { readonly room: Room }) {
  const words = useRoomWords();
  if (key === null) return null;
  return (
    <details>
      <summary>{words.moveSeat}</summary>
      <div class="stack">
        <p class="notice">{words.privateWarning}</p>
        <LinkField link={`${link}#${key}`} label={words.privateLink} action={words.copyPrivateLink} />
      </div>
    </details>
  );
}

function LinkField({ link, label, action }: Readonly<Record<"link" | "label" | "action", string>>) {
  const words = useRoomWords();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  async function copy() {
    field.current?.select();
    if (isSecureContext) await navigator.clipboard.writeText(link);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP on a home network has no other way.
    setCopied(isSecureContext || document.execCommand("copy"));
  }
  return (
    <div class="inline">
      <label>
        {label}
        <input ref={field} readOnly value={link} />
      </label>
      <Button onClick={() => void copy().catch(() => setCopied(false))}>
        <span aria-live="polite">{copied ? words.copied : action}</span>
      </Button>
    </div>
  );
}
