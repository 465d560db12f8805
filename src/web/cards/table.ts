/** Tabulator, as a view of a sheet: it reports each edit, and is then shown the new sheet. */
import {
  EditModule,
  FormatModule,
  FrozenColumnsModule,
  InteractionModule,
  KeybindingsModule,
  ResizeColumnsModule,
  ResizeTableModule,
  SelectRangeModule,
  Tabulator,
  type CellComponent,
  type ColumnDefinition,
  type Options,
  type RowComponent,
} from "tabulator-tables";
import { headingsOf, isAside, linesOf, textOf, type Area, type Sheet } from "./sheet";

Tabulator.registerModule([
  EditModule,
  FormatModule,
  FrozenColumnsModule,
  InteractionModule,
  KeybindingsModule,
  ResizeColumnsModule,
  ResizeTableModule,
  SelectRangeModule,
]);

export interface Mark {
  tone: "bad" | "wary";
  text: string;
  line?: number;
  column?: number;
}

export interface Column {
  caption: string;
  help?: string;
}

export interface View {
  sheet: Sheet;
  columns: readonly Column[];
  marks: readonly Mark[];
  locked: boolean;
}

export interface Listeners {
  edited(row: number, column: number, text: string): void;
  selected(area: Area): void;
  rename(column: number): void;
}

/** The cells are under "c0", "c1" and so on. */
interface Data extends Record<string, string | number | boolean> {
  line: number;
  aside: boolean;
}

/** Beyond this many changed rows, it is quicker to draw them all again. */
const mostUpdates = 30;

/** The last row is a spare one to type in. */
function dataOf(sheet: Sheet, width: number): Data[] {
  const rows = [...sheet.rows, []];
  const lines = linesOf({ ...sheet, rows });
  const data = rows.map((row, index) => {
    const cells: Data = { line: lines[index] ?? 0, aside: isAside(sheet, index) };

    for (let at = 0; at < width; at++) cells[`c${at}`] = textOf(row[at]);
    return cells;
  });

  return data.filter((_, index) => index !== sheet.header);
}

