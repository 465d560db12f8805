// In place of the workbench, for engine.mjs: runs one command, with files as base64.
import { start } from "../../src/web/engine/engine.ts";

const unpack = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const pack = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
/** @returns {[string, any][]} */
const convert = (entries, how) => [...entries].map(([path, content]) => [path, how(content)]);

globalThis.evenhand = async ({ args, files, workers, stopAfter = Infinity }) => {
  const running = start({
    args,
    workers,
    files: new Map(convert(Object.entries(files), unpack)),
    onProgress: ({ played }) => played >= stopAfter && running.stop(),
  });
  const { status, stdout, stderr, ...made } = await running.done;

  return { status, stdout, stderr, files: Object.fromEntries(convert(made.files, pack)) };
};
