import type { Charge, Definition } from "../engine/plugins/definition.js";

type Hook = (game: object, subject: unknown, more: unknown) => unknown;
type Watcher = (rule: string, hook: Hook) => Hook;

/**
 * A copy of a plug-in that plays as it does, and tells when one of its rules makes a difference.
 *
 * @param counter Gives what to call for a rule, which is named by its place in the definition: `amount.rent`.
 */
export function watchedPlugin(plugin: Definition, counter: (rule: string) => () => void): Definition {
  const when =
    (matters: (result: unknown, subject: unknown) => boolean): Watcher =>
    (rule, hook) => {
      const count = counter(rule);
      return (game, subject, more) => {
        const result = hook.call(plugin, game, subject, more);
        if (matters(result, subject)) count();
        return result;
      };
    };
  const always = when(() => true);
  const takingOver = when((result) => result === true);
  const changingSum = when((result, sum) => result !== sum);
  const usingVerbs: Watcher = (rule, hook) => {
    const handler = verbWatcher(counter(rule));
    return (game, subject, more) => hook(new Proxy(game, handler), subject, more);
  };

  const copy: Record<string, unknown> = { ...plugin };
  const watchOne = (field: keyof Definition, watch: Watcher) => {
    if (copy[field]) copy[field] = watch(field, copy[field] as Hook);
  };
  /** @param method Which function of each part to watch, if the parts are not functions themselves. */
  const watchEach = (field: keyof Definition, watch: Watcher, method?: string) => {
    const parts = Object.entries((copy[field] ?? {}) as Record<string, Hook | Record<string, Hook> | undefined>);
    const watched = parts.map(([name, part]) => {
      const rule = `${field}.${name}`;
      if (typeof part === "function") return [name, watch(rule, part)];
      return [name, method && part?.[method] ? { ...part, [method]: watch(rule, part[method].bind(part)) } : part];
    });
    if (copy[field]) copy[field] = Object.fromEntries(watched);
  };

  for (const field of ["throw", "land", "shortfall"] as const) watchOne(field, takingOver);
  for (const field of ["rent", "price"] as const) watchOne(field, changingSum);
  for (const field of ["actions", "decisions", "chances"] as const) watchEach(field, always, "play");
  watchEach("goods", always, "give");
  watchEach("steps", always);
  watchEach("on", usingVerbs);
  watchEach(
    "amount",
    when((result, payment) => Math.round(result as number) !== (payment as Charge).amount),
  );
  watchEach(
    "allow",
    when((verdict) => verdict === false || typeof verdict === "string"),
  );
  return copy as unknown as Definition;
}

/** Most reactions look at an event and do nothing. One has come into play if it uses a verb. */
function verbWatcher(count: () => void): ProxyHandler<object> {
  return {
    get(game, field) {
      const part = (game as Record<PropertyKey, unknown>)[field];
      if (typeof part !== "function") return part;
      return (...given: unknown[]): unknown => {
        if (field !== "rentFor" && field !== "priceFor") count();
        return part.apply(game, given);
      };
    },
  };
}
