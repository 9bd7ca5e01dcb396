import { presets, type Rules } from "../../index.js";
import { RULES_NAMES, SUMS, SWITCHES } from "../home/rules-choice.js";

type Name = (typeof RULES_NAMES)[number];

const COMMON = [...SUMS, ...SWITCHES];

/** What a host chose on the start page. A server tells only the rules that came of it. */
export interface RulesOrigin {
  /** Left out if the rules are not a preset or an edition with house rules. */
  readonly name?: Name;
  /** The house rules that differ from it, or else all of them. */
  readonly changed: readonly (typeof COMMON)[number][];
  /** The ids of the plug-ins that it lacks. */
  readonly added: readonly string[];
}

/** The same text for equal data, whatever the order of its fields. */
function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );
}

/** All that "House rules" cannot change. */
function coreOf(rules: Rules): string {
  return canonical({
    ...rules,
    plugins: undefined,
    ...Object.fromEntries(COMMON.map((option) => [option, undefined])),
  });
}

const idsOf = ({ plugins = [] }: Rules) => plugins.map(({ id }) => id);

/** The preset, or the one of these editions, that is fewest house rules away. */
export function originOf(rules: Rules, editions: Partial<Record<Name, Rules>> = {}): RulesOrigin {
  const known: Partial<Record<Name, Rules>> = { ...presets, ...editions };
  const core = coreOf(rules);
  const plugins = idsOf(rules);
  const fits = RULES_NAMES.flatMap((name) => {
    const base = known[name];
    if (!base || coreOf(base) !== core || idsOf(base).some((id) => !plugins.includes(id))) return [];
    const added = plugins.filter((id) => !idsOf(base).includes(id));
    return [{ name, changed: COMMON.filter((option) => base[option] !== rules[option]), added }];
  });
  return fits.sort((one, other) => one.changed.length - other.changed.length)[0] ?? { changed: COMMON, added: plugins };
}
