import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import "tabulator-tables/dist/css/tabulator.css";
import { gameArguments, type Version } from "../project/project";
import type { Workbench } from "../project/workbench";
import { ask, messageOf, pathOf } from "../rules/describe";
import { useLoad, type Load } from "../rules/useLoad";
import { asCsv, bringFile, bringText, labelOf, type Brought } from "./bring";
import "./cards.css";
import { NameDialog, TabDialog, TextDialog } from "./dialogs";
import { Grid } from "./Grid";
import { columnsOf, marksOf, sheetsOf } from "./marks";
import { Remarks } from "./Remarks";
import { bytesOf, csvOf } from "./sheet";
import { addSheet, freePath, isTab } from "./store";
import type { Mark } from "./table";
import { useSheet } from "./useSheet";

type Question = "paste" | "text" | "sheet" | { file: File; tabs: string[] };

/** What became of a file or a paste. It goes with the next edit. */
interface News {
  tone: "good" | "wary" | "bad";
  lines: string[];
  version: Version;
}

const mostOddities = 8;

function newsOf(what: string, { version, oddities }: Brought): News {
  const more = oddities.length - mostOddities;
  const lines = [what, ...oddities.slice(0, mostOddities)];

  if (more > 0) lines.push(`There are ${more} more such rows.`);
  return { tone: oddities.length ? "wary" : "good", lines, version };
}

function NoSheet({ load, begin }: { load: Load; begin: () => void }): JSX.Element {
  const kinds = load.about?.deck.length;

  return (
    <div class="empty">
      <h2>{kinds ? "The cards are part of the rules" : "This game has no sheet of cards"}</h2>
      <p>
        {kinds
          ? `Copy its ${kinds} kinds of card into a sheet, to edit them in a grid.`
          : "Start one, or drop a CSV file or a workbook here."}
      </p>
      <button class="primary" onClick={begin}>
        {kinds ? "Copy them into a sheet" : "Start a sheet"}
      </button>
    </div>
  );
}

