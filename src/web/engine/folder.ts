/** Folders into a program's file system, which is in memory, and out of it. */
import type { FileSystem } from "built:evenhand";
import type { Files } from "./command";

export function writeFolder(system: FileSystem, folder: string, files: Files): void {
  system.mkdirTree(folder);
  for (const [path, bytes] of files) {
    system.mkdirTree(`${folder}/${path.replace(/[^/]*$/, "")}`);
    system.writeFile(`${folder}/${path}`, bytes);
  }
}

export function readFolder(system: FileSystem, folder: string, within = ""): Files {
  const names = system.readdir(`${folder}/${within}`).filter((name) => !/^\.\.?$/.test(name));

  return new Map(
    names.flatMap((name) => {
      const path = `${folder}/${within}${name}`;

      return system.isDir(system.lstat(path).mode)
        ? [...readFolder(system, folder, `${within}${name}/`)]
        : [[within + name, system.readFile(path)] as const];
    }),
  );
}

export function sameBytes(first: Uint8Array | undefined, second: Uint8Array): boolean {
  if (first === second) return true;
  return first?.length === second.length && first.every((byte, at) => byte === second[at]);
}

/** The files of `now` that `before` lacks, or has otherwise. */
export function changedFiles(before: Files, now: Files): Files {
  return new Map([...now].filter(([path, bytes]) => !sameBytes(before.get(path), bytes)));
}
