/** Rows of text in IndexedDB. `site/store.py` says what they hold. */

const ROWS = "rows";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

function open() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("quickbones", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => resolve(request.result);
  });
  return opening;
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
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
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
