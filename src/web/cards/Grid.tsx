/** The grid with its buttons, keys and clipboard. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { blockOf, clipboardText, mayBeTable } from "./clipboard";
import { NameDialog, TextDialog } from "./dialogs";
import * as sheets from "./sheet";
import type { Area, Sheet } from "./sheet";
import { Table, type Mark, type View } from "./table";

interface Props {
  view: View;
  name: string;
  /** Each new one takes the cursor to its place. */
  target: Pick<Mark, "line" | "column"> | undefined;
  /** Without these, there is nothing to undo or redo. */
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  change: (sheet: Sheet) => void;
  replace: (text: string) => void;
}

type Question = { column: number; adding: boolean } | { pasted: string };

const pageRows = 10;

function pasteInto(sheet: Sheet, area: Area, text: string): Sheet {
  const block = blockOf(text);

  return block.flat().length > 1
    ? sheets.put(sheet, area.top, area.left, block)
    : sheets.fill(sheet, area, block[0]?.[0] ?? "");
}

function isTyping(event: Event): boolean {
  return event.target instanceof Element && !!event.target.closest("input, textarea, dialog");
}

function onKey(event: KeyboardEvent, table: Table, props: Props): void {
  const { sheet } = props.view;
  const area = table.area();
  const command = (event.ctrlKey && !event.altKey) || event.metaKey;
  const key = event.key.toLowerCase();

  if (isTyping(event)) return;
  if (key === "tab") {
    // At the end of a row it leaves the grid, which Tabulator would never let it do.
    if (area.left === (event.shiftKey ? 0 : sheets.widthOf(sheet) - 1)) event.stopPropagation();
    return;
  }
  if (command && key === "z") (event.shiftKey ? props.redo : props.undo)?.();
  else if (command && key === "y") props.redo?.();
  else if (command && key === "a") table.selectAll();
  else if (key === "home") table.select(command ? 0 : area.top, 0);
  else if (key === "end") table.select(command ? Infinity : area.top, Infinity);
  else if (key === "pageup") table.select(Math.max(0, area.top - pageRows), area.left);
  else if (key === "pagedown") table.select(area.top + pageRows, area.left);
  else if (key === "delete" || key === "backspace") props.change(sheets.fill(sheet, area, ""));
  else if (key === "f2" || (key === "enter" && !command)) table.edit();
  else if (!command && /^.$/u.test(event.key)) table.edit(event.key);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** What a screen reader says as the cursor moves. */
function spoken(sheet: Sheet, { top, left }: Area): string {
  const index = sheets.indexOf(sheet, top);
  const text = sheets.textOf(sheet.rows[index]?.[left]) || "empty";

  return `${sheets.headingsOf(sheet)[left] ?? ""}, row ${index + 1}: ${text}`;
}

export function Grid(props: Props): JSX.Element {
  const { view, target } = props;
  const { sheet, locked } = view;
  const element = useRef<HTMLDivElement>(null);
  const table = useRef<Table>(undefined);
  const latest = useRef(props);
  const [area, setArea] = useState<Area>({ top: 0, bottom: 0, left: 0, right: 0 });
  const [question, setQuestion] = useState<Question>();

  latest.current = props;
  useLayoutEffect(() => {
    const host = element.current;

    if (!host) return;

    const made = new Table(host, view, {
      edited: (row, column, text): void =>
        latest.current.change(sheets.put(latest.current.view.sheet, row, column, [[text]])),
      selected: setArea,
      rename: (column): void => {
        if (!latest.current.view.locked) setQuestion({ column, adding: false });
      },
    });
    const leaving = new AbortController();
    const { signal } = leaving;
    const copy = (event: ClipboardEvent): void => {
      const { sheet } = latest.current.view;

      if (isTyping(event) || !host.contains(document.activeElement)) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", clipboardText(sheets.textsIn(sheet, made.area())));
      if (event.type === "cut") latest.current.change(sheets.fill(sheet, made.area(), ""));
    };
    const paste = (event: ClipboardEvent): void => {
      const { sheet } = latest.current.view;
      const pasted = event.clipboardData?.getData("text/plain");

      if (isTyping(event) || !pasted) return;
      event.preventDefault();
      if (mayBeTable(pasted, sheet)) setQuestion({ pasted });
      else latest.current.change(pasteInto(sheet, made.area(), pasted));
    };

    host.addEventListener("keydown", (event) => onKey(event, made, latest.current), true);
    document.addEventListener("copy", copy, { signal });
    document.addEventListener("cut", copy, { signal });
    document.addEventListener("paste", paste, { signal });
    table.current = made;
    return (): void => {
      leaving.abort();
      made.destroy();
    };
  }, []);
  useLayoutEffect(() => table.current?.show(view), [view]);
  useLayoutEffect(() => {
    if (!target) return;

    const index = sheets.linesOf(sheet).indexOf(target.line ?? 0);
    const row = sheet.header >= 0 && index > sheet.header ? index - 1 : Math.max(0, index);

    table.current?.select(row, target.column ?? 0);
  }, [target]);

  /** A button's edit, after which the keys work in the grid again. */
  const apply = (next: Sheet, row = area.top, column = area.left): void => {
    props.change(next);
    table.current?.show({ ...view, sheet: next });
    table.current?.select(row, column);
  };
  const button = (label: string, act: (() => void) | undefined, off = locked): JSX.Element => (
    <button class="quiet" disabled={off} onClick={act}>
      {label}
    </button>
  );
  const help =
    view.columns[area.left]?.help ??
    "Type in a cell, paste from a spreadsheet, or drop a CSV file or a workbook here.";
  const close = (): void => setQuestion(undefined);

  return (
    <div class="sheet card">
      <div class="toolbar">
        {button("Undo", props.undo, !props.undo)}
        {button("Redo", props.redo, !props.redo)}
        <hr />
        {button("Add row", () => apply(sheets.addRow(sheet, area.bottom), area.bottom + 1, 0))}
        {button(area.bottom > area.top ? "Remove rows" : "Remove row", () =>
          apply(sheets.removeRows(sheet, area)),
        )}
        <hr />
        {button("Add column", () => setQuestion({ column: area.right + 1, adding: true }))}
        {button("Rename column", () => setQuestion({ column: area.left, adding: false }))}
        {button(area.right > area.left ? "Remove columns" : "Remove column", () =>
          apply(sheets.removeColumns(sheet, area)),
        )}
      </div>
      <div class="cells">
        <div ref={element} aria-label={props.name} />
      </div>
      <p class="hint">{help}</p>
      <div class="visually-hidden" aria-live="polite">
        {spoken(sheet, area)}
      </div>
      {question && "column" in question && (
        <NameDialog
          title={question.adding ? "Add a column" : "Rename the column"}
          label="Heading"
          help="The rules read a column by its heading: Victory Points is card.victory_points."
          value={question.adding ? "" : (sheets.headingsOf(sheet)[question.column] ?? "")}
          close={close}
          accept={(heading) => {
            const edit = question.adding ? sheets.addColumn : sheets.renameColumn;

            apply(edit(sheet, question.column, heading), area.top, question.column);
          }}
        />
      )}
      {question && "pasted" in question && (
        <TextDialog
          title="Is this the whole table?"
          help="It seems to start with headings."
          value={question.pasted}
          close={close}
          accept={props.replace}
          atCursor={locked ? undefined : (text) => apply(pasteInto(sheet, area, text))}
        />
      )}
    </div>
  );
}
