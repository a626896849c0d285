// A directory that the user picks, through the File System Access API.
import type { BackupDirectory } from '#shared/project/backups';

const READ_WRITE = { mode: 'readwrite' } as const;

/** TypeScript's DOM library lacks the parts of the API that only Chromium implements. */
export interface DirectoryHandle extends FileSystemDirectoryHandle {
  queryPermission(descriptor: typeof READ_WRITE): Promise<PermissionState>;
  requestPermission(descriptor: typeof READ_WRITE): Promise<PermissionState>;
}

declare global {
  interface Window {
    showDirectoryPicker?(options: typeof READ_WRITE & { id: string }): Promise<DirectoryHandle>;
  }
}

export const CAN_PICK_DIRECTORY = window.showDirectoryPicker !== undefined;

/** Resolves to `undefined` if the user cancels. */
export async function pickDirectory(): Promise<DirectoryHandle | undefined> {
  try {
    return await window.showDirectoryPicker?.({ ...READ_WRITE, id: 'backups' });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return undefined;
    throw error;
  }
}

export async function hasWritePermission(handle: DirectoryHandle): Promise<boolean> {
  return (await handle.queryPermission(READ_WRITE)) === 'granted';
}

/** Needs a user gesture. */
export async function requestWritePermission(handle: DirectoryHandle): Promise<boolean> {
  return (await handle.requestPermission(READ_WRITE)) === 'granted';
}

/** Each write copies its chunk on the UI thread. */
const CHUNK_BYTES = 2 ** 21;

function createChunkStream(bytes: Uint8Array): ReadableStream<Uint8Array> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      controller.enqueue(bytes.subarray(offset, offset + CHUNK_BYTES));
      offset += CHUNK_BYTES;
      if (offset >= bytes.length) controller.close();
    },
  });
}

export function createBackupDirectory(handle: DirectoryHandle): BackupDirectory {
  const getFile = async (name: string): Promise<File> =>
    (await handle.getFileHandle(name)).getFile();
  return {
    async listNames() {
      const names: string[] = [];
      for await (const name of handle.keys()) names.push(name);
      return names;
    },
    async describeFile(name) {
      const { lastModified, size } = await getFile(name);
      return { name, time: lastModified, bytes: size };
    },
    readFile: async (name) => new Uint8Array(await (await getFile(name)).arrayBuffer()),
    async writeFile(name, bytes) {
      const file = await handle.getFileHandle(name, { create: true });
      // The stream writes to a temporary file, which replaces the real one when the stream closes.
      await createChunkStream(bytes).pipeTo(await file.createWritable());
    },
    removeFile: (name) => handle.removeEntry(name),
  };
}
