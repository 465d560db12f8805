/** The games that a project can start from, as the engine lists and writes them. */
import type { Outcome } from "../engine/command";
import { start } from "../engine/engine";
import type { Version } from "./project";

export interface Starter {
  name: string;
  title: string;
  summary: string;
  /** Only a built-in game has one. */
  credit?: string;
}

export interface Starters {
  genres: Starter[];
  games: Starter[];
}

/** The other built-in games have no cards, and are there to test the agents. */
const OFFERED = ["dogs", "battlefield"];

async function run(...args: string[]): Promise<Outcome> {
  const outcome = await start({ args, files: new Map() }).done;

  if (outcome.status !== 0) throw new Error(outcome.stderr);
  return outcome;
}

export async function listStarters(): Promise<Starters> {
  const { genres, games } = JSON.parse((await run("list", "--json")).stdout) as Starters;

  return { genres, games: games.filter((game) => OFFERED.includes(game.name)) };
}

export async function builtInVersion(game: string): Promise<Version> {
  const cards = new TextEncoder().encode((await run("describe", game, "--deck")).stdout);

  return { game, deck: "cards.csv", settings: {}, files: new Map([["cards.csv", cards]]) };
}

/** Without a genre, the small card game of the tutorial. */
export async function luaVersion(genre?: string): Promise<Version> {
  const folder = "mygame";
  const { files } = await run("new", folder, ...(genre === undefined ? [] : ["--from", genre]));
  const inside = [...files].map(([path, bytes]) => [path.slice(folder.length + 1), bytes] as const);

  return { game: "game.lua", settings: {}, files: new Map(inside) };
}
