/** Brings a file or a pasted table into a project. */
import type { Version } from "../project/project";
import { withFile } from "../rules/describe";
import { bytesOf, csvOf, put, readSheet, textOf, type Sheet } from "./sheet";
import { addSheet, freePath, storeSheet } from "./store";

/** The engine's limit for a workbook. A larger file is not even read into memory. */
const mostMebibytes = 32;

export interface Brought {
  version: Version;
  /** Where it went, unless that was a tab. */
  file: string;
  oddities: string[];
}

export function labelOf(file: string): string {
  return file.replace(/^.*[/#]/, "").replace(/\.\w+$/, "");
}

async function place(
  version: Version,
  target: string | undefined,
  csv: Uint8Array,
): Promise<Brought> {
  const file = target ?? freePath(version, "cards");
  const next = target ? await storeSheet(version, file, csv) : addSheet(version, file, csv);

  return { version: next, file, oddities: [] };
}

/** For cells from a paste or a workbook, which come with no separator that suits a .csv file. */
export function asCsv(sheet: Sheet): string {
  const texts = sheet.rows.map((row) => row.map((cell) => textOf(cell)));
  // Between commas the engine would read 1,250 as thousands, and not ask what is meant.
  const separator = texts.flat().some((text) => /^-?\d+,\d+$/.test(text)) ? ";" : ",";

  return csvOf(put({ separator, header: -1, rows: texts.map(() => []) }, 0, 0, texts));
}

export async function bringText(
  current: () => Version,
  target: string | undefined,
  text: string,
): Promise<Brought> {
  const bytes = bytesOf(text);
  const { sheet } = await readSheet("the table", new Map([["the table", bytes]]));

  return place(current(), target, sheet.separator === "\t" ? bytesOf(asCsv(sheet)) : bytes);
}

/** A file takes the place of its namesake, or else of the target. Returns a workbook's tabs if one
 * must be chosen. */
export async function bringFile(
  current: () => Version,
  target: string | undefined,
  file: File,
  tab?: string,
): Promise<Brought | { tabs: string[] }> {
  if (!/\.([ct]sv|txt|xls[xm]|ods)$/i.test(file.name))
    throw new Error(
      `${file.name}: this kind of file cannot be read; save it as CSV, .xlsx or .ods`,
    );
  if (file.size > mostMebibytes * 2 ** 20)
    throw new Error(`${file.name}: the file is larger than the limit of ${mostMebibytes} MiB`);

  const bytes = new Uint8Array(await file.arrayBuffer());
  const source = tab === undefined ? file.name : `${file.name}#${tab}`;
  const { tabs, sheet, oddities } = await readSheet(source, new Map([[file.name, bytes]]));
  const version = current();
  const namesake = [...version.files.keys()].find(
    (path) => /\.([ct]sv|xls[xm]|ods)$/i.test(path) && path.split("/").at(-1) === file.name,
  );

  if (namesake && (!tabs.length || target?.startsWith(`${namesake}#`)))
    return { version: withFile(version, namesake, bytes), file: namesake, oddities: [] };
  if (tabs.length > 1) return { tabs };

  const csv = tabs.length || tab !== undefined ? bytesOf(asCsv(sheet)) : bytes;

  return { ...(await place(version, target, csv)), oddities };
}
