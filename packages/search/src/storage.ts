export interface BlobReader {
  get(name: string): Promise<Uint8Array | undefined>;
}

export interface BlobWriter extends BlobReader {
  /** `isText` says that the blob would compress well. */
  put(name: string, data: Uint8Array, isText?: boolean): Promise<void>;
  /** Removes every blob whose name starts with this. */
  delete(prefix: string): Promise<void>;
}

/**
 * Where an index lives: named blobs. Only the manifest is ever rewritten, so a reader needs no lock, and may keep any
 * other blob for as long as it likes.
 */
export interface IndexStorage extends BlobReader {
  /** One at a time. Others see all of its changes when it returns, and none if it throws or the process dies. */
  write<T>(work: (blobs: BlobWriter) => Promise<T>): Promise<T>;
}

export function memoryStorage(): IndexStorage {
  const blobs = new Map<string, Uint8Array>();
  let writing: Promise<unknown> = Promise.resolve();

  async function write<T>(work: (writer: BlobWriter) => Promise<T>): Promise<T> {
    const changes = new Map<string, Uint8Array | undefined>();
    const result = await work({
      get: async (name) => (changes.has(name) ? changes.get(name) : blobs.get(name)),
      async put(name, data) {
        changes.set(name, data);
      },
      async delete(prefix) {
        for (const name of [...blobs.keys(), ...changes.keys()])
          if (name.startsWith(prefix)) changes.set(name, undefined);
      },
    });
    for (const [name, data] of changes) {
      if (data) blobs.set(name, data);
      else blobs.delete(name);
    }
    return result;
  }

  return {
    get: async (name) => blobs.get(name),
    write(work) {
      const result = writing.then(() => write(work));
      writing = result.catch(() => {});
      return result;
    },
  };
}
