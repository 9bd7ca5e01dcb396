import { useRef, useState } from "preact/hooks";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";

export function Share({ link }: { readonly link: string }) {
  const t = useMessages();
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
        {t.roomLink}
        <input ref={field} readOnly value={link} />
      </label>
      <Button onClick={() => void copy().catch(() => setCopied(false))}>
        <span aria-live="polite">{copied ? t.copied : t.copyLink}</span>
      </Button>
    </div>
  );
}
