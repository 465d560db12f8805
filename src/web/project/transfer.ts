/** Projects from and to the designer's disk. */
import { fromFolder, slug, toFolder } from "./folder";
import { checkAmount, checkListing, isLitter, isTooMuch, sizeOf } from "./limits";
import type { Picked } from "./picked";
import type { Project } from "./project";
import { unzip, zip } from "./zip";

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** From one zip, a folder's files or loose files. Its errors are fit to show. */
export async function readProject(picked: readonly Picked[]): Promise<Omit<Project, "id">> {
  const wanted = picked
    .filter(({ path }) => !isLitter(path))
    .map(({ path, file }) => ({ path: path.normalize(), size: file.size, file }));
  const [first] = wanted;
  const files = new Map<string, Uint8Array>();

  if (first && wanted.length === 1 && /\.zip$/i.test(first.path)) {
    checkAmount(1, first.size);
    return fromFolder(await unzip(await bytesOf(first.file)), first.file.name.slice(0, -4));
  }
  checkListing(wanted);
  for (const { path, file } of wanted) files.set(path, await bytesOf(file));
  return fromFolder(files);
}

export function download(content: Blob, name: string): void {
  const link = document.createElement("a");

  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

/** Hands the browser a zip to download, and says whether an import would take it. */
export async function exportProject(project: Project): Promise<boolean> {
  const files = toFolder(project);
  const packed = await zip(files);

  download(packed, `${slug(project.title, "project")}.zip`);
  return !isTooMuch(files.size, Math.max(sizeOf(files), packed.size));
}
