/** The files that a designer chooses or drops, before any is read. */
import { checkAmount, isLitter } from "./limits";

export interface Picked {
  path: string;
  file: File;
}

/** Chromium can open a dropped folder only by its handle if the page is on disk; others lack handles. */
type Item = FileSystemHandle | FileSystemEntry;

interface Dropped extends DataTransferItem {
  getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
}

export function chosenFiles(files: FileList | null): Picked[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncIterable<Item> {
  const reader = folder.createReader();

  for (;;) {
    const some = await new Promise<Item[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );

    if (some.length === 0) return;
    yield* some;
  }
}

async function contents(item: Item): Promise<File | AsyncIterable<Item>> {
  if ("kind" in item) {
    return item instanceof FileSystemFileHandle
      ? item.getFile()
      : (item as FileSystemDirectoryHandle).values();
  }
  return item.isFile
    ? new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject))
    : entriesIn(item as FileSystemDirectoryEntry);
}

async function gather(item: Item, path: string, found: Picked[]): Promise<void> {
  if (isLitter(path)) return;
  const inside = await contents(item);

  if (inside instanceof File) checkAmount(found.push({ path, file: inside }), 0);
  else for await (const each of inside) await gather(each, `${path}/${each.name}`, found);
}

/** Call it during the drop: the browser empties `dropped` afterwards. */
export async function droppedFiles(dropped: DataTransfer): Promise<Picked[]> {
  const items: Dropped[] = [...dropped.items];
  const found: Picked[] = [];

  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory))
    return chosenFiles(dropped.files);
  const tops = items.map(async (item) => item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry());

  for (const top of await Promise.all(tops)) if (top) await gather(top, top.name, found);
  return found;
}