function span(className: string, text: string): HTMLElement {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

function mark(element: HTMLElement, marks: readonly Mark[]): void {
  element.dataset.tone = marks[0]?.tone ?? "";
  element.title = marks.map(({ text }) => text).join("\n");
}

export class Table {
  private readonly tabulator: Tabulator;
  /** Tabulator draws in its own time, so each job waits for the one before. */
  private jobs: Promise<void>;
  private headings: string[] = [];
  private captions: HTMLElement[] = [];
  private typed: string | undefined;

  constructor(
    private readonly element: HTMLElement,
    private view: View,
    private readonly listeners: Listeners,
  ) {
    this.tabulator = new Tabulator(element, this.options());
    this.jobs = new Promise((resolve) => this.tabulator.on("tableBuilt", resolve));
    this.tabulator.on("rangeChanged", () => listeners.selected(this.area()));
    this.tabulator.on("cellEdited", (cell) => {
      const row = Number(cell.getRow().getPosition()) - 1;

      listeners.edited(row, Number(cell.getField().slice(1)), String(cell.getValue()));
    });
  }

  show(view: View): void {
    this.view = view;
    this.jobs = this.jobs.then(() => this.draw());
  }

  select(row: number, column: number): void {
    this.jobs = this.jobs.then(async () => {
      const wanted = this.cellAt(row, column)?.getRow();

      if (wanted && !this.tabulator.getRows("visible").includes(wanted))
        await this.tabulator.scrollToRow(wanted, "center", true);

      // A row that comes into view gets new cells.
      const cell = this.cellAt(row, column);

      if (!cell) return;
      this.tabulator.getRanges()[0]?.setBounds(cell, cell);
      cell.getElement().scrollIntoView({ block: "nearest", inline: "nearest" });
      this.element.querySelector<HTMLElement>(".tabulator-tableholder")?.focus();
    });
  }

  /** All but the spare row. */
  selectAll(): void {
    const first = this.cellAt(0, 0);
    const last = this.cellAt(Math.max(0, this.tabulator.getDataCount() - 2), Infinity);

    if (first && last) this.tabulator.getRanges()[0]?.setBounds(first, last);
  }

  area(): Area {
    const range = this.tabulator.getRanges()[0];

    return {
      top: range?.getTopEdge() ?? 0,
      bottom: range?.getBottomEdge() ?? 0,
      left: Math.max(0, (range?.getLeftEdge() ?? 0) - 1),
      right: Math.max(0, (range?.getRightEdge() ?? 0) - 1),
    };
  }

  /** Opens the cell at the cursor, with this text in the place of its own. */
  edit(typed?: string): void {
    const { top, left } = this.area();

    this.typed = typed;
    this.cellAt(top, left)?.edit();
    this.typed = undefined;
  }

  destroy(): void {
    void this.jobs.then(() => this.tabulator.destroy());
  }

  private cellAt(row: number, column: number): CellComponent | undefined {
    const rows = this.tabulator.getRows();
    const field = `c${Math.min(column, this.headings.length - 1)}`;

    return rows[Math.min(row, rows.length - 1)]?.getCell(field);
  }

  private options(): Options {
    // The last two are newer than the package of types.
    const range = {
      selectableRange: 1,
      selectableRangeColumns: true,
      selectableRangeRows: true,
      selectableRangeAutoFocus: false,
      selectableRangeBlurEditOnNavigate: true,
      selectableRangeCommitEditOnNavigate: true,
    };

    return {
      ...range,
      height: "100%",
      rowHeight: 32,
      editTriggerEvent: "dblclick",
      rowHeader: { field: "line", frozen: true, resizable: false, width: 56 },
      rowFormatter: (row) => this.markRow(row),
      columns: [],
    };
  }

  private column(heading: string, at: number): ColumnDefinition {
    const longest = this.view.sheet.rows.reduce(
      (most, row, index) =>
        isAside(this.view.sheet, index) ? most : Math.max(most, row[at]?.length ?? 0),
      0,
    );

    return {
      field: `c${at}`,
      title: "",
      width: Math.min(320, Math.max(124, 28 + 8 * longest)),
      titleFormatter: (): HTMLElement => {
        const title = span("", "");

        title.append(span("heading", heading || "(no heading)"), this.captions[at] ?? "");
        return title;
      },
      formatter: (cell): HTMLElement => {
        cell.getElement().tabIndex = -1;
        return span("", String(cell.getValue()));
      },
      headerDblClick: () => this.listeners.rename(at),
      editable: () => !this.view.locked,
      editor: (cell, rendered, success, cancel): HTMLElement => {
        const box = this.editor(String(cell.getValue()), success, cancel);

        box.setAttribute("aria-label", heading || "Cell");
        rendered(() => box.focus({ preventScroll: true }));
        return box;
      },
    };
  }

  /** An input would drop a cell's line breaks. */
  private editor(
    old: string,
    success: (text: string) => void,
    cancel: (text: string) => void,
  ): HTMLElement {
    const box = Object.assign(document.createElement("textarea"), { value: this.typed ?? old });
    const finish = (): void => (box.value === old ? cancel(old) : success(box.value));

    box.addEventListener("blur", finish);
    box.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Enter") finish();
      else if (event.key === "Escape") cancel(old);
      else if (event.key !== "Tab") event.stopPropagation();
    });
    return box;
  }

  private markRow(row: RowComponent): void {
    const { line, aside } = row.getData() as Data;
    const marks = this.view.marks.filter((one) => one.line === line);

    row.getElement().classList.toggle("aside", aside);
    row.getCells().forEach((cell, at) => {
      if (!at) cell.getElement().setAttribute("role", "rowheader");
      mark(cell.getElement(), at ? marks.filter((one) => one.column === at - 1) : marks);
    });
  }

  private markColumns(): void {
    const columns = this.tabulator.getColumns().slice(1);

    this.captions.forEach(
      (caption, at) => (caption.textContent = this.view.columns[at]?.caption || "\xa0"),
    );
    columns.forEach((column, at) => {
      const marks = this.view.marks.filter((one) => one.column === at && !one.line);

      mark(column.getElement(), marks);
    });
  }

  private async draw(): Promise<void> {
    const headings = headingsOf(this.view.sheet);
    const data = dataOf(this.view.sheet, headings.length);
    const rows = this.tabulator.getRows();
    const reshaped = JSON.stringify(headings) !== JSON.stringify(this.headings);
    const changed = rows.flatMap((row, at) =>
      JSON.stringify(row.getData()) === JSON.stringify(data[at]) ? [] : [{ row, at }],
    );

    if (
      reshaped ||
      data.length < rows.length ||
      changed.length + data.length - rows.length > mostUpdates
    ) {
      await this.redraw(data, reshaped ? headings : undefined);
    } else {
      for (const { row, at } of changed) await row.update(data[at] ?? {});
      for (const cells of data.slice(rows.length)) await this.tabulator.addRow(cells);
    }
    this.markColumns();
    for (const row of this.tabulator.getRows()) if (row.getElement().firstChild) this.markRow(row);
  }

  private async redraw(data: Data[], headings?: string[]): Promise<void> {
    const { top, left } = this.area();

    if (headings) {
      this.headings = headings;
      this.captions = headings.map(() => span("caption", "\xa0"));
      this.tabulator.setColumns(headings.map((heading, at) => this.column(heading, at)));
    }
    await this.tabulator.replaceData(data);
    this.element.querySelector(".tabulator-header")?.removeAttribute("tabindex");

    const cell = this.cellAt(top, left);

    if (cell) this.tabulator.getRanges()[0]?.setBounds(cell, cell);
  }
}
