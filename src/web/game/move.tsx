import type { PlayerAction } from "../../index.js";
import { Button, type ButtonProps } from "../parts/button.js";
import { useGame } from "./context.js";

interface Props extends Pick<ButtonProps, "children" | "look" | "label"> {
  readonly action: PlayerAction;
  readonly onAccepted?: () => void;
}

/** A button that makes a move, or says why the engine would refuse it. */
export function Move({ action, onAccepted, ...rest }: Props) {
  const { act, whyNot } = useGame();
  return <Button {...rest} whyNot={whyNot(action)} onClick={() => act(action, onAccepted)} />;
}
