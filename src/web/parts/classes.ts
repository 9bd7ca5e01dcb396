/** Some class names, and those of `flags` that hold. */
export function classes(names: string, flags: Readonly<Record<string, unknown>>): string {
  return [names, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}
