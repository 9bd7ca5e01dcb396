import { type FileFormat, formatWarning } from "../report/file-format.js";
import { withBaseFiles } from "../variants/node/rules-file.js";
import { isSameFile } from "../script/node/files.js";
import { UsageError } from "../script/node/usage-error.js";
import { warn } from "./output.js";

/** Before the work starts, refuses to write over one of its inputs, and warns of an extension that misleads. */
export function checkOutFile(
  flag: string,
  path: string,
  format: FileFormat,
  inputs: readonly (string | undefined)[],
): void {
  const read = inputs.flatMap((input) => (input ? withBaseFiles(input) : []));
  if (read.some((input) => isSameFile(input, path))) throw new UsageError(`${flag} would overwrite ${path}`);
  const warning = formatWarning(path, format);
  if (warning) warn(warning);
}
