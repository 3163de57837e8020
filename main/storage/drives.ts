import { readdir, readFile, realpath, statfs } from 'node:fs/promises';
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Drive, FolderEntry } from '../../shared/bridge/staff';
import { compareIcelandic } from '../../shared/i18n/format';

export interface Drives {
  list(): Promise<Drive[]>;
  /** The real path of a file or folder that exists on one of the drives. Rejects any other. */
  confine(path: string): Promise<string>;
  /** Folders first, without hidden entries and links. Null when it cannot be read. */
  listFolder(path: string): Promise<FolderEntry[] | null>;
}

const hiddenName = /^(\.|~\$|\$RECYCLE\.BIN$|System Volume Information$|lost\+found$|__MACOSX$)/i;

/** The places in a Linux mount table where desktops and automounters put sticks and cards. */
export function removableMounts(mountTable: string): string[] {
  return mountTable.split('\n').flatMap((line) => {
    const [device = '', point = ''] = line.split(' ');
    const path = point.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
    return device.startsWith('/dev/') && /^\/(media|run\/media|mnt)(\/|$)/.test(path) ? [path] : [];
  });
}

/** Every letter but the system's: Windows calls a USB hard disk fixed, so its own word for it is no guide. */
export function windowsRoots(systemDrive: string): string[] {
  const drives = [...'CDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:`);
  return drives.filter((drive) => drive !== systemDrive.toUpperCase()).map((drive) => `${drive}\\`);
}

async function systemRoots(): Promise<string[]> {
  if (process.platform === 'win32') return windowsRoots(process.env.SystemDrive ?? 'C:');
  return removableMounts(await readFile('/proc/self/mounts', 'utf8').catch(() => ''));
}

async function describe(root: string): Promise<Drive | null> {
  try {
    const { bavail, bsize } = await statfs(root);
    return { path: await realpath(root), name: basename(root) || root.slice(0, 2), freeBytes: bavail * bsize };
  } catch {
    return null;
  }
}

function isWithin(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Removable drives, and any folders offered beside them. */
export function openDrives(offeredFolders: string[]): Drives {
  async function list(): Promise<Drive[]> {
    const roots = new Set([...offeredFolders.map((folder) => resolve(folder)), ...(await systemRoots())]);
    return (await Promise.all([...roots].map(describe))).filter((drive) => drive !== null);
  }

  async function confine(path: string): Promise<string> {
    const real = await realpath(path);
    if (!(await list()).some((drive) => isWithin(drive.path, real))) {
      throw Object.assign(new Error(`${path} is not on a removable drive.`), { code: 'ENODEV' });
    }
    return real;
  }

  async function listFolder(path: string): Promise<FolderEntry[]> {
    const folder = await confine(path);
    return (await readdir(folder, { withFileTypes: true }))
      .filter((entry) => (entry.isDirectory() || entry.isFile()) && !hiddenName.test(entry.name))
      .map((entry) => ({
        path: join(folder, entry.name),
        name: entry.name.normalize('NFC'),
        isFolder: entry.isDirectory(),
      }))
      .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compareIcelandic(a.name, b.name));
  }

  return { list, confine, listFolder: (path) => listFolder(path).catch(() => null) };
}
