const FORM = /^postgres(?:ql)?:\/\/(?:[^/?#]*@)?((?:\[[^\]@]*\]|[^:/?#@]*)(?::\d+)?(?:\/[^?#@]*)?)(?:\?[^#@]*)?$/;

/** It does not quote the URL, since a password in a malformed one could be anywhere. */
export const NOT_A_DATABASE_URL =
  "must be a URL such as postgres://user:password@host:5432/name, with any / ? # or @ in the password percent-encoded";

export function isDatabaseUrl(text: string): boolean {
  return FORM.test(text);
}

/** A database's URL without its user, password and parameters: all that may be printed of it. */
export function databaseName(url: string): string {
  return `postgres://${FORM.exec(url)?.[1] ?? ""}`;
}
