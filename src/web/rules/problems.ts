/** What loading and checking a game found, each with its place in the game as it is now. */
import type { Version } from "../project/project";
import { scriptOf, spotOf, type Spot } from "./describe";
import type { Load } from "./useLoad";

export interface Finding {
  kind: string;
  text: string;
  replay?: string;
}

export interface Checked {
  version: Version;
  games: number;
  faults: Finding[];
  notes: Finding[];
}

export interface Problem {
  tone: "bad" | "wary";
  text: string;
  spot?: Spot;
  inScript: boolean;
  /** The command, and the version in which it shows the fault. */
  replay?: { version: Version; line: string };
}

/** Where a line has moved to, unless it was changed. */
function follow(line: number, then: Version, now: Version): number | undefined {
  const [before = [], after = []] = [then, now].map((version) => scriptOf(version)?.split(/\r?\n/));
  const same = after.flatMap((text, at) => (text === before[line - 1] ? [at + 1] : []));

  return same.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0];
}

/** The message has no line, but names the rule. */
function declarationOf({ kind, text }: Finding, version: Version): Spot | undefined {
  const rule = kind === "unread_rule" ? /rules\.(\w+)/.exec(text)?.[1] : undefined;
  const lines = scriptOf(version)?.split("\n") ?? [];
  const at = rule ? lines.findIndex((line) => new RegExp(`\\b${rule}\\s*=`).test(line)) : -1;

  return at < 0 ? undefined : { file: version.game, line: at + 1, text };
}

function problemOf(tone: Problem["tone"], found: Finding, then: Version, now: Version): Problem {
  const spot = spotOf(found.text, then) ?? declarationOf(found, then);
  const inScript = spot?.file === now.game;
  const [first = "", ...rest] = found.text.split("\n");
  // A traceback of one call only repeats the line.
  const more = rest[0] === "traceback:" && rest.length <= 2 ? [] : rest;

  return {
    tone,
    text: [spot?.text ?? first.replace(/^--set: /, ""), ...more].join("\n"),
    spot: inScript && spot.line ? { ...spot, line: follow(spot.line, then, now) } : spot,
    inScript,
    replay: found.replay === undefined ? undefined : { version: then, line: found.replay },
  };
}

/** While the game does not load, nothing else matters. */
export function problemsOf(version: Version, load: Load, checked?: Checked): Problem[] {
  if (load.fault && load.version)
    return [problemOf("bad", { kind: "load", text: load.fault }, load.version, version)];
  if (!checked) return [];
  return [
    ...checked.faults.map((fault) => problemOf("bad", fault, checked.version, version)),
    ...checked.notes.map((note) => problemOf("wary", note, checked.version, version)),
  ];
}
