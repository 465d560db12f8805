/**
 * Folders to and from zips. The directory is read here, since fflate's readers check no sums and
 * do not stop at a file's stated size.
 */
import { Inflate, Zip, ZipDeflate } from "fflate";
import type { Files } from "../engine/command";
import { checkAmount, checkListing, isLitter, quoted } from "./limits";

const END = 0x06054b50;
const LISTING = 0x02014b50;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_FIELD = 1;
const ELSEWHERE = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
/** It unpacks to 17 MB at the most. */
const PIECE = 16_384;
const CURE = "Unpack it yourself and import the folder, or export the project again.";

interface Member {
  path: string;
  method: number;
  encrypted: boolean;
  checksum: number;
  size: number;
  packed: Uint8Array;
}

let lastPause = 0;

/** Lets the page draw and answer during long work. */
async function pause(): Promise<void> {
  if (performance.now() - lastPause < 100) return;
  await new Promise((resume) => setTimeout(resume));
  lastPause = performance.now();
}

export async function zip(files: Files): Promise<Blob> {
  const pieces: BlobPart[] = [];
  const archive = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece.slice());
  });

  for (const [path, bytes] of files) {
    const member = new ZipDeflate(path);

    archive.add(member);
    member.push(bytes, true);
    await pause();
  }
  archive.end();
  return new Blob(pieces, { type: "application/zip" });
}

/** The upper half of code page 437, as far as it has letters. */
const DOS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";

/** Windows writes names in the code page of DOS, and macOS writes accents apart from their letters. */
function nameOf(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  const ofDos = (byte: number): string =>
    byte < 128 ? String.fromCharCode(byte) : (DOS_LETTERS[byte - 128] ?? "_");

  return name.includes("\ufffd") ? Array.from(bytes, ofDos).join("") : name.normalize();
}

/** The three numbers of the listing at `at` that zip64 moves to an extra field, as cloud drives do. */
function extents(view: DataView, at: number): number[] {
  let extra = at + 46 + view.getUint16(at + 28, true);
  const after = extra + view.getUint16(at + 30, true);

  while (extra < after && view.getUint16(extra, true) !== ZIP64_FIELD)
    extra += 4 + view.getUint16(extra + 2, true);
  let next = extra + 4;

  return [24, 20, 42].map((field) => {
    const narrow = view.getUint32(at + field, true);

    if (narrow !== ELSEWHERE) return narrow;
    if (extra >= after) throw new RangeError();
    next += 8;
    return Number(view.getBigUint64(next - 8, true));
  });
}

/** It throws a RangeError where the directory is not as the zip format has it. */
function members(bytes: Uint8Array): Member[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const found: Member[] = [];
  let end = bytes.length - 22;

  while (long(end) !== END && bytes.length - end < 22 + 0xffff) end--;
  if (long(end) !== END) throw new RangeError();
  const wideEnd = end >= 20 && long(end - 20) === ZIP64_LOCATOR ? long(end - 12) : undefined;
  const count = wideEnd === undefined ? short(end + 10) : long(wideEnd + 32);
  let at = long(wideEnd === undefined ? end + 16 : wideEnd + 48);

  // Litter and folders are listed too, and do not count towards the limit.
  if (count > 0xffff) checkAmount(count, 0);
  while (found.length < count) {
    if (long(at) !== LISTING) throw new RangeError();
    const [size = 0, packedSize = 0, header = 0] = extents(view, at);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const name = nameOf(bytes.subarray(at + 46, at + 46 + short(at + 28)));

    found.push({
      path: name.replaceAll("\\", "/").replace(/^\.\//, ""),
      encrypted: (short(at + 8) & 1) === 1,
      method: short(at + 10),
      checksum: long(at + 16),
      size,
      packed: bytes.subarray(start, start + packedSize),
    });
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  // Members that share their bytes would take without end to read.
  if (found.reduce((sum, each) => sum + each.packed.length, 0) > end) throw new RangeError();
  return found;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
  return byte;
});

function crc32(bytes: Uint8Array): number {
  let sum = -1;

  for (let at = 0; at < bytes.length; at++)
    sum = (CRC_TABLE[(sum ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (sum >>> 8);
  return ~sum >>> 0;
}

/** It throws as soon as there is more than the stated size. */
async function inflate({ packed, size }: Member): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });

  for (let at = 0; at < packed.length; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    await pause();
  }
  return bytes;
}

async function contents(member: Member): Promise<Uint8Array> {
  const { path, method, encrypted, packed } = member;

  if (encrypted || (method !== STORED && method !== DEFLATED))
    throw new Error(`${quoted(path)} has a password, or is packed in an unusual way. ${CURE}`);
  const bytes = method === STORED ? packed.slice() : await inflate(member).catch(() => undefined);

  if (bytes?.length !== member.size || crc32(bytes) !== member.checksum)
    throw new Error(`${quoted(path)} is damaged. ${CURE}`);
  return bytes;
}

/** All but litter. Nothing is unpacked unless the whole is within the limits. */
export async function unzip(bytes: Uint8Array): Promise<Files> {
  const files = new Map<string, Uint8Array>();
  let wanted: Member[];

  try {
    wanted = members(bytes).filter(({ path }) => !/(^|\/)$/.test(path) && !isLitter(path));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Error(`It is damaged, or is not an ordinary zip. ${CURE}`);
  }
  checkListing(wanted);
  for (const member of wanted) files.set(member.path, await contents(member));
  return files;
}
