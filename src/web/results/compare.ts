/** What differs between two versions, and the commands that measure it. */
import type { Files } from "../engine/command";
import { changedFiles } from "../engine/folder";
import { gameArguments, type Entry, type Version } from "../project/project";
import type { Description } from "../rules/describe";
import { cardsOf, valuesOf, type Settings } from "./documents";
import { DIFF, isOutput, only, OUT, OUT_BEFORE } from "./folder";
import { jobOf, type Job } from "./runner";
import { keyWords, laterSeed, variantFlag } from "./words";

export interface Described {
  version: Version;
  game: Description;
}

function changedPaths({ files: old }: Version, { files: now }: Version): string[] {
  return [...new Map([...changedFiles(old, now), ...changedFiles(now, old)]).keys()];
}

function changedSettings(old: Version, now: Version): string[] {
  return Object.keys({ ...old.settings, ...now.settings }).filter(
    (key) => old.settings[key] !== now.settings[key],
  );
}

export function sameVersion(old: Version, now: Version): boolean {
  return (
    old.game === now.game &&
    old.deck === now.deck &&
    changedSettings(old, now).length === 0 &&
    changedPaths(old, now).length === 0
  );
}

function cardsOnlyIn(one: Described, other: Described): string[] {
  const others = new Set(cardsOf(other.game));

  return cardsOf(one.game).filter((card) => !others.has(card));
}

/** A sentence for each change. */
export function changesBetween(old: Described, now: Described): string[] {
  const before = valuesOf(old.version, old.game);
  const values = [...valuesOf(now.version, now.game)]
    .filter(([key, value]) => (before.get(key) ?? value) !== value)
    .map(([key, value]) => `${keyWords(key)} went from ${before.get(key)} to ${value}.`);

  return [
    ...changedPaths(old.version, now.version).map((path) => `${path} was edited.`),
    ...cardsOnlyIn(now, old).map((card) => `The card ${card} is new.`),
    ...cardsOnlyIn(old, now).map((card) => `The card ${card} is gone.`),
    ...values,
  ];
}

function cardSheet({ version, game }: Described): string | undefined {
  const sheets = game.sheets?.filter((sheet) => sheet.table === null) ?? [];

  return version.deck ?? (sheets.length === 1 ? sheets[0]?.file : undefined);
}

/** The variant that makes today's game of the old one, unless that takes another script. */
export function variantBetween(old: Described, now: Described): Settings | undefined {
  const sheet = cardSheet(now);
  const files = changedPaths(old.version, now.version);
  const values = valuesOf(now.version, now.game);
  const variant: Record<string, string | undefined> = {};

  if (old.version.game !== now.version.game || files.some((path) => path !== sheet)) return;
  // A sheet that stands in for a script's own is read by the columns of that one.
  if (JSON.stringify(old.game.columns) !== JSON.stringify(now.game.columns)) return;
  if (files.length > 0 || old.version.deck !== now.version.deck) variant.deck = sheet;
  for (const key of changedSettings(old.version, now.version))
    variant[key] = now.version.settings[key] ?? values.get(key);
  return Object.values(variant).includes(undefined) ? undefined : (variant as Settings);
}

/** The old version in a folder beside today's. A game.lua takes its name from its folder. */
function movedAside(old: Version, now: Version): Version & { folder: string } {
  let top = "before";

  while ([...now.files.keys()].some((path) => path.split("/")[0] === top)) top += "_";

  const folder = `${top}/game/`;
  const inputs = only(old.files, (path) => !isOutput(path));

  return {
    folder,
    game: old.files.has(old.game) ? folder + old.game : old.game,
    deck: old.deck === undefined ? undefined : folder + old.deck,
    settings: old.settings,
    files: new Map([...inputs].map(([path, bytes]) => [folder + path, bytes])),
  };
}

function paired(
  title: string,
  old: Described,
  now: Version,
  variant: Settings,
  flags: string[],
): Job {
  const aside = movedAside(old.version, now);
  const sheet = "deck" in variant ? cardSheet(old) : undefined;
  const deck = sheet === undefined ? old.version.deck : aside.folder + sheet;
  const files: Files = only(aside.files, (path) => path === deck);
  const args = [...variantFlag("today", variant), ...flags];

  return { ...jobOf(title, "compare", now, args, { ...old.version, deck }), files };
}

/** Two runs of one seed have linked luck, which `diff` must allow for with wider intervals. */
function reseeded(flags: readonly string[]): string[] {
  const at = flags.indexOf("--seed");
  const seed = at < 0 ? "1" : (flags[at + 1] ?? "");

  if (!/^\d+$/.test(seed)) return [...flags];
  return [...flags.toSpliced(at, at < 0 ? 0 : 2), "--seed", laterSeed(seed, 1)];
}

export function comparison(entry: Entry, old: Described, now: Described, flags: string[]): Job {
  const title = `Comparison with result ${entry.number}`;
  const variant = variantBetween(old, now);
  const aside = movedAside(old.version, now.version);
  const commands = [
    ["run", ...gameArguments(aside), ...reseeded(flags), "--out", OUT_BEFORE],
    ["run", ...gameArguments(now.version), ...flags, "--out", OUT],
    DIFF,
  ];

  return variant
    ? paired(title, old, now.version, variant, flags)
    : { title, version: now.version, commands, files: aside.files };
}
