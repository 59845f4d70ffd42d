import { openDB } from 'idb';

const STORE = 'pictures';

/** Opened for each use and closed again, so that this tab never holds up a newer version's upgrade. */
async function withDatabase<T>(
  use: (database: Awaited<ReturnType<typeof openDB>>) => Promise<T>,
): Promise<T> {
  const database = await openDB('sheen-studio.pictures', 1, {
    upgrade: (fresh) => fresh.createObjectStore(STORE),
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

export function loadPicture(name: string): Promise<unknown> {
  return withDatabase((database) => database.get(STORE, name));
}

export function savePicture(name: string, picture: Blob | undefined): Promise<unknown> {
  return withDatabase<unknown>((database) =>
    picture ? database.put(STORE, picture, name) : database.delete(STORE, name),
  );
}
