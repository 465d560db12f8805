/** Puts a sheet's new contents where its game will read them. */
import type { Version } from "../project/project";
import { describe, pathOf, scriptOf, withFile, type Description } from "../rules/describe";

/** A path beside the script that no file has. */
export function freePath(version: Version, label: string): string {
  const folder = version.game.replace(/[^/]*$/, "");
  const stem = label.replace(/[^\p{L}\p{N} _-]/gu, "").replace(/^[ -]+/, "") || "cards";

  for (let number = 1; ; number++) {
    const path = `${folder}${stem}${number > 1 ? `-${number}` : ""}.csv`;

    if (!version.files.has(path)) return path;
  }
}

/** As the script would name it. */
export function nameInScript(version: Version, path: string): string {
  return path.slice(version.game.lastIndexOf("/") + 1);
}

export function isTab(sheet: string): boolean {
  return pathOf(sheet) !== sheet;
}

/** The same rules and cards, wherever they are written. */
export function sameGame(one: Description, other: Description): boolean {
  const [first, second] = [one, other].map((about) =>
    JSON.stringify({ ...about, sheets: undefined, columns: undefined }),
  );

  return first === second;
}

function pattern(text: string): string {
  return text.replace(/[^\w\s]/g, "\\$&");
}

/** Changes each of the ways in which a script can name a tab. */
function renamed(script: string, book: string, tab: string, file: string): string {
  const named = `["']${pattern(book)}["']`;
  const chosen = `([^{}]*?),\\s*tab\\s*=\\s*["']${pattern(tab)}["']`;
  const exact = script
    .replace(new RegExp(`["']${pattern(`${book}#${tab}`)}["']`, "gi"), `"${file}"`)
    .replace(new RegExp(named + chosen, "gi"), `"${file}"$1`);

  return exact === script
    ? script.replace(new RegExp(`${named}(?!\\s*,\\s*tab\\b)`, "g"), `"${file}"`)
    : exact;
}

/** We write no workbook, so a tab gives way to a CSV file, and the workbook stays as it is. */
async function replaceTab(
  version: Version,
  sheet: string,
  csv: Uint8Array | string,
): Promise<Version> {
  const book = pathOf(sheet);
  const tab = sheet.slice(book.length + 1);
  const path = freePath(version, tab);
  const script = scriptOf(version);
  const added = withFile(version, path, csv);

  if (script === undefined || pathOf(version.deck ?? "") === book) return { ...added, deck: path };

  const file = nameInScript(version, path);
  const edited = renamed(script, nameInScript(version, book), tab, file);
  const next = withFile(added, version.game, edited);
  const about = await describe(next).catch(() => undefined);

  if (edited === script || about?.sheets?.some((read) => read.file === sheet))
    throw new Error(
      `the rules name ${sheet} in a way that cannot be changed from here; ` +
        "save the tab as CSV, and name that file in the rules",
    );
  return next;
}

export async function storeSheet(
  version: Version,
  sheet: string,
  csv: Uint8Array | string,
): Promise<Version> {
  return isTab(sheet) ? replaceTab(version, sheet, csv) : withFile(version, sheet, csv);
}

/** A built-in game reads it at once, and a script once it names it. */
export function addSheet(version: Version, path: string, csv: Uint8Array | string): Version {
  const next = withFile(version, path, csv);

  return version.files.has(version.game) ? next : { ...next, deck: path };
}
