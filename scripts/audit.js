// `npm audit` of what users install. Any finding fails, but a registry that has no audits to give is only reported.
import { spawnSync } from "node:child_process";

const audit = (flags, stdio) => spawnSync(`npm audit --omit=dev ${flags}`, { shell: true, encoding: "utf8", stdio });

const { status, stdout, stderr } = audit("--json --loglevel=error", "pipe");
if (status === 0) {
  console.log("npm audit found nothing.");
} else if (stderr.includes("audit endpoint returned an error")) {
  console.warn(
    `warning: The dependencies were NOT audited (${JSON.parse(stdout).statusCode ?? "no answer"} from the audit endpoint).`,
  );
} else {
  audit("", "inherit");
  process.exitCode = 1;
}
