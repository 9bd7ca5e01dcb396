// In the page's build this stands in for variants/shipped.ts, so that a plain game loads no edition and no plug-in.
import type * as Shipped from "../../variants/shipped.js";

export let SHIPPED: typeof Shipped.SHIPPED = [];
export let EDITIONS = new Proxy({} as typeof Shipped.EDITIONS, {
  get() {
    throw new Error("The editions have not been loaded.");
  },
});

export const hasVariants = () => SHIPPED.length > 0;

export async function loadVariants(): Promise<void> {
  ({ SHIPPED, EDITIONS } = await import("../../variants/shipped.js"));
}

/** For opening a game whose rules are not known until then. Those that name a plug-in are refused at first. */
export async function withVariantsIfNeeded<Opened>(open: () => Opened | Promise<Opened>): Promise<Opened> {
  const hadThem = hasVariants();
  try {
    return await open();
  } catch (error) {
    const mayNeedThem = error instanceof Error && error.message.includes("plugins");
    if (hadThem || !mayNeedThem) throw error;
    await loadVariants();
    return open();
  }
}
