import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useMessages } from "../messages/index.js";
import { classes } from "./classes.js";
import { Icon } from "./icon.js";
import { ignoreHeldKey, useSettling } from "./use-settling.js";

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
  readonly narrow?: boolean;
  /** Its buttons take no press just now. */
  readonly settling?: boolean;
}

/** The browser's own dialog, which holds the focus, closes on Escape, and hands the focus back. */
export function Modal({ title, onClose, children, narrow, settling }: Props) {
  const t = useMessages();
  const id = useId();
  const isNew = useSettling();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={classes("modal", { narrow, settling: isNew || settling })}
      aria-labelledby={id}
      onCancel={onClose}
      onKeyDown={ignoreHeldKey}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" class="button quiet" aria-label={t.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </dialog>
  );
}
