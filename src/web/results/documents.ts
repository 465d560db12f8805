/** The parts of the command's JSON documents that this panel reads. */
import type { Version } from "../project/project";
import { ask, type Description, type Scalar } from "../rules/describe";

export type Settings = Readonly<Record<string, Scalar>>;

export interface Listing {
  agents: { name: string; summary: string }[];
}

export interface Cell {
  name: string;
  players: number;
  agents: string[];
  games: number;
  settings?: Settings;
  notable?: { kind: string; command: string }[];
}

export interface Finding {
  topic: string;
  severity: "info" | "low" | "medium" | "high";
  headline?: string;
  text: string;
  players: number | null;
  remedy?: { settings: Settings; text: string; figure: string; after: { n: number | null } } | null;
}

export interface Result {
  study: string;
  seed: string;
  cells: Cell[];
  effort?: string;
  trust?: { agent: string };
  findings?: Finding[];
  best?: { changes: Settings; standing: string } | null;
}

export async function list(): Promise<Listing> {
  return JSON.parse((await ask(["list", "--json"], new Map())).stdout) as Listing;
}

export function cardsOf(game: Description): string[] {
  return game.deck.map((row) => String(row.card));
}

/** Every key of --set, with the value that it has in a version. */
export function valuesOf(version: Version, game: Description): Map<string, string> {
  const values = new Map([["players", version.settings.players ?? String(game.usual_players)]]);

  for (const rule of game.rules) values.set(rule.name, String(rule.value));
  for (const row of game.deck)
    for (const { name } of game.columns)
      values.set(`card.${row.card}.${name}`, String(row[name] ?? ""));
  return values;
}
