/** Command lines as a shell reads them, and settings as the command and a designer do. */
import type { Settings } from "./documents";

function quoted(word: string): string {
  return /^[\w+=.,:/%@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function commandLine(args: readonly string[]): string {
  return ["evenhand", ...args].map(quoted).join(" ");
}

/** The reverse, for a line that the engine wrote. */
export function argumentsOf(line: string): string[] {
  const words = line.match(/(?:'[^']*'|\\.|[^\s'\\])+/g) ?? [];

  return words.slice(1).map((word) => word.replace(/'([^']*)'|\\(.)/g, "$1$2"));
}

export function escaped(text: string): string {
  return text.replace(/[\\,:=]/g, "\\$&");
}

/** Each as KEY=VALUE. */
export function assignments(settings: Settings): string[] {
  return Object.entries(settings).map(([key, value]) => `${escaped(key)}=${escaped(`${value}`)}`);
}

export function variantFlag(name: string, settings: Settings): string[] {
  return ["--variant", `${name}:${assignments(settings).join(",")}`];
}

export function laterSeed(seed: string, steps: number): string {
  return `${BigInt.asUintN(64, BigInt(seed) + BigInt(steps))}`;
}

export function keyWords(key: string): string {
  return key.replace(/^card\.(.*)\.([^.]*)$/, "$1’s $2");
}

export function settingsWords(settings: Settings): string {
  const entries = Object.entries(settings);

  return entries.length > 3
    ? `${entries.length} changes`
    : entries.map(([key, value]) => `${keyWords(key)} ${value}`).join(", ");
}

/** Of today, the time of day. */
export function dateWords(iso: string): string {
  const date = new Date(iso);

  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(undefined, { timeStyle: "short" })
    : date.toLocaleDateString(undefined, { dateStyle: "medium" });
}
