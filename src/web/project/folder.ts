/** A project as the folder that the command reads, and back. */
import type { Files } from "../engine/command";
import { commandLine } from "../results/words";
import { checkGameSize, quoted, sizeOf } from "./limits";
import { MANIFEST, damaged, readManifest, writeManifest } from "./manifest";
import type { Game, Listing } from "./manifest";
import { gameArguments, type Entry, type Project, type Version } from "./project";

type Draft = Omit<Project, "id">;

/** The command does not read the manifest, so whoever gets the zip needs its settings as flags. */
const GUIDE = "evenhand-command.txt";

/** A title as a name that suits any file system and shell. */
export function slug(title: string, otherwise: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [otherwise];

  return Array.from(words.join("-")).slice(0, 40).join("").replace(/-$/, "");
}

/** The folder directly under results/ that a path lies in. */
function resultFolder(path: string): string | undefined {
  return /^results\/[^/]+/.exec(path)?.[0];
}

function gameOf({ game, deck, settings }: Game): Game {
  return { game, ...(deck === undefined ? {} : { deck }), settings };
}

function guide(version: Version): Uint8Array {
  const command = commandLine(["audit", ...gameArguments(version)]);

  return new TextEncoder().encode(
    `To go on in a browser, import this folder or its zip in Evenhand's page.\n` +
      `To audit the game as it stands with the installed command, run here:\n\n${command}\n`,
  );
}

export function toFolder({ title, version, history, lastNumber }: Project): Files {
  const files = new Map(version.files);
  const taken = new Set([...files.keys()].map(resultFolder));
  const results = history.map((entry): Listing => {
    const { number, title, date, commands } = entry;
    const game_files = [...entry.version.files.keys()].filter((path) => !entry.files.has(path));
    let folder = `results/${String(number).padStart(3, "0")}-${slug(title, "result")}`;

    while (taken.has(folder)) folder += "-new";
    for (const [path, bytes] of [...entry.version.files, ...entry.files])
      files.set(`${folder}/${path}`, bytes);
    return { number, title, date, folder, ...gameOf(entry.version), commands, game_files };
  });

  files.set(GUIDE, guide(version));
  files.set(
    MANIFEST,
    writeManifest({ title, ...gameOf(version), last_number: lastNumber, results }),
  );
  return files;
}

function versionOf(game: Game, files: Files, folder: string): Version {
  const builtIn = /^[a-z][a-z0-9]*$/.test(game.game);

  if (!builtIn && !/^[^-].*\.lua$/i.test(game.game)) {
    throw new Error(
      `${quoted(folder + game.game)} cannot be the rules: their name must end in .lua, and not start with a dash.`,
    );
  }
  for (const path of [builtIn ? undefined : game.game, game.deck]) {
    if (path !== undefined && !files.has(path))
      throw damaged(`it names ${quoted(folder + path)}, which is not there`);
  }
  checkGameSize(sizeOf(files));
  return { ...gameOf(game), files };
}

function entryOf(listing: Listing, all: Files): Entry {
  const { number, title, date, commands, folder } = listing;
  const ofGame = new Set(listing.game_files);
  const part = (wanted: boolean): Files =>
    new Map([...all].filter(([path]) => ofGame.has(path) === wanted));
  const version = versionOf(listing, part(true), `${folder}/`);

  return { number, title, date, version, commands, files: part(false) };
}

function fromManifest(bytes: Uint8Array, files: Files): Draft {
  const manifest = readManifest(bytes);
  const folders = new Map<string, Map<string, Uint8Array>>(
    manifest.results.map(({ folder }) => [folder, new Map()]),
  );
  const own = new Map<string, Uint8Array>();

  for (const [path, content] of files) {
    const folder = resultFolder(path) ?? path;
    const inside = folder === path ? undefined : folders.get(folder);

    if (inside) inside.set(path.slice(folder.length + 1), content);
    else if (path !== MANIFEST && path !== GUIDE) own.set(path, content);
  }
  return {
    title: manifest.title,
    version: versionOf(manifest, own, ""),
    // A result whose folder was deleted is forgotten, which is how to make a project smaller.
    history: manifest.results.flatMap((listing) => {
      const inside = folders.get(listing.folder);

      return inside?.size ? [entryOf(listing, inside)] : [];
    }),
    lastNumber: manifest.last_number,
  };
}

function whyNoRules(paths: string[]): string {
  const misnamed = paths.find((path) => /\.lua\.txt$/i.test(path));
  const archive = paths.find((path) => /\.(zip|7z|rar|t?gz|tar)$/i.test(path));

  if (misnamed) return `${quoted(misnamed)} was saved as text. Take the .txt off its name.`;
  if (archive) return `Unpack ${quoted(archive)} first, and import its folder.`;
  return `It has no rules: neither a .lua file nor a ${MANIFEST}. To use a sheet of cards, start from a game below and drop the sheet on its Cards tab.`;
}

/** Of the Lua files nearest to the top, the only one, or the one that `evenhand new` writes. */
function findRules(files: Files): string {
  const depth = (path: string): number => path.split("/").length;
  const scripts = [...files.keys()].filter((path) => /(?<!\.d)\.lua$/i.test(path));
  const least = Math.min(...scripts.map(depth));
  const nearest = scripts.filter((path) => depth(path) === least);
  const usual = nearest.filter((path) => /(^|\/)game\.lua$/i.test(path));
  const [rules, rival] = usual.length > 0 ? usual : nearest;
  const exported = [...files.keys()].find((path) => path.endsWith(`/${MANIFEST}`));

  // To take only its rules would lose its rule switches and its results.
  if (exported !== undefined && depth(exported) <= least)
    throw new Error(`${quoted(exported)} belongs to an exported project. Import its folder alone.`);
  if (rules === undefined) throw new Error(whyNoRules([...files.keys()]));
  if (rival !== undefined) {
    throw new Error(
      `Both ${quoted(rules)} and ${quoted(rival)} could be the rules. Import one game at a time, with its rules named game.lua.`,
    );
  }
  return rules;
}

/** `name` is the title of a folder that gives none. */
export function fromFolder(files: Files, name?: string): Draft {
  const paths = [...files.keys()];
  const [top = ""] = paths[0]?.split("/") ?? [];
  const manifest = files.get(MANIFEST);

  if (paths.length > 0 && paths.every((path) => path.startsWith(`${top}/`))) {
    const inside = [...files].map(([path, bytes]) => [path.slice(top.length + 1), bytes] as const);

    return fromFolder(new Map(inside), top);
  }
  if (manifest) return fromManifest(manifest, files);
  const game = findRules(files);
  const title = name ?? game.replace(/^game\.lua$/i, "My game").replace(/\.lua$/i, "");

  return {
    title,
    version: versionOf({ game, settings: {} }, files, ""),
    history: [],
    lastNumber: 0,
  };
}
