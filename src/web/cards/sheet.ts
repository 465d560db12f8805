/** A sheet as rows of cells. An edit makes another, in which all other cells are as they were. */
import type { Files } from "../engine/command";
import { ask } from "../rules/describe";

/** Its cells are as CSV has them, quotes and all. */
type Row = readonly string[];

export interface Sheet {
  readonly separator: string;
  /** The index of the row of headings, or -1. */
  readonly header: number;
  readonly rows: readonly Row[];
}

/** Rows count as the grid shows them, which is without the headings. The ends are included. */
export interface Area {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface Contents {
  /** Of a workbook whose tab was not named. With several, the sheet is empty. */
  tabs: string[];
  sheet: Sheet;
  /** What a workbook had that CSV cannot show, such as a hidden row. */
  oddities: string[];
}

interface Cells {
  tabs: string[];
  separator: string;
  header_line: number;
  rows: { line: number; cells: string[]; oddity?: string }[];
}

const longestGap = 1000;

function height(row: Row): number {
  return row.join("").split("\n").length;
}

/** The engine does the reading: the encoding, the separator, the header and any workbook. */
export async function readSheet(file: string, files: Files): Promise<Contents> {
  const cells = JSON.parse((await ask(["--cells", "--", file], files)).stdout) as Cells;
  const rows: Row[] = [];
  const oddities: string[] = [];
  let header = -1;
  let next = 1;

  for (const { line, cells: row, oddity } of cells.rows) {
    for (let gap = Math.min(line - next, longestGap); gap > 0; gap--) rows.push([]);
    if (line === cells.header_line) header = rows.length;
    if (oddity && line > cells.header_line) oddities.push(`Row ${line}: ${oddity}`);
    rows.push(row);
    next = line + height(row);
  }
  return { tabs: cells.tabs, sheet: { separator: cells.separator, header, rows }, oddities };
}

export function csvOf(sheet: Sheet): string {
  return sheet.rows.map((row) => `${row.join(sheet.separator)}\n`).join("");
}

/** Without the mark, Excel does not take it for UTF-8. */
export function bytesOf(csv: string): Uint8Array {
  return new TextEncoder().encode(/\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv);
}

export function textOf(cell = ""): string {
  const text = /^ *"(.*)" *$/s.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;

  return text.replace(/^'(?='*[=+\-@])/, "");
}

/** The apostrophe keeps a spreadsheet from taking it for a formula, and the engine drops it. */
function cellOf(text: string, separator: string): string {
  const guarded = /^'*[=+\-@]/.test(text) && !/^[+-][\d.,]*$/.test(text) ? `'${text}` : text;

  return /["\n\r]/.test(text) || text.includes(separator)
    ? `"${guarded.replaceAll('"', '""').replace(/\r\n?/g, "\n")}"`
    : guarded;
}

/** The line of the file on which each row starts. */
export function linesOf(sheet: Sheet): number[] {
  let line = 1;

  return sheet.rows.map((row) => (line += height(row)) - height(row));
}

export function widthOf(sheet: Sheet): number {
  return sheet.rows.reduce((most, row) => Math.max(most, row.length), 1);
}

export function headingsOf(sheet: Sheet): string[] {
  return Array.from({ length: widthOf(sheet) }, (_, at) =>
    textOf(sheet.rows[sheet.header]?.[at]).trim(),
  );
}

/** From a row of the grid to one of the sheet. */
export function indexOf(sheet: Sheet, row: number): number {
  return sheet.header >= 0 && row >= sheet.header ? row + 1 : row;
}

/** A title or a comment. */
export function isAside(sheet: Sheet, index: number): boolean {
  return index < sheet.header || textOf(sheet.rows[index]?.[0]).startsWith("# ");
}

function blank(width: number): string[] {
  return Array<string>(Math.max(0, width)).fill("");
}

function withTexts(sheet: Sheet, row: Row, left: number, texts: readonly string[]): Row {
  const cells = [...row];

  texts.forEach((text, at) => {
    if (text === textOf(cells[left + at])) return;
    cells.push(...blank(left + at - cells.length));
    cells[left + at] = cellOf(text, sheet.separator);
  });
  return cells;
}

/** The sheet grows to hold the block. */
export function put(sheet: Sheet, top: number, left: number, block: readonly Row[]): Sheet {
  const rows = [...sheet.rows];
  const empty = blank(widthOf(sheet));

  block.forEach((texts, down) => {
    const index = indexOf(sheet, top + down);

    if (index >= rows.length && !texts.some(Boolean)) return;
    while (rows.length <= index) rows.push(empty);
    rows[index] = withTexts(sheet, rows[index] ?? [], left, texts);
  });
  return { ...sheet, rows };
}

export function textsIn(sheet: Sheet, area: Area): string[][] {
  return Array.from({ length: area.bottom - area.top + 1 }, (_, down) => {
    const row = sheet.rows[indexOf(sheet, area.top + down)];

    return blank(area.right - area.left + 1).map((_, at) => textOf(row?.[area.left + at]));
  });
}

export function fill(sheet: Sheet, area: Area, text: string): Sheet {
  const block = textsIn(sheet, area).map((texts) => texts.map(() => text));

  return put(sheet, area.top, area.left, block);
}

function spliced<T>(list: readonly T[], at: number, count: number, ...added: T[]): T[] {
  return [...list.slice(0, at), ...added, ...list.slice(at + count)];
}

export function addRow(sheet: Sheet, below: number): Sheet {
  const index = indexOf(sheet, below) + 1;
  const header = sheet.header + Number(index <= sheet.header);

  return { ...sheet, header, rows: spliced(sheet.rows, index, 0, blank(widthOf(sheet))) };
}

export function removeRows(sheet: Sheet, area: Area): Sheet {
  const [first, last] = [indexOf(sheet, area.top), indexOf(sheet, area.bottom)];
  const stays = (index: number): boolean => index < first || index > last || index === sheet.header;
  const gone = Math.max(0, Math.min(sheet.header, last + 1) - first);

  return { ...sheet, header: sheet.header - gone, rows: sheet.rows.filter((_, at) => stays(at)) };
}

/** A sheet without headings gets a row of them. */
export function renameColumn(sheet: Sheet, at: number, heading: string): Sheet {
  if (sheet.header < 0)
    return renameColumn({ ...sheet, header: 0, rows: [[], ...sheet.rows] }, at, heading);

  const headings = withTexts(sheet, sheet.rows[sheet.header] ?? [], at, [heading]);

  return { ...sheet, rows: spliced(sheet.rows, sheet.header, 1, headings) };
}

/** A title or a comment in one cell belongs to no column. */
function inColumns(sheet: Sheet, change: (row: Row) => Row): Sheet {
  const stays = (row: Row, index: number): boolean =>
    isAside(sheet, index) && row.filter(Boolean).length < 2;

  return { ...sheet, rows: sheet.rows.map((row, at) => (stays(row, at) ? row : change(row))) };
}

export function addColumn(sheet: Sheet, at: number, heading: string): Sheet {
  const wider = inColumns(sheet, (row) => (row.length < at ? row : spliced(row, at, 0, "")));

  return renameColumn(wider, at, heading);
}

export function removeColumns(sheet: Sheet, area: Area): Sheet {
  return inColumns(sheet, (row) => spliced(row, area.left, area.right - area.left + 1));
}
