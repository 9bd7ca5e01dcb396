import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface ButtonProps {
  readonly children: ComponentChildren;
  readonly onClick?: () => void;
  readonly look?: "primary" | "danger" | "quiet";
  /** Why it cannot be pressed. */
  readonly whyNot?: string | undefined;
  /** Shows the reason only under the pointer or the focus, where there is no room for it. */
  readonly terse?: boolean;
  readonly label?: string;
  readonly submits?: boolean;
}

/** A disabled button stays within reach of the keyboard, so that everyone can learn why it is disabled. */
export function Button({ children, onClick, look, whyNot, terse, label, submits }: ButtonProps) {
  const id = useId();
  return (
    <span class="control">
      <button
        type={submits ? "submit" : "button"}
        class={`button ${look ?? ""}`}
        aria-label={label}
        aria-disabled={whyNot ? true : undefined}
        aria-describedby={whyNot ? id : undefined}
        onClick={(event) => {
          if (whyNot) event.preventDefault();
          else onClick?.();
        }}
      >
        {children}
      </button>
      {whyNot && (
        <small id={id} class={terse ? "why tip" : "why"}>
          {whyNot}
        </small>
      )}
    </span>
  );
}
