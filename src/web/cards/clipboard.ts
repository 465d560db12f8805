/** Cells as spreadsheets copy and paste them. */
import Papa from "papaparse";
import { headingsOf, type Sheet } from "./sheet";

function parse(text: string, delimiter: string): string[][] {
  const trimmed = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const { data, errors } = Papa.parse<string[]>(trimmed, { delimiter });

  // Some spreadsheets leave a cell that starts with a quotation mark as it is.
  return errors.some((error) => error.type === "Quotes")
    ? trimmed.split("\n").map((line) => line.split(delimiter || "\t"))
    : data;
}

export function blockOf(text: string): string[][] {
  return parse(text, "\t");
}

export function clipboardText(block: string[][]): string {
  return Papa.unparse(block, { delimiter: "\t", newline: "\n" });
}

/** Whether to ask if it is a whole table: it has one of our headings, or words above numbers. */
export function mayBeTable(text: string, sheet: Sheet): boolean {
  const rows = parse(text, text.includes("\t") ? "\t" : "");
  const [first = [], second = []] = rows.filter((row) => row.filter(Boolean).length > 1);
  const headings = headingsOf(sheet).map((heading) => heading.toLowerCase());
  const hasNumber = (row: string[]): boolean => row.some((cell) => /^-?\d/.test(cell));

  return (
    second.length > 0 &&
    (first.some((cell) => cell && headings.includes(cell.trim().toLowerCase())) ||
      (!hasNumber(first) && hasNumber(second)))
  );
}
