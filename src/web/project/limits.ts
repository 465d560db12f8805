/** What an import may hold. Each check throws an error that is fit to show. */
import type { Files } from "../engine/command";

export const MOST_MEGABYTES = 200;
export const MOST_FILES = 20_000;
/** A game's own files go to every worker, and into every result. */
const MOST_GAME_MEGABYTES = 40;
const LONGEST_PATH = 400;

/** Someone's text, cut to a length that suits a message. */
export function quoted(text: string): string {
  return `“${text.length > 80 ? `${text.slice(0, 80)}…` : text}”`;
}

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e6).toLocaleString("en")} MB`;
}

export function sizeOf(files: Files): number {
  return [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
}

export function isTooMuch(files: number, bytes: number): boolean {
  return files > MOST_FILES || bytes > MOST_MEGABYTES * 1e6;
}

export function checkAmount(files: number, bytes: number): void {
  if (!isTooMuch(files, bytes)) return;
  const excess =
    files > MOST_FILES
      ? `more than ${MOST_FILES.toLocaleString("en")} files, which is the limit`
      : `${megabytes(bytes)}, and the limit is ${megabytes(MOST_MEGABYTES * 1e6)}`;

  throw new Error(`It holds ${excess}. Import only the rules and their sheets.`);
}

export function checkGameSize(bytes: number): void {
  if (bytes <= MOST_GAME_MEGABYTES * 1e6) return;
  throw new Error(
    `The game's files come to ${megabytes(bytes)}, and the limit is ` +
      `${megabytes(MOST_GAME_MEGABYTES * 1e6)}. Leave out what the rules do not read, such as artwork.`,
  );
}

/** What systems and spreadsheets leave in a folder, and all that is hidden but a stopped training. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.(?!\.?(\/|$)|training(\/|$))|~\$|(__MACOSX|Thumbs\.db|desktop\.ini)(\/|$))/i.test(
    path,
  );
}

/** Each must name a file of its own inside the folder, wherever an export is later unpacked. */
function checkPaths(paths: readonly string[]): void {
  const seen = new Set<string>();
  const twice = (path: string): Error =>
    new Error(`Two things in it are called ${quoted(path)}. Rename one of them.`);

  for (const path of paths) {
    if (/^[a-z]:|\\|(^|\/)\.{0,2}(\/|$)/i.test(path))
      throw new Error(`${quoted(path)} points outside the project's folder. Remove that file.`);
    if (path.length > LONGEST_PATH || /\p{Cc}/u.test(path))
      throw new Error(`${quoted(path)} is too long or too odd for a file's name. Rename it.`);
    if (seen.has(path)) throw twice(path);
    seen.add(path);
  }
  for (const path of paths) {
    for (const { index } of path.matchAll(/\//g)) {
      if (seen.has(path.slice(0, index))) throw twice(path.slice(0, index));
    }
  }
}

/** All that can be told from names and sizes, before any file is read or unpacked. */
export function checkListing(listing: readonly { path: string; size: number }[]): void {
  const total = (some: typeof listing): number => some.reduce((sum, { size }) => sum + size, 0);

  checkAmount(listing.length, total(listing));
  checkGameSize(total(listing.filter(({ path }) => !/(^|\/)results\//.test(path))));
  checkPaths(listing.map(({ path }) => path));
}