export function Cards({ workbench }: { workbench: Workbench }): JSX.Element {
  const { version } = workbench.project.value;
  const place = workbench.place.value;
  const shown = place.panel === "cards";
  const load = useLoad(version, shown);
  const [chosen, choose] = useState<string>();
  const [target, visit] = useState<Pick<Mark, "line" | "column">>();
  const [question, setQuestion] = useState<Question>();
  const [news, setNews] = useState<News>();
  const [dragging, setDragging] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  const files = load.version ? sheetsOf(version, load) : [];
  const file = files.find((one) => one === chosen) ?? files[0];
  const reading = load.about?.sheets?.find((one) => one.file === file);
  const sound = load.version === version && !load.fault;
  const open = useSheet(workbench, file, sound ? reading?.header_line : undefined);
  const { sheet } = open;
  const marks = useMemo(() => marksOf(file ?? "", load, sheet), [file, load, sheet]);
  const view = useMemo(
    () =>
      sheet && {
        sheet,
        marks,
        columns: columnsOf(file ?? "", load, sheet),
        locked: isTab(file ?? ""),
      },
    [marks],
  );

  // The first sheet may be another once a fault is mended, and the designer stays with this one.
  useEffect(() => choose((earlier) => earlier ?? file), [file]);
  useEffect(() => {
    if (place.panel === "cards" && place.file) choose(place.file);
    visit(place.panel === "cards" && place.line ? { line: place.line } : undefined);
  }, [place]);

  const current = (): Version => workbench.project.peek().version;
  const take = (what: string, job: Promise<Brought | undefined>): void => {
    job.then(
      (brought) => {
        if (!brought) return;
        workbench.edit(brought.version);
        if (brought.file !== pathOf(file ?? "")) choose(brought.file);
        setNews(newsOf(what, brought));
      },
      (error: unknown) => setNews({ tone: "bad", lines: [messageOf(error)], version: current() }),
    );
  };
  const undoing = file && !isTab(file) ? " Undo brings back what it held before." : "";
  const takeText = (text: string): void =>
    take(`The sheet now holds your table.${undoing}`, bringText(current, file, text));
  const takeFile = (dropped: File | undefined, tab?: string): void => {
    if (!dropped) return;
    take(
      `The sheet now holds ${dropped.name}${tab ? `, tab ${tab}` : ""}.${undoing}`,
      bringFile(current, file, dropped, tab).then((brought) => {
        if ("version" in brought) return brought;
        setQuestion({ file: dropped, tabs: brought.tabs });
      }),
    );
  };
  const start = async (label: string, copy: boolean): Promise<Brought> => {
    const args = ["describe", ...gameArguments({ ...version, settings: {} }), "--deck"];
    const csv = copy ? (await ask(args, version.files)).stdout : "name,copies\nfirst card,1\n";
    const path = freePath(current(), label);

    return { version: addSheet(current(), path, bytesOf(csv)), file: path, oddities: [] };
  };
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setDragging(event.type === "dragover");
    if (event.type === "drop") takeFile(event.dataTransfer.files[0]);
  };
  const close = (): void => setQuestion(undefined);

  return (
    <div class="cards" data-dragging={dragging} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <div class="toolbar">
        <div class="sheets" role="group" aria-label="Sheets">
          {files.map((one) => (
            <button
              key={one}
              aria-pressed={one === file}
              onClick={() => workbench.go({ panel: "cards", file: one })}
            >
              {one}
            </button>
          ))}
          {file && version.files.has(version.game) && (
            <button class="quiet" onClick={() => setQuestion("sheet")}>
              Add a sheet
            </button>
          )}
        </div>
        {sheet && !view?.locked && (
          <button class="quiet" onClick={() => setQuestion("text")}>
            Edit as text
          </button>
        )}
        <button onClick={() => setQuestion("paste")}>Paste a table</button>
        <button onClick={() => picker.current?.click()}>Choose a file</button>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".csv,.tsv,.txt,.xlsx,.xlsm,.ods"
          onChange={({ currentTarget }) => {
            takeFile(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
      </div>
      {load.version && !file && (
        <NoSheet
          load={load}
          begin={() => take("The sheet is ready.", start("cards", !!load.about?.deck.length))}
        />
      )}
      {shown && file && view && (
        <Grid
          key={file}
          name={file}
          view={view}
          target={target}
          undo={open.undo}
          redo={open.redo}
          change={open.change}
          replace={takeText}
        />
      )}
      <div class="remarks">
        {news?.version === version && (
          <div class={`notice ${news.tone}`} role={news.tone === "bad" ? "alert" : "status"}>
            <span>{news.lines.join("\n")}</span>
          </div>
        )}
        {open.fault && !marks.length && (
          <div class="notice bad" role="alert">
            <span>{open.fault}</span>
          </div>
        )}
        <Remarks workbench={workbench} load={load} file={file} marks={marks} visit={visit} />
        {view?.locked && (
          <div class="notice">
            <span>
              This is a tab of a workbook. Change it in your spreadsheet and drop it here again, or
              have the game read a copy that you can edit here.
            </span>
            <button
              class="quiet"
              onClick={() =>
                take("The game now reads the copy.", bringText(current, file, asCsv(view.sheet)))
              }
            >
              Edit a copy
            </button>
          </div>
        )}
      </div>
      {(question === "paste" || question === "text") && (
        <TextDialog
          title={question === "paste" ? "Paste a table" : "Edit as text"}
          help={
            question === "paste"
              ? "Copy your cards from a spreadsheet, with their headings, and paste them here."
              : "The sheet as its file has it."
          }
          value={question === "text" && sheet ? csvOf(sheet) : ""}
          accept={takeText}
          close={close}
        />
      )}
      {question === "sheet" && (
        <NameDialog
          title="Add a sheet"
          label="Name"
          help="For more cards, or for a table such as a map's roads."
          value=""
          accept={(name) => take("The sheet is ready.", start(labelOf(name), false))}
          close={close}
        />
      )}
      {typeof question === "object" && (
        <TabDialog
          title={`Which tab of ${question.file.name}?`}
          help={file ? `Its cells take the place of those in ${file}.` : "It becomes a new sheet."}
          tabs={question.tabs}
          value={labelOf(file ?? "cards")}
          accept={(tab) => takeFile(question.file, tab)}
          close={close}
        />
      )}
    </div>
  );
}
