import { useEffect, useRef, useState } from "preact/hooks";
import type { Workbench } from "../project/workbench";
import { messageOf, pathOf, withFile } from "../rules/describe";
import { bytesOf, csvOf, linesOf, readSheet, type Sheet } from "./sheet";
import { isTab } from "./store";

const mostUndone = 100;

interface Past {
  before: Uint8Array[];
  now: Uint8Array;
  after: Uint8Array[];
}

export interface OpenSheet {
  /** Until new contents have been read, the old. */
  sheet?: Sheet;
  /** Why it cannot be parted into cells. */
  fault?: string;
  undo?: () => void;
  redo?: () => void;
  change: (sheet: Sheet) => void;
}

type Reading = Pick<OpenSheet, "sheet" | "fault">;

/** By a file's bytes, and then by the sheet's name, since a workbook has several. */
const readings = new WeakMap<Uint8Array, Map<string, Reading>>();

function remember(bytes: Uint8Array, file: string, reading: Reading): void {
  readings.set(bytes, (readings.get(bytes) ?? new Map<string, Reading>()).set(file, reading));
}

/** Any change of the bytes can be undone, whoever made it. */
function follow(pasts: Map<string, Past>, file: string, now: Uint8Array): Past {
  const past = pasts.get(file) ?? { before: [], now, after: [] };
  const next =
    past.now === now
      ? past
      : { before: [...past.before, past.now].slice(-mostUndone), now, after: [] };

  pasts.set(file, next);
  return next;
}

/** `headerLine` is where the game finds the headings, if it has read these very contents. */
export function useSheet(workbench: Workbench, file?: string, headerLine?: number): OpenSheet {
  const { files } = workbench.project.value.version;
  const bytes = file === undefined ? undefined : files.get(pathOf(file));
  const pasts = useRef(new Map<string, Past>()).current;
  const shown = useRef<Reading & { file?: string }>({});
  const [, refresh] = useState({});

  useEffect(() => {
    if (file === undefined || !bytes || readings.get(bytes)?.has(file)) return;
    void readSheet(file, files)
      .then(
        ({ sheet, tabs }) =>
          tabs.length > 1 ? { fault: `it has the tabs ${tabs.join(", ")}` } : { sheet },
        (error: unknown) => ({ fault: messageOf(error) }),
      )
      .then((reading) => {
        remember(bytes, file, reading);
        refresh({});
      });
  }, [bytes, file]);
  if (file === undefined || !bytes) return { change: () => undefined };

  const read = readings.get(bytes)?.get(file);
  const past = follow(pasts, file, bytes);
  const write = (content: Uint8Array): void =>
    workbench.edit(withFile(workbench.project.peek().version, pathOf(file), content));
  const step = (from: Uint8Array[], to: Uint8Array[]): (() => void) | undefined => {
    const content = from.at(-1);

    return (
      content &&
      ((): void => {
        to.push(past.now);
        from.pop();
        write((past.now = content));
      })
    );
  };

  if (read?.sheet && headerLine) {
    const header = linesOf(read.sheet).indexOf(headerLine);

    if (header !== read.sheet.header) read.sheet = { ...read.sheet, header };
  }
  if (read || shown.current.file !== file) shown.current = { ...read, file };
  return {
    ...shown.current,
    undo: step(past.before, past.after),
    redo: step(past.after, past.before),
    change: (sheet): void => {
      const csv = csvOf(sheet);

      if (!read?.sheet || isTab(file) || csv === csvOf(read.sheet)) return;

      const content = bytesOf(csv);

      remember(content, file, { sheet });
      write(content);
    },
  };
}
