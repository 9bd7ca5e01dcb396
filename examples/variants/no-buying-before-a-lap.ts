import { defineVariant, type Seat } from "monopoly-accept";

/** Nobody buys, from the bank or at auction, before going once round the board. The memo lists those who have. */
export default defineVariant<readonly Seat[]>({
  rules: "official",
  remember(lapped = [], event) {
    if (event.type !== "moved" || lapped.includes(event.player)) return lapped;
    const reachedGo = event.steps !== null && event.from + event.steps > event.to;
    return reachedGo ? [...lapped, event.player] : lapped;
  },
  allow({ type, player }, _view, lapped = []) {
    const isBuying = type === "buy" || type === "bid";
    return !isBuying || lapped.includes(player) || "Go once round the board before you buy";
  },
});
