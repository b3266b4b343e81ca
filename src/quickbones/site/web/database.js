/** Rows of text in IndexedDB. `site/store.py` says what they hold. */

const ROWS = "rows";
const SHARED = "quickbones";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;
let ownName = SHARED;

/** @param {string} scope Tells this site from others on its origin. See `web/kit/storage-prefix.js`. */
export function setScope(scope) {
  ownName = SHARED + scope;
}

/**
 * @param {string} name
 * @param {[IDBValidKey, string][] | null} firstRows What it begins with if it is new. With null, it is not made.
 * @returns {Promise<IDBDatabase | null>}
 */
function connect(name, firstRows) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      if (!firstRows) {
        resolve(null);
        return request.transaction?.abort();
      }
      const rows = request.result.createObjectStore(ROWS);
      for (const [key, text] of firstRows) rows.put(text, key);
    };
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
    request.onsuccess = () => resolve(request.result);
  });
}

/** @returns {Promise<[IDBValidKey, string][]>} */
async function sharedRows() {
  const shared = await connect(SHARED, null);
  if (!shared) return [];
  const transaction = shared.transaction(ROWS);
  const [keys, texts] = [transaction.objectStore(ROWS).getAllKeys(), transaction.objectStore(ROWS).getAll()];
  await finished(transaction).finally(() => shared.close());
  return keys.result.map((key, index) => [key, texts.result[index]]);
}

/** A site's own database begins as a copy of the shared one. */
async function openOwn() {
  return /** @type {IDBDatabase} */ ((await connect(ownName, null)) ?? (await connect(ownName, await sharedRows())));
}

function open() {
  opening ??= openOwn();
  return opening;
}

/** @param {IDBTransaction} transaction */
function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(rows: IDBObjectStore) => () => T} work It returns how to find its result, once all is committed.
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  try {
    const transaction = (await open()).transaction(ROWS, mode, { durability: "relaxed" });
    const result = work(transaction.objectStore(ROWS));
    await finished(transaction);
    return result();
  } catch (error) {
    // Safari closes the connection of a page that has been in the background.
    opening = undefined;
    throw error;
  }
}

/** @param {string} prefix */
const beginningWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export const database = {
  /** @param {string} prefix */
  read(prefix) {
    const attempt = () =>
      transact("readonly", (rows) => {
        const [keys, texts] = [rows.getAllKeys(beginningWith(prefix)), rows.getAll(beginningWith(prefix))];
        return () => JSON.stringify(Object.fromEntries(keys.result.map((key, index) => [key, texts.result[index]])));
      });
    return attempt().catch(attempt);
  },

  /**
   * @param {string} changes
   * @param {string} guardKey
   * @param {string} guardText
   */
  write(changes, guardKey, guardText) {
    const attempt = () =>
      transact("readwrite", (rows) => {
        const guard = rows.get(guardKey);
        const agrees = () => !guardKey || (guard.result ?? guardText) === guardText;
        guard.onsuccess = () => {
          for (const [key, text] of agrees() ? JSON.parse(changes) : []) {
            if (text === null) rows.delete(beginningWith(key));
            else rows.put(text, key);
          }
        };
        return agrees;
      });
    return attempt().catch(attempt);
  },
};
