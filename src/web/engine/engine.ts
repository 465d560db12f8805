import type { Command, Running } from "./command";

export function start(command: Command): Running {
  throw new Error(`the engine is not built, so it cannot run ${command.args.join(" ")}`);
}
